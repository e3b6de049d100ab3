"""Judging moves and saying why: hints, and the review of a finished game."""
