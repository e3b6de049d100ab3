"""The maps that people design: editing, keeping and testing them."""
