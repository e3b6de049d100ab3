"""The fast card game."""
