"""One thing that a playtest has to say."""

from collections.abc import Iterable
from typing import Literal

from landnam.kernel.event import Json

Tone = Literal["problem", "note", "unsure", "fine"]
TONES: tuple[Tone, ...] = ("problem", "note", "unsure", "fine")
"""In the order in which they are told."""
ENOUGH = 10
"""With fewer games, luck alone leaves a resource scarce or an island unvisited."""
NAMED = 4
"""How many of its places a text names."""


def finding(
    key: str, tone: Tone, template: str, places: Iterable[str] = (), /, **values: str | int
) -> Json:
    """The page words it in another language from its `key` and `values`. `at` names the places."""
    listed = list(places)
    values["at"] = ", ".join(listed[:NAMED]) + ", …" * (len(listed) > NAMED)
    text = template.format(**values)
    return {"key": key, "text": text, "tone": tone, "values": values, "places": listed}


def percent(share: float) -> int:
    return round(100 * share)
