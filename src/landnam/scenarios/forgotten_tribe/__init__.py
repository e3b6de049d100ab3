"""The Forgotten Tribe: gifts on the coasts of far islets."""
