"""The Cloth Trade."""
