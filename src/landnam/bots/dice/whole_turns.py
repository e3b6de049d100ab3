"""Skips the rolling, for training and measuring: a turn goes straight to one of its endings."""

from landnam.dice.state import Sheets
from landnam.dice.turn import Play


def end_turn(s: Sheets, end: tuple[int, int]) -> None:
    """`end` is what the active seat has built and used afterwards. It has not rolled yet."""
    seat = s.active
    new = end[0] & ~s.built[seat]
    for place in s.sheet.places:
        if place.bit & new:
            s.build(seat, place)
    s.used[seat] = end[1]
    s.stack[-1] = Play(bool(new))
    s.play(seat, s.moves.end)
