"""Learning the weights of the bots by self-play: `python -m scripts.training islands`."""

import os

# Every core plays games, and one thread rounds the same way on any number of them.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
