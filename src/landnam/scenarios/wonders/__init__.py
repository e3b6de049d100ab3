"""The Wonders: a race to build one of them, level by level."""
