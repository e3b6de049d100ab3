"""Runs in the peer's Python, and answers one JSON line for each that it reads."""

import importlib
import json
import sys
import time
from collections.abc import Iterable
from typing import Any

DEPTH = 2


class Worker:
    def __init__(self) -> None:
        self.peer = importlib.import_module("fastcatan")
        self.numpy = importlib.import_module("numpy")
        self.env = self.peer.Env()
        self.trades = range(self.peer.action.TRADE_ADD_GIVE_BASE, self.peer.NUM_ACTIONS)

    def version(self) -> str:
        return str(self.peer.__version__)

    def deal(self, seed: int) -> str:
        self.env.reset(seed)
        return str(self.env.snapshot().hex())

    def load(self, snapshot: str) -> tuple[str, list[int]]:
        self.env.load_snapshot(bytes.fromhex(snapshot))
        return self._position()

    def step(self, move: int) -> tuple[str, list[int]]:
        self.env.step(move)
        return self._position()

    def decide(self, snapshot: str, seat: int, legal: list[int]) -> tuple[int, list[int], float]:
        """Its pick among the legal moves, the moves that it takes for legal, and its CPU time."""
        self.env.load_snapshot(bytes.fromhex(snapshot))
        self.env.recompute_mask()
        own = self._moves()
        banned = self._mask({*self.trades, *own}.difference(legal))
        began = time.process_time()
        move = self.env.ab_decide(seat, DEPTH, False, banned)
        return move, own, time.process_time() - began

    def _position(self) -> tuple[str, list[int]]:
        return self.env.snapshot().hex(), self._moves()

    def _moves(self) -> list[int]:
        mask = self.numpy.zeros(self.peer.MASK_WORDS, "<u8")
        self.env.action_mask(mask)
        bits = self.numpy.unpackbits(mask.view("u1"), count=self.trades.start, bitorder="little")
        return list(bits.nonzero()[0].tolist())

    def _mask(self, moves: Iterable[int]) -> Any:
        bits = sum(1 << move for move in moves).to_bytes(8 * self.peer.MASK_WORDS, "little")
        return self.numpy.frombuffer(bits, "<u8").copy()


def main() -> None:
    worker = Worker()
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(worker, name)(*arguments)), flush=True)


if __name__ == "__main__":
    main()
