"""The villages, which pay cloth to those whose ships reach them (SCN-34 to SCN-38)."""

from typing import Final

from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.action import Action
from landnam.kernel.counts import has
from landnam.kernel.errors import Reason
from landnam.scenarios.cloth_trade.cloth import Cloth
from landnam.scenarios.cloth_trade.events import ClothPaid, Partnered, VillageEmptied
from landnam.scenarios.cloth_trade.view import VillagePiece
from landnam.scenarios.seafarers.ships import puts_ship

VILLAGE_THERE: Final = Reason("village_there", "Nobody builds in a village.")


class Villages(Rule):
    """A village is known by its index in `sites`."""

    def __init__(self, cloth: Cloth, numbers: dict[str, int], cloth_each: int) -> None:
        rules = cloth.rules
        super().__init__(rules)
        self.cloth = cloth
        by_site = {rules.graph.site_index[place]: number for place, number in numbers.items()}
        self.sites = sorted(by_site)
        self.numbers = [by_site[site] for site in self.sites]
        self.at_site = {site: village for village, site in enumerate(self.sites)}
        self.stock = rules.row([cloth_each] * len(self.sites))
        self.partners = [rules.row([]) for _ in self.sites]

    def is_partner(self, s: Island, seat: int, village: int) -> bool:
        return has(s.rows[self.partners[village]], seat)

    def has_partnership(self, s: Island, seat: int) -> bool:
        return any(has(s.rows[row], seat) for row in self.partners)

    def empty(self, s: Island) -> int:
        return s.rows[self.stock].count(0)

    def _new_to(self, s: Island, seat: int, link: int) -> list[int]:
        """The villages at the ends of a link of which a seat is not yet a partner."""
        near = [self.at_site[x] for x in self.rules.graph.link_sites[link] if x in self.at_site]
        return [village for village in near if not self.is_partner(s, seat, village)]

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        """SCN-35. Every line of ships begins at a building, so it is enough that one arrives."""
        for village in self._new_to(s, seat, at) if piece.floats else []:
            s.rows[self.partners[village]].append(seat)
            gift, number = min(1, s.rows[self.stock][village]), self.numbers[village]
            place = self._name(village)
            s.tell(Partnered(kind="partnered", seat=seat, at=place, number=number, cloth=gift))
            if gift:
                self._pay(s, village, [seat])

    def produced(self, s: Island, paid: set[int]) -> None:
        """A village that has any cloth pays each of its partners (SCN-36)."""
        for village, number in enumerate(self.numbers):
            seats = s.rows[self.partners[village]]
            if number == sum(s.dice) and seats and s.rows[self.stock][village]:
                place = self._name(village)
                s.tell(ClothPaid(kind="cloth_paid", seats=sorted(seats), at=place, number=number))
                self._pay(s, village, seats)

    def _pay(self, s: Island, village: int, seats: list[int]) -> None:
        """What the village lacks comes from the reserve, which never runs out."""
        stock = s.rows[self.stock]
        stock[village] = max(0, stock[village] - len(seats))
        for seat in seats:
            self.cloth.add(s, seat, 1)
        if not stock[village]:
            place, number, empty = self._name(village), self.numbers[village], self.empty(s)
            s.tell(VillageEmptied(kind="village_emptied", at=place, number=number, empty=empty))

    def _name(self, village: int) -> str:
        return self.rules.graph.site_names[self.sites[village]]

    def closes_ship_line(self, s: Island, seat: int, site: int) -> bool:
        """A village closes its partners' lines, as their own building would (SCN-38)."""
        return site in self.at_site and self.is_partner(s, seat, self.at_site[site])

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        return VILLAGE_THERE if not piece.on_links and at in self.at_site else None

    def rewards(self, s: Island, seat: int, action: Action) -> str | None:
        if not puts_ship(s, action):
            return None
        stock = s.rows[self.stock]
        return "cloth" if any(stock[x] for x in self._new_to(s, seat, action.a)) else None

    def show(self, s: Island, seat: int, view: View) -> None:
        for village, number in enumerate(self.numbers):
            piece: VillagePiece = {
                "kind": "village",
                "at": self._name(village),
                "seat": None,
                "number": number,
                "cloth": s.rows[self.stock][village],
                "partners": sorted(s.rows[self.partners[village]]),
            }
            view["pieces"].append(piece)
