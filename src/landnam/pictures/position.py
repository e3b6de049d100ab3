"""A position in a few lines of words, and as a picture with those lines under it."""

from collections.abc import Iterator
from typing import Final

from landnam.pictures import boards
from landnam.pictures.boards import Json
from landnam.pictures.svg import INK, SEATS, WATER, disc, text

_BOARDS: Final = {"island": boards.island, "dice": boards.sheet}
_MARGIN: Final = 190
_PIXELS: Final = 640


def as_text(layout: Json, view: Json) -> str:
    return "\n".join(words for _, words in _lines(view))


def as_svg(layout: Json, view: Json) -> str:
    lines, board = list(_lines(view)), _BOARDS.get(view["family"])
    centres = [boards.point(land) for land in layout.get("hexes", ())] or [complex(0, -_MARGIN)]
    xs, ys = [at.real for at in centres], [at.imag for at in centres]
    width = max(max(xs) - min(xs) + 2 * _MARGIN, 1100)
    size = round(min(width / 44, 1.8 * width / max(len(words) + 8 for _, words in lines)))
    left, top = (min(xs) + max(xs) - width) / 2, min(ys) - _MARGIN if board else 0
    foot = max(ys) + _MARGIN + size
    height = foot - top + 1.6 * size * len(lines)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PIXELS}" '
        f'height="{_PIXELS * height / width:.0f}" '
        f'viewBox="{left:.0f} {top:.0f} {width:.0f} {height:.0f}" '
        f'font-family="sans-serif" text-anchor="middle" fill="{INK}">',
        f'<rect x="{left:.0f}" y="{top:.0f}" width="100%" height="100%" fill="{WATER}"/>',
        *(board(layout, view) if board else ()),
    ]
    for number, (seat, words) in enumerate(lines):
        at = complex(left + 2.5 * size, foot + 1.6 * size * number)
        parts.append(text(at, words, size, 'text-anchor="start"'))
        if seat is not None:
            parts.append(disc(at - size, size // 2, SEATS[seat]))
    return "\n".join([*parts, "</svg>"])


def _lines(view: Json) -> Iterator[tuple[int | None, str]]:
    """Each with the seat that it is about."""
    stage = f"won by seat {_listed(view['winners'])}" if view["winners"] else "waiting for chance"
    if view["ask"]:
        stage = f"seat {_listed(view['waiting_for'])} to decide: {view['ask']['key']}"
    yield None, f"{view['game']}, turn {view['turn']}, {stage}"
    shown = {name: view.get(name) for name in ("dice", "market")}
    shown["your hand"] = (view.get("me") or {}).get("hand")
    for name, things in shown.items():
        if things:
            yield None, f"{name.capitalize()}: {_listed(things) or 'empty'}"
    for seat, player in enumerate(view["players"]):
        facts = {"points": player["points"], "in hand": player.get("hand_size", 0)}
        facts |= player.get("cards", {}) | player.get("counters", {})
        yield seat, f"Seat {seat}: {_listed(facts) or '0 points'}"


def _listed(things: list[int] | dict[str, int]) -> str:
    if isinstance(things, dict):
        return ", ".join(f"{name.replace('_', ' ')} {n}" for name, n in things.items() if n)
    return ", ".join(map(str, things))
