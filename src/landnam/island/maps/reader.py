"""From a map file's text to a Map."""

import re
import unicodedata
from typing import Final

from landnam.island.board import ANY_GOOD, HARBOUR_NAMES, Mark
from landnam.island.goods import NUMBERS, SEA, TERRAINS, is_fertile
from landnam.island.graph import Graph, graph_of
from landnam.island.maps.grid import NO_NUMBER, Word, read_grid
from landnam.island.maps.keys import TABLES, TOP_KEYS, check_placing
from landnam.island.maps.lines import Where
from landnam.island.maps.map import DEALT, Map, Pool
from landnam.island.maps.places import Places
from landnam.island.maps.pools import FACE_UP, Drawn, PoolReader
from landnam.island.maps.source import Source
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import brief
from landnam.kernel.fault import Fault
from landnam.kernel.options import suggestion

FORMAT: Final = 1
MAX_NAME: Final = 60
MAX_STORY: Final = 2000
MAX_POOLS: Final = 20
PLAYERS: Final = range(2, 7)

# Not `isprintable`, which refuses the joiners that emoji and some scripts need.
_UNPRINTABLE: Final = re.compile(
    r"[\x00-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def read_map(source: Source, mark_kinds: tuple[str, ...], rule_names: list[str]) -> Map:
    """Whatever is wrong is noted in the source, and left out of the map."""
    if (version := source.get(("format",), FORMAT)) != FORMAT:
        template = "This Landnam reads maps of format {known}, not {given}."
        source.fault(("format",), Fault("map_format", template, known=FORMAT, given=str(version)))
        source.stop()
    if len(source.table(("pools",))) > MAX_POOLS:
        source.fault(
            ("pools",), Fault("many_pools", "A map may have at most {most} pools.", most=MAX_POOLS)
        )
        source.stop()
    check_placing(source, rule_names)
    source.stop_if_faulty()
    source.only((), (*TOP_KEYS, *TABLES))
    for key in ("players", "grid"):
        if key not in source.data:
            template = "A map needs `{name} = ...`, above the first [table]."
            source.fault(1, Fault("key_missing", template, name=key))
            source.stop()
    return _Reader(source).read(mark_kinds)


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.pool_names = [name for name in source.table(("pools",)) if self._is_pool_name(name)]
        self.words = read_grid(source)
        self.graph: Graph = graph_of(tuple(word.cell for word in self.words))
        self.places = Places(source, self.graph)
        self.terrain = [self._terrain(word) for word in self.words]
        self.numbers = [self._number(*pair) for pair in zip(self.words, self.terrain, strict=True)]
        self.harbour_words: dict[int, str] = {}
        self.harbours = self._harbours()
        self.home = self._home()

    def read(self, mark_kinds: tuple[str, ...]) -> Map:
        source = self.source
        return Map(
            name=self._text(("name",), source.get(("name",), "")),
            players=self._players(),
            rules=source.table(("rules",)),
            graph=self.graph,
            terrain=self.terrain,
            numbers=self.numbers,
            harbours=self.harbours,
            pools=self._pools(),
            home=self.home,
            robber=self._robber(),
            pirate=self._pirate(),
            marks=self._marks(mark_kinds),
            starts=[self._start(colour) for colour in source.listed(("starts",))],
            spare_settlements_stay=source.get(("spare_settlements_stay",), False),
            frame_pieces=_frame_pieces(source),
            story=_story(source),
        )

    def _pools(self) -> list[Pool]:
        drawn = Drawn(
            self.pool_names,
            self.words,
            self.terrain,
            self.numbers,
            self.harbours,
            self.harbour_words,
            self.home,
        )
        reader = PoolReader(self.places, drawn)
        return [reader.read(name) for name in self.pool_names]

    def _is_pool_name(self, name: str) -> bool:
        if re.fullmatch(r"[a-z]{1,20}", name) and name not in (*TERRAINS, *HARBOUR_NAMES):
            return True
        template = "A pool's name is up to 20 letters, and no terrain or good: {given}."
        self.source.fault(("pools", name), Fault("pool_name", template, given=brief(name)))
        return False

    def _text(self, where: Where, value: object, *places: str) -> str:
        if isinstance(value, str) and not _UNPRINTABLE.search(value):
            # Normalising takes quadratic time, and joins at most four characters into one.
            name = unicodedata.normalize("NFC", " ".join(value.split())[: 4 * MAX_NAME + 1])
            if len(name) <= MAX_NAME:
                return name
        template = "A name is one line of up to {most} characters."
        self.source.fault(where, Fault("bad_name", template, places, most=MAX_NAME))
        return ""

    def _players(self) -> tuple[int, ...]:
        given = self.source.data["players"]
        counts = given if isinstance(given, list) else [given]
        if not counts or not all(type(count) is int and count in PLAYERS for count in counts):
            template = "players lists counts of 2 to 6, not {given}."
            self.source.fault(("players",), Fault("player_counts", template, given=brief(given)))
            return ()
        return tuple(sorted(set(counts)))

    def _terrain(self, word: Word) -> int:
        if word.terrain in FACE_UP:
            return TERRAINS.index(word.terrain)
        if word.terrain not in self.pool_names:
            at, hint = word.cell.name, suggestion(word.terrain, [*FACE_UP, *self.pool_names])
            template = "{at} is {given}, which is no terrain or pool. {hint}"
            fault = Fault(
                "unknown_terrain", template, [at], at=at, given=brief(word.terrain), **hint
            )
            self.source.fault(word.line, fault)
        return DEALT

    def _number(self, word: Word, terrain: int) -> int:
        at, takes_one = word.cell.name, terrain == DEALT or is_fertile(terrain)
        if word.number and not takes_one:
            template = "{at} is {terrain}, which takes no number."
            fault = Fault("spare_number", template, [at], at=at, terrain=word.terrain)
        elif word.number in map(str, NUMBERS):
            return int(word.number)
        elif word.number not in ("", NO_NUMBER, *self.pool_names):
            template = "{at} has the number {given}. Tokens are 2 to 12, without 7."
            fault = Fault("bad_number", template, [at], at=at, given=brief(word.number))
        elif takes_one and terrain != DEALT and not word.number:
            template = "{at} needs a number, as in {terrain}:5."
            fault = Fault("number_missing", template, [at], at=at, terrain=word.terrain)
        else:
            return 0
        self.source.fault(word.line, fault)
        return 0

    def _home(self) -> list[int]:
        named = self.places.hexes(("home",))
        for land in named:
            if self.terrain[land] == SEA:
                name = self.graph.hex_names[land]
                self.source.fault(
                    ("home", name),
                    Fault("home_at_sea", "{at} is sea, not an island.", [name], at=name),
                )
        borders = self.places.hexes(("borders",))
        lands = [n for n, kind in enumerate(self.terrain) if kind != SEA]
        islands = self.graph.islands(n for n in lands if n not in borders or n in named)
        return sorted(land for island in islands if set(island) & set(named) for land in island)

    def _robber(self) -> int | None:
        given = self.source.data.get("robber")
        if given is None:
            return None
        return NOBODY if given is False else self.places.hex(("robber",), given)

    def _pirate(self) -> str | None:
        if "pirate" not in self.source.data:
            return None
        name = self.source.data["pirate"]
        if self.places.water(("pirate",), name) is None:
            return None
        return self.graph.own_name(name.strip().upper())

    def _harbours(self) -> dict[int, int]:
        found: dict[int, int] = {}
        for name, kind in self.source.table(("harbours",)).items():
            where = ("harbours", name)
            link = self.places.link(("harbours",), name)
            places = [] if link is None else [self.graph.link_names[link]]
            kinds = [*HARBOUR_NAMES, *self.pool_names]
            word = self.source.word(where, kind, kinds, "harbour", places)
            if link in found:
                template, at = "{at} has a harbour already.", name.strip().upper()
                self.source.fault(where, Fault("second_harbour", template, places, at=at))
            elif link is not None and word is not None:
                is_fixed = word in HARBOUR_NAMES
                found[link] = HARBOUR_NAMES.index(word) + ANY_GOOD if is_fixed else DEALT
                self.harbour_words[link] = word
        return found

    def _marks(self, kinds: tuple[str, ...]) -> tuple[Mark, ...]:
        found: dict[int, Mark] = {}
        for kind, given in self.source.table(("marks",)).items():
            where = ("marks", kind)
            if not self.source.word(("marks",), kind, kinds, "kind of mark"):
                continue
            is_named = isinstance(given, dict)
            for place in given if is_named else self.source.listed(where):
                site = self.places.site(where, place)
                if site is None:
                    continue
                at = self.graph.site_names[site]
                if site in found:
                    fault = Fault("second_mark", "{at} has a mark already.", [at], at=place.upper())
                    self.source.fault((*where, place), fault)
                else:
                    name = self._text((*where, place), given[place], at) if is_named else ""
                    found[site] = Mark(kind, site, name)
        return tuple(found.values())

    def _start(self, colour: object) -> list[tuple[int, int]]:
        where = ("starts",)
        match colour:
            case [[first, its_road], [second, other_road]]:
                sites = self.places.site(where, first), self.places.site(where, second)
                links = self.places.link(where, its_road), self.places.link(where, other_road)
                pairs = zip(sites, links, strict=True)
                return [(x, link) for x, link in pairs if x is not None and link is not None]
        fault = Fault("start_form", "Each colour starts with two pairs of a corner and a side.")
        self.source.fault(where, fault)
        return []


def _story(source: Source) -> str:
    story = source.get(("story",), "").strip()
    if len(story) <= MAX_STORY and not _UNPRINTABLE.search(story.replace("\n", " ")):
        return story
    template = "A story is plain text of up to {most} characters."
    source.fault(("story",), Fault("bad_story", template, most=MAX_STORY))
    return ""


def _frame_pieces(source: Source) -> int | list[int]:
    lengths = source.data.get("frame_pieces")
    if isinstance(lengths, list) and all(type(length) is int for length in lengths):
        return lengths
    return source.get(("frame_pieces",), 0)
