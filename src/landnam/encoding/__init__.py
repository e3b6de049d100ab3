"""Positions and actions as numbers, for learning. docs/learning.md describes the result."""
