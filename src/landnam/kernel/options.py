"""The options that a game takes, and checking a caller's."""

import operator
from difflib import get_close_matches
from typing import NamedTuple

from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.event import Json

Value = bool | int | str
FLAG: tuple[Value, ...] = (False, True)
MOST_CHOICES = 24
"""A hint lists no more names than these. Of a longer list it gives the nearest."""
NEAREST_CHOICES = 10


class Option(NamedTuple):
    name: str
    values: tuple[Value, ...]
    default: Value | None
    """None for an option that is off, or that the game works out from the rest of the set-up."""
    house_rule: bool = False
    min_players: int = 1
    max_players: tuple[tuple[Value, int], ...] = ()
    """For any value that has such a limit."""
    unset: str = "off"
    """What a default of None means."""
    scenario: bool = False
    """Whether it adds rules of its own, so that the lobby shows it beside the game."""
    needs: str | None = None
    """The option of which it is a variant."""
    excludes: tuple[str, ...] = ()
    """Options with which no rules combine it."""

    def checked(self, value: object, players: int) -> Value:
        if getattr(value, "shape", None) == () and hasattr(value, "item"):
            value = value.item()  # One of NumPy's.
        if not isinstance(value, bool) and hasattr(value, "__index__"):
            value = operator.index(value)
        for allowed in self.values:
            if type(allowed) is type(value) and allowed == value:
                if players < self.min_players and allowed != self.default:
                    raise InvalidOptions(
                        f"{self.name}={allowed!r} needs at least {self.min_players} players."
                    )
                if players > (most := dict(self.max_players).get(allowed, players)):
                    raise InvalidOptions(f"{self.name}={allowed!r} is for up to {most} players.")
                return allowed
        raise InvalidOptions(f"{self.name} must be {self.describe()}, not {brief(value)}.")

    def describe(self) -> str:
        if type(self.values[0]) is int:
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        words = [str(value).lower() for value in self.values]
        return f"{', '.join(words[:-1])} or {words[-1]}"


def settle(game: str, known: tuple[Option, ...], given: Json, players: int) -> Json:
    """Every option's value, so that a record keeps its meaning if a default ever changes."""
    names = [option.name for option in known]
    for name in given:
        if not names:
            raise InvalidOptions(f"{game} takes no options, so not {brief(name)}.")
        if name not in names:
            raise InvalidOptions(f"{game} has no option {brief(name)}. {suggest(name, names)}")
    found = {
        option.name: option.default
        if _is_unset(option, given.get(option.name))
        else option.checked(given[option.name], players)
        for option in known
    }
    for option in known:
        if found[option.name] and option.needs and not found[option.needs]:
            raise InvalidOptions(f"{option.name} is a variant of {option.needs}, which is off.")
        for other in option.excludes:
            if found[option.name] and found[other]:
                raise InvalidOptions(f"No rules combine {option.name} with {other}.")
    return found


def _is_unset(option: Option, value: object) -> bool:
    return value is None or (value is False and option.default is None and option.unset == "off")


def suggest(name: object, names: list[str]) -> str:
    return suggestion(name, names)["hint"]


def suggestion(name: object, names: list[str]) -> dict[str, str]:
    """A fault's values: the `hint` in English, and the word that is `near` or the `choices`."""
    if near := get_close_matches(str(name)[:64], names, n=1):
        return {"hint": f"Did you mean {near[0]!r}?", "near": near[0]}
    if len(names) > MOST_CHOICES:
        names = [*get_close_matches(str(name)[:64], names, n=NEAREST_CHOICES, cutoff=0), "…"]
    return {"hint": f"Choose from: {', '.join(names)}.", "choices": ", ".join(names)}
