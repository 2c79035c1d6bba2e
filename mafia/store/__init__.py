"""What is kept, and the one way to change it: `change.changing`."""
