"""What the mirror and the duel need to drive fastcatan."""
