"""Games that were played in other programs."""
