"""Testing a map with bots, and saying in plain words what that shows."""
