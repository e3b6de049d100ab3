"""The Pirate Islands."""
