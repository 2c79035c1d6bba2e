"""Tests in WebKit and Firefox, through WebDriver. `make engines` runs them."""
