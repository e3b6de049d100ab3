"""The gifts that are left and the harbours that are held, as numbers for learning."""

from typing import Final

from landnam.encoding.additions import Additions
from landnam.encoding.fields import Counts, Record
from landnam.island.board import HARBOUR_NAMES


def _gifts(to: Additions) -> None:
    legend = to.legend
    for kind in ("gift_point", "gift_card"):
        to.pieces[kind] = Record({"at": Counts(legend, kind, to.standing_at(kind), True)})
    sides = to.standing_at("gift_harbour")
    to.add_pieces("gift_harbour", sides, lambda x: {"good": Counts(legend, x, HARBOUR_NAMES, True)})


PARTS: Final = {"gifts": _gifts}
ASKS: Final = ("pick_harbour",)
COUNTS: Final = ("held_harbours",)
