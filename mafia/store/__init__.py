"""The database. A room or its game is changed only inside `change.changing`."""
