"""Runs the server with repeatable dice: serve.py DATABASE PORT."""

import itertools
import sys

import uvicorn

from landnam.server.app import create_app

if __name__ == "__main__":
    app = create_app(sys.argv[1], seeds=itertools.count(7))
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[2]), log_level="warning")
