"""The Four Islands."""
