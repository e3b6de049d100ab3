"""The Fog Islands."""
