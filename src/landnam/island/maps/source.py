"""A map file's text: reading it however it was saved, and blaming its lines."""

import json
import os
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final, NoReturn, TypeVar

from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.event import Json
from landnam.kernel.options import suggest

MAX_BYTES: Final = 100_000
MAX_FAULTS: Final = 50
TOO_LARGE: Final = f"A map file may have at most {MAX_BYTES // 1000} kB."

T = TypeVar("T")
Where = tuple[str, ...]
"""The keys that lead to a value, and perhaps then a word of it."""

_SORTS: Final = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list in square brackets",
    dict: "a table",
}


class InvalidMap(InvalidOptions):
    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return " ".join(self.faults)


def read_text(path: str | os.PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InvalidMap(f"The file cannot be read: {cause}.") from None
    return decode(data)


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InvalidMap(TOO_LARGE)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


class Source:
    """Its keys are in lower case. It gathers faults, so that one run names them all."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_BYTES:
            raise InvalidMap(TOO_LARGE)
        self.lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff").replace("\xa0", " "))
        self._faults: list[tuple[int, str]] = []
        flags = r"(?im)^([^\"'#\n]*=\s*)(true|false)\b"
        text = re.sub(flags, lambda m: m[1] + m[2].lower(), "\n".join(self.lines))
        try:
            self.data: Json = self._lowered(tomllib.loads(text), ())
        except RecursionError:
            raise InvalidMap("The file nests lists or tables too deeply.") from None
        except ValueError as error:
            cause, _, place = str(error).partition(" (at ")
            line = int(found[0]) if (found := re.search(r"\d+", place)) else len(self.lines)
            raise InvalidMap(f"Line {line}: this is not TOML. {cause[:200]}.") from None

    def _lowered(self, value: Any, where: Where) -> Any:
        if not isinstance(value, dict):
            return value
        found: Json = {}
        for key, inner in value.items():
            if key.lower() in found:
                self.fault((*where, key, key), f"{brief(key)} is given twice.")
            found[key.lower()] = self._lowered(inner, (*where, key))
        return found

    def line_of(self, where: Where) -> int:
        """Each word is looked for from where the one before it was found."""
        number, column = 0, 0
        for depth, word in enumerate(where):
            before = r"^[\s\[\"']*" if depth == 0 else r"(?<![\w/~-])"
            pattern = re.compile(before + re.escape(word) + r"(?![\w/~-])", re.IGNORECASE)
            for index in range(number, len(self.lines)):
                line = self.lines[index].partition("#")[0]
                if found := pattern.search(line, column if index == number else 0):
                    number, column = index, found.end()
                    break
        return number + 1

    def fault(self, where: Where | int, message: str) -> None:
        self._faults.append((where if isinstance(where, int) else self.line_of(where), message))
        if len(self._faults) >= MAX_FAULTS:
            self.stop()

    def stop(self) -> NoReturn:
        faults = sorted(dict.fromkeys(self._faults), key=lambda fault: fault[0])
        raise InvalidMap(*(f"Line {line}: {message}" for line, message in faults))

    def stop_if_faulty(self) -> None:
        if self._faults:
            self.stop()

    def get(self, where: Where, default: T) -> T:
        """The value at these keys, which must be of the default's sort."""
        value: Any = self.data
        for key in where:
            if not isinstance(value, dict) or key not in value:
                return default
            value = value[key]
        if type(value) is not type(default):
            self.fault(where, f"{where[-1]} must be {_SORTS[type(default)]}, not {brief(value)}.")
            return default
        found: T = value
        return found

    def table(self, where: Where) -> Json:
        return self.get(where, {})

    def listed(self, where: Where) -> list[Any]:
        return self.get(where, [])

    def word(self, where: Where, value: object, allowed: Iterable[str], what: str) -> str | None:
        """One of the allowed words, in lower case."""
        words = list(allowed)
        if isinstance(value, str) and value.strip().lower() in words:
            return value.strip().lower()
        hint = suggest(str(value).lower(), words)
        self.fault((*where, str(value)), f"There is no {what} {brief(value)}. {hint}")
        return None

    def only(self, where: Where, keys: Iterable[str]) -> None:
        for key in self.table(where):
            self.word(where, key, keys, "key")
