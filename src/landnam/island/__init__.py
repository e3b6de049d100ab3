"""The board game: a graph, a state, and hooks that rule modules fill. It names no scenario."""
