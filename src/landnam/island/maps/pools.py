"""Reading a map file's [pools], which hold the parts that are shuffled."""

from typing import Any, Final, NamedTuple

from landnam.island.board import ANY_GOOD, HARBOUR_NAMES
from landnam.island.goods import FOG, NUMBERS, SEA, TERRAINS, is_fertile
from landnam.island.maps.grid import Word
from landnam.island.maps.keys import POOL_KEYS
from landnam.island.maps.lines import Where
from landnam.island.maps.map import DEALT, Pool
from landnam.island.maps.places import Places
from landnam.kernel.errors import brief
from landnam.kernel.fault import Fault

FACE_UP: Final = TERRAINS[:FOG]
"""The terrains that a map file may name."""

_DEALS: Final = ("face-up", "face-down", "unnumbered")
_LAYS: Final = ("random", "spiral", "in-order", "loose")
_FERTILE: Final = [name for kind, name in enumerate(TERRAINS) if is_fertile(kind)]


class Drawn(NamedTuple):
    """What the rest of the file says, from which a pool learns its places."""

    pool_names: list[str]
    words: list[Word]
    terrain: list[int]
    numbers: list[int]
    harbours: dict[int, int]
    harbour_words: dict[int, str]
    """By link: the kind of harbour, or the pool, that the file names there."""
    home: list[int]


class PoolReader:
    def __init__(self, places: Places, drawn: Drawn) -> None:
        self.source = places.source
        self.graph = places.graph
        self.places = places
        self.drawn = drawn

    def read(self, name: str) -> Pool:
        source, where = self.source, ("pools", name)
        source.only(where, POOL_KEYS)
        deal, lay = (
            source.word((*where, key), source.get((*where, key), words[0]), words, key) or words[0]
            for key, words in (("deal", _DEALS), ("lay", _LAYS))
        )
        tokens = self._tokens((*where, "tokens"), source.listed((*where, "tokens")))
        read = self._variable_pool if "over" in source.table(where) else self._named_pool
        robber = source.get((*where, "robber"), 0)
        return read(name, tokens, deal, lay)._replace(
            keep_off=self._keep_off((*where, "keep_off")),
            robber=robber and self._tokens((*where, "robber"), [robber])[0],
        )

    def _tokens(self, where: Where, given: list[Any]) -> list[int]:
        for token in given:
            if type(token) is not int or token not in NUMBERS:
                template = "There is no token {given}. They are 2 to 12, without 7."
                fault = Fault("bad_token", template, given=brief(token))
                self.source.fault((*where, str(token)), fault)
        return given

    def _keep_off(self, where: Where) -> tuple[tuple[str, int], ...]:
        found: list[tuple[str, int]] = []
        for key in self.source.table(where):
            name = key.strip().upper()
            is_hex = name in self.graph.hex_index
            place = name if is_hex else self.source.word(where, key, _FERTILE, "hex or terrain")
            tokens = self._tokens((*where, key), self.source.listed((*where, key)))
            found += [(place, token) for token in tokens if place]
        return tuple(found)

    def _named_pool(self, name: str, tokens: list[int], deal: str, lay: str) -> Pool:
        where = ("pools", name)
        words = list(enumerate(self.drawn.words))
        return Pool(
            name,
            [land for land, word in words if word.terrain == name],
            self._counted((*where, "hexes"), FACE_UP, "terrain"),
            [land for land, word in words if (word.number or word.terrain) == name],
            tokens,
            [link for link, word in self.drawn.harbour_words.items() if word == name],
            [n + ANY_GOOD for n in self._counted((*where, "harbours"), HARBOUR_NAMES, "harbour")],
            deal,
            lay,
            is_variable=False,
        )

    def _variable_pool(self, name: str, tokens: list[int], deal: str, lay: str) -> Pool:
        where, drawn = ("pools", name), self.drawn
        given = self.source.table(where)
        if isinstance(given["over"], str):
            self.source.word((*where, "over"), given["over"], ["home"], "area")
            lands = drawn.home or [n for n, kind in enumerate(drawn.terrain) if kind != SEA]
        else:
            lands = self.places.hexes((*where, "over"))
        # The words decide, because a misspelt terrain reads as dealt and has its own fault.
        words, pools = drawn.words, set(drawn.pool_names)
        dealt = {n for n, word in enumerate(words) if {word.terrain, word.number} & pools}
        named = {*drawn.harbour_words.values(), *(x for w in words for x in (w.terrain, w.number))}
        is_drawn, is_named = dealt.isdisjoint(lands), name in named
        if not is_drawn or is_named or deal != "face-up" or {"hexes", "harbours"} & set(given):
            template = "A pool with `over` shuffles only what the grid draws in full, face up."
            places = [self.graph.hex_names[land] for land in lands if land in dealt]
            self.source.fault((*where, "over"), Fault("pool_over", template, places))
        sides = {link for land in lands for link in self.graph.hex_links[land]}
        links = [link for link, good in drawn.harbours.items() if link in sides and good != DEALT]
        hexes = [drawn.terrain[land] for land in lands]
        tokens = tokens or [drawn.numbers[land] for land in lands if drawn.numbers[land]]
        goods = [drawn.harbours[link] for link in links]
        return Pool(name, lands, hexes, lands, tokens, links, goods, deal, lay, is_variable=True)

    def _counted(self, where: Where, kinds: tuple[str, ...], what: str) -> list[int]:
        """A table of counts, as the index of each kind that many times."""
        found = []
        for kind in self.source.table(where):
            count = self.source.get((*where, kind), 0)
            if not 0 <= count <= len(self.graph.link_names):
                template = "There cannot be {count} of {given}."
                fault = Fault("bad_count", template, count=str(count), given=brief(kind))
                self.source.fault((*where, kind), fault)
            elif self.source.word(where, kind, kinds, what):
                found += [kinds.index(kind)] * count
        return sorted(found)
