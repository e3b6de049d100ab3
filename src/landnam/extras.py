"""Naming the extra that a part of Landnam needs."""

import contextlib
from collections.abc import Iterator

from landnam.kernel.errors import LandnamError


class MissingExtra(LandnamError, ImportError):
    pass


@contextlib.contextmanager
def requiring(extra: str, user: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{user} needs {error.name}. In a clone of Landnam, run: pip install '.[{extra}]'"
        ) from None
