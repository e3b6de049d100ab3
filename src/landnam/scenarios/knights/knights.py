"""Knights on the board: where they stand, how strong they are, and whom they hinder."""

from typing import Final, NamedTuple

from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import Reason
from landnam.scenarios.knights.events import Activated, KnightRemoved
from landnam.scenarios.knights.field import Field
from landnam.scenarios.knights.view import KnightPiece

RANKS: Final = ("basic_knight", "strong_knight", "mighty_knight")
PER_RANK: Final = 2

# A knight's status. The last three last for one turn or one attack.
ACTIVE: Final = 1
JUST_ACTIVATED: Final = 2
JUST_PROMOTED: Final = 4
HELD_BACK: Final = 8

KNIGHT_THERE = Reason("knight_there", "A knight stands there.")


class Knight(NamedTuple):
    seat: int
    level: int
    status: int


class Knights(Rule):
    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules)
        sites = len(rules.graph.site_names)
        self.owners = rules.row([NOBODY] * sites)
        self.levels = rules.row([0] * sites)
        self.statuses = rules.row([0] * sites)
        self.posts = rules.row_per_seat([])
        """Where each seat's stand, in order."""
        self.field = Field(self)
        """A scenario may replace it."""
        rules.placements |= {"marched", "activated", "promoted"}

    def of(self, s: Island, seat: int) -> list[int]:
        return s.rows[self.posts[seat]]

    def owner(self, s: Island, site: int) -> int:
        return s.rows[self.owners][site]

    def level(self, s: Island, site: int) -> int:
        return s.rows[self.levels][site]

    def has(self, s: Island, site: int, status: int) -> bool:
        return s.rows[self.statuses][site] & status > 0

    def is_ready(self, s: Island, site: int) -> bool:
        """CK-30: active since before this turn."""
        return s.rows[self.statuses][site] & (ACTIVE | JUST_ACTIVATED) == ACTIVE

    def is_vacant(self, s: Island, site: int) -> bool:
        return s.site_piece[site] == NOBODY and s.rows[self.owners][site] == NOBODY

    def in_stock(self, s: Island, seat: int, level: int) -> int:
        levels = s.rows[self.levels]
        return PER_RANK - [levels[site] for site in self.of(s, seat)].count(level)

    def put(self, s: Island, knight: Knight, site: int, left: int = NOBODY) -> None:
        """A new knight, or one that was lifted from the site `left`."""
        s.rows[self.owners][site], s.rows[self.levels][site], s.rows[self.statuses][site] = knight
        posts = self.of(s, knight.seat)
        posts.append(site)
        posts.sort()
        self._moved(s, (site,) if left == NOBODY else (left, site))

    def lift(self, s: Island, site: int) -> Knight:
        """Rules react when it is `put` down again, or is `put_away`."""
        owners, levels, statuses = s.rows[self.owners], s.rows[self.levels], s.rows[self.statuses]
        knight = Knight(owners[site], levels[site], statuses[site])
        owners[site], levels[site], statuses[site] = NOBODY, 0, 0
        self.of(s, knight.seat).remove(site)
        return knight

    def put_away(self, s: Island, seat: int, left: int) -> None:
        """The knight that was lifted from a site goes back to its owner's supply."""
        s.tell(
            KnightRemoved(kind="knight_removed", seat=seat, at=self.rules.graph.site_names[left])
        )
        self._moved(s, (left,))

    def _moved(self, s: Island, sites: tuple[int, ...]) -> None:
        s.board_changed(sites)
        self.field.changed(s)

    def activate(self, s: Island, sites: list[int]) -> None:
        names = self.rules.graph.site_names
        for site in sites:
            s.rows[self.statuses][site] |= ACTIVE | JUST_ACTIVATED
            s.tell(Activated(kind="activated", seat=self.owner(s, site), at=names[site]))
        self.field.changed(s)

    def stand_down(self, s: Island, site: int) -> None:
        s.rows[self.statuses][site] &= ~ACTIVE

    def part_began(self, s: Island, seat: int) -> None:
        statuses = s.rows[self.statuses]
        for posts in self.posts:
            for site in s.rows[posts]:
                statuses[site] &= ACTIVE

    def blocks_site(self, s: Island, site: int, seat: int) -> bool:
        return s.rows[self.owners][site] not in (NOBODY, seat)

    def closes_ship_line(self, s: Island, seat: int, site: int) -> bool:
        return s.rows[self.owners][site] == seat and not self.field.is_remote(site)

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        return None if piece.on_links or s.rows[self.owners][at] == NOBODY else KNIGHT_THERE

    def show(self, s: Island, seat: int, view: View) -> None:
        for player, standing in enumerate(view["players"]):
            standing["stock"] |= {x: self.in_stock(s, player, n) for n, x in enumerate(RANKS, 1)}
            view["pieces"] += [
                KnightPiece(
                    kind="knight",
                    at=self.rules.graph.site_names[site],
                    seat=player,
                    level=self.level(s, site),
                    active=self.has(s, site, ACTIVE),
                    ready=self.is_ready(s, site),
                    defends=self.field.defends(s, site),
                )
                for site in self.of(s, player)
            ]

    def census(self, s: Island) -> dict[str, int]:
        listed = sum(len(s.rows[posts]) for posts in self.posts)
        return {"knights unlisted": sum(level > 0 for level in s.rows[self.levels]) - listed}
