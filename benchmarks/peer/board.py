"""The peer's numbers for places, and its boards in Landnam.

It counts everything in reading order. Hexes go row by row. Sites go along each zigzag line between
two rows. Links go by their midpoints. Harbours stand where ALM-8 has them, clockwise from A1/NW.
"""

import json
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import landnam
from landnam.catalogue import open_game
from landnam.kernel.history import Setup
from landnam.kernel.luck import new_key
from peer.snapshot import HARBOURS, SEATS, TERRAINS, Fields

_MODEL = landnam.new_game("base", len(SEATS), seed=0, player_trades=False)
_LAYOUT = _MODEL.layout
_X = {site["id"]: site["x"] for site in _LAYOUT["sites"]}
_Y = {site["id"]: site["y"] for site in _LAYOUT["sites"]}
_ROWS = {land["y"] for land in _LAYOUT["hexes"]}
_ENDS = {link["id"]: link["sites"] for link in _LAYOUT["links"]}


def _site_order(site: str) -> tuple[int, float]:
    return sum(row < _Y[site] for row in _ROWS), _X[site]


def _link_order(link: str) -> tuple[int, float]:
    a, b = _ENDS[link]
    return round(_Y[a] + _Y[b]), _X[a] + _X[b]


HEXES: dict[str, int] = {land["id"]: n for n, land in enumerate(_LAYOUT["hexes"])}
SITES: dict[str, int] = {site: n for n, site in enumerate(sorted(_X, key=_site_order))}
LINKS: dict[str, int] = {link: n for n, link in enumerate(sorted(_ENDS, key=_link_order))}
LINK_ENDS = [(SITES[_ENDS[link][0]], SITES[_ENDS[link][1]]) for link in LINKS]
HEX_SITES = [[SITES[site] for site in land["sites"]] for land in _LAYOUT["hexes"]]


@cache
def _header() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.jsonl")
        _MODEL.save(path)
        return json.loads(path.read_text(encoding="utf-8").splitlines()[0])


def game_on(dealt: Fields, seed: int, manual_chance: bool) -> landnam.Game:
    """A game without player trades on the board that the peer has dealt."""
    header = _header()
    model = header["board"]
    lands = zip(model["hexes"], dealt["terrains"], dealt["numbers"], strict=True)
    harbours = zip(model["harbours"], dealt["harbours"], strict=True)
    board = {
        **model,
        "hexes": [{**h, "terrain": TERRAINS[kind], "number": n or None} for h, kind, n in lands],
        "harbours": {link: HARBOURS[kind] for link, kind in harbours},
        "robber": list(HEXES)[dealt["robber"][0]],
    }
    setup = Setup("base", len(SEATS), header["options"], board)
    return open_game(setup, new_key(seed), manual_chance)
