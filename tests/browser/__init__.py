"""Tests in Chromium. Being a package, they share one browser and stop it when they end."""
