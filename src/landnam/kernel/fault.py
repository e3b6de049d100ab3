"""What is wrong with a user's map, record or options, in a form that can be translated."""

from collections.abc import Iterable
from typing import Any

from landnam.kernel.event import Json


class Fault(str):
    """Its English text, which also has a key and values for the page's other languages."""

    key: str
    values: dict[str, str | int]
    places: tuple[str, ...]
    """The hexes, sites and links that cause it."""
    line: int | None

    def __new__(
        cls, key: str, template: str, places: Iterable[str] = (), /, **values: str | int
    ) -> "Fault":
        """A user's words belong in the values, since the template's braces are filled in."""
        facts = {"key": key, "values": values, "places": tuple(places), "line": None}
        return _made(template.format(**values).strip(), facts)

    def __reduce__(self) -> tuple[Any, ...]:
        return _made, (str(self), vars(self))

    def on_line(self, line: int) -> "Fault":
        return _made(f"Line {line}: {self}", {**vars(self), "line": line})

    def to_json(self) -> Json:
        return {**vars(self), "places": list(self.places), "text": str(self)}


def _made(text: str, facts: Json) -> Fault:
    fault = str.__new__(Fault, text)
    vars(fault).update(facts)
    return fault


def fault_in(error: Exception) -> Fault | None:
    """The one that an error was raised with, if it was not given plain text."""
    return error.args[0] if error.args and isinstance(error.args[0], Fault) else None


def plural(count: int, things: str) -> str:
    """An English noun for this count, given its plural."""
    return things.removesuffix("es" if things.endswith("xes") else "s") if count == 1 else things
