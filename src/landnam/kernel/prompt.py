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


def button(action: Action) -> Json:
    return choice(action.kind, "button", [pick(action)])
