"""Tools for working on Landnam."""
