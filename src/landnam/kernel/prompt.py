"""The plain data from which the page draws a seat's choices."""

from landnam.kernel.action import Action
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json


def choice(
    key: str,
    widget: str,
    picks: list[Json],
    *,
    closed: Reason | None = None,
    cost: dict[str, int] | None = None,
    count: int = 1,
) -> Json:
    return {
        "key": key,
        "widget": widget,
        "cost": cost,
        "closed": None if closed is None else closed.to_json(),
        "count": count,
        "picks": picks,
    }


def pick(action: Action) -> Json:
    """An action whose last word names its target."""
    return {"action": action.text, "target": action.text.rpartition(" ")[2]}


def listing(
    key: str, widget: str, picks: list[Json], why: Reason, cost: dict[str, int] | None = None
) -> Json:
    """A choice that is closed, for that reason, if there is nothing to pick."""
    return choice(key, widget, picks, closed=None if picks else why, cost=cost)


def card_picks(key: str, actions: list[Action], held: list[int], count: int) -> Json:
    """A prompt to pick several cards, each action naming the good in its first number."""
    picks = [{**pick(action), "limit": held[action.a]} for action in actions]
    return choice(key, "cards", picks, count=count)


def button(action: Action) -> Json:
    return choice(action.kind, "button", [pick(action)])
