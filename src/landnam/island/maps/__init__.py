"""Boards as data, and dealing them."""
