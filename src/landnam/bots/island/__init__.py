"""How bots play the island games."""
