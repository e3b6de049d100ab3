"""Changing a map file as the page's editor does, without losing its comments."""
