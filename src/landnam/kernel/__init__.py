"""What every game shares: steps, chance, events, secrets and records. It knows no roads."""
