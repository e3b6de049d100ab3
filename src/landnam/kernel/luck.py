"""All randomness. Number n of a game follows from its key and n alone."""

import secrets
from hashlib import blake2b
from typing import Final, TypeVar

KEY_BYTES: Final = 32

T = TypeVar("T")


def new_key(seed: int | None) -> bytes:
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    return derive(b"seed", hex(seed))


def derive(key: bytes, purpose: str) -> bytes:
    """A key for another purpose, from which the first cannot be worked out."""
    return blake2b(purpose.encode(), key=key, digest_size=KEY_BYTES).digest()


def number(key: bytes, n: int, below: int) -> int:
    digest = blake2b(key + n.to_bytes(8, "little"), digest_size=7).digest()
    return int.from_bytes(digest, "little") % below


class Luck:
    """A run of random numbers, for dealing a board or imagining hidden cards."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        return number(self._key, self._drawn, limit)

    def shuffled(self, items: list[T]) -> list[T]:
        items = items.copy()
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return items
