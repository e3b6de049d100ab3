"""Telling people who are away that a table waits for them, by Web Push."""
