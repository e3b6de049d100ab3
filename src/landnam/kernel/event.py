"""An event is a JSON object with a kind. Part of it may be a secret of its witnesses."""

from typing import Any, Final

Json = dict[str, Any]

SECRET: Final = "_secret"
"""Under this key: the seats that saw more, and the facts that they saw."""


def seen_by(event: Json, seat: int) -> Json:
    return _told(event, SECRET in event and seat in event[SECRET][0])


def without_secrets(event: Json, seat: int) -> Json:
    """The same, but cheaper: it changes and returns an event that nobody else holds."""
    if SECRET in event:
        witnesses, secret = event.pop(SECRET)
        if seat in witnesses:
            event.update(secret)
    return event


def whole(event: Json) -> Json:
    return _told(event, SECRET in event)


def _told(event: Json, with_secret: bool) -> Json:
    facts = {**event, **event[SECRET][1]} if with_secret else event
    # Facts nest one level at most. The copies keep a caller from rewriting history.
    return {
        name: value.copy() if isinstance(value, dict | list) else value
        for name, value in facts.items()
        if name != SECRET
    }
