"""A map file's text: reading it however it was saved, and blaming its lines."""

import os
import re
import tomllib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Final, NoReturn, TypeVar

from landnam.decoding import to_text
from landnam.island.maps import lines
from landnam.island.maps.lines import Where
from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.kernel.options import suggestion

MAX_BYTES: Final = 100_000
MAX_FAULTS: Final = 50
TOO_LARGE: Final = Fault(
    "map_too_large", "A map file may have at most {most} kB.", most=MAX_BYTES // 1000
)
_NOT_TEXT: Final = Fault(
    "map_not_text", "This is a picture or some other file. A map file is plain text, in TOML."
)
_NOT_IN_TEXT: Final = re.compile("[\x00-\x08\x0e-\x1f\ufffd]")

T = TypeVar("T")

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
    return to_text(data)


def _lowered(value: Any) -> Any:
    """For the keys that `fold_case` cannot tell from words, as in ["Rules"]."""
    if not isinstance(value, dict):
        return value
    return {key.lower(): _lowered(inner) for key, inner in value.items()}


class Source:
    """Its keys are in lower case. It gathers faults, so that one run names them all."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_BYTES:
            raise InvalidMap(TOO_LARGE)
        self.lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff").replace("\xa0", " "))
        # One stray character is blamed on its line. A drawing in SVG is text, but starts with <.
        if len(_NOT_IN_TEXT.findall(text, 0, 1000)) > 3 or text.lstrip().startswith(("<", "%PDF")):
            raise InvalidMap(_NOT_TEXT.on_line(1))
        self._faults: list[Fault] = []
        self._complaints = 0
        self._text = lines.fold_case("\n".join(self.lines))
        if line := lines.extravagant_line(self._text):
            fault = Fault("extravagant", "A word is too long here, or brackets are left open.")
            raise InvalidMap(fault.on_line(line))
        try:
            self.data: Json = _lowered(tomllib.loads(self._text))
        except tomllib.TOMLDecodeError as error:
            raise InvalidMap(self._not_toml(str(error))) from None

    def _not_toml(self, error: str) -> Fault:
        cause, _, place = error.rpartition(" (at ")
        line = int(found[0]) if (found := re.search(r"\d+", place)) else len(self.lines)
        if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
            return Fault("given_twice", "This key or table is given twice.").on_line(line)
        if cause.startswith(("Invalid value", "Invalid statement", "Expected '='")):
            return Fault(
                "unquoted",
                "This is not TOML. {cause}. "
                'Words and addresses go in straight quotes, as in "B2/E" = "any".',
                cause=cause[:200],
            ).on_line(line)
        if cause.startswith("Unterminated") and self._text.count('"""') % 2:
            line = self._text.count("\n", 0, self._text.rindex('"""')) + 1
        return Fault("not_toml", "This is not TOML. {cause}.", cause=cause[:200]).on_line(line)

    @cached_property
    def _statements(self) -> list[lines.Statement]:
        return lines.statements(self._text)

    def line_of(self, where: Where) -> int:
        return lines.line_of(self._statements, where)

    def fault(self, where: Where | int, fault: Fault) -> None:
        fault = fault.on_line(where if isinstance(where, int) else self.line_of(where))
        if fault not in self._faults:
            self._faults.append(fault)
        self._complaints += 1
        if self._complaints >= MAX_FAULTS:
            self.stop()

    def stop(self) -> NoReturn:
        raise InvalidMap(*sorted(self._faults, key=lambda fault: fault.line or 0))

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
            key = where[-1] if where[-1].isidentifier() else brief(where[-1])
            template = "{name} must be " + _SORTS[type(default)] + ", not {given}."
            sort = type(default).__name__
            self.fault(
                where, Fault("wrong_sort", template, name=key, sort=sort, given=brief(value))
            )
            return default
        found: T = value
        return found

    def table(self, where: Where) -> Json:
        return self.get(where, {})

    def listed(self, where: Where) -> list[Any]:
        return self.get(where, [])

    def word(
        self,
        where: Where,
        value: object,
        allowed: Iterable[str],
        what: str,
        places: Iterable[str] = (),
    ) -> str | None:
        """One of the allowed words, in lower case."""
        words = list(allowed)
        if isinstance(value, str) and value.strip().lower() in words:
            return value.strip().lower()
        hint, template = suggestion(str(value).lower(), words), "There is no {what} {given}. {hint}"
        fault = Fault("unknown_word", template, places, what=what, given=brief(value), **hint)
        self.fault((*where, str(value)), fault)
        return None

    def only(self, where: Where, keys: Iterable[str]) -> None:
        for key in self.table(where):
            self.word(where, key, keys, "key")
