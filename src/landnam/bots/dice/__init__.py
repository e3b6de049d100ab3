"""Bots and a coach for the dice games."""
