"""The parts of the protocol that describe a game."""
