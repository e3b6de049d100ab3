"""The tunnel of `--share`, by which friends far away reach a server at home."""
