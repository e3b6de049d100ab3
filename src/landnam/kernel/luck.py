"""All randomness. Number n of a game follows from its key and n alone."""

import secrets
from hashlib import blake2b
from typing import Final, TypeVar

from mypy_extensions import mypyc_attr

from landnam.kernel.event import Json

KEY_BYTES: Final = 32

T = TypeVar("T")


def new_key(seed: int | None) -> bytes:
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    return derive(b"seed", hex(seed))


def derive(key: bytes, purpose: str) -> bytes:
    """A key for another purpose, from which the first cannot be worked out."""
    return blake2b(purpose.encode(), key=key, digest_size=KEY_BYTES).digest()


@mypyc_attr(serializable=True)
class Luck:
    """A run of 32-bit random numbers. Their bias after a remainder is below one in ten million."""

    def __init__(self, key: bytes, drawn: int = 0) -> None:
        self.key = key
        self.drawn = drawn
        self.since = drawn
        """The outcomes before this one may have been supplied, or drawn with another key."""
        self.proof: Json | None = None
        """Where the key came from, at a table. See `proof.py`."""
        self._block = b""

    def copy(self) -> "Luck":
        other = Luck(self.key, self.drawn)
        other.since, other.proof = self.since, self.proof
        return other

    def next(self) -> int:
        n = self.drawn
        self.drawn = n + 1
        if not n & 15 or len(self._block) == 0:
            self._block = blake2b(self.key + (n >> 4).to_bytes(8, "little")).digest()
        block, at = self._block, 4 * (n & 15)
        return block[at] + 256 * (block[at + 1] + 256 * (block[at + 2] + 256 * block[at + 3]))

    def below(self, limit: int) -> int:
        return self.next() % limit

    def shuffled(self, items: list[T]) -> list[T]:
        items = items.copy()
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return items
