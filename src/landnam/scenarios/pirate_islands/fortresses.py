"""Attacking one's fortress, without which nobody wins (SCN-42, SCN-45, SCN-56 to SCN-58)."""

from collections.abc import Sequence
from typing import Final, cast

from landnam.island.board import Board
from landnam.island.choice import USE, Act, Choice
from landnam.island.hooks import Rule
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.action import NO_OPTIONS, NOBODY, Action
from landnam.kernel.errors import Reason
from landnam.kernel.step import Chance, Step
from landnam.scenarios.pirate_islands.events import FortressAttacked, FortressTaken
from landnam.scenarios.pirate_islands.lines import Lines
from landnam.scenarios.pirate_islands.view import Campaign, ViewWithFortresses

LINE_SHORT = Reason("line_short", "Your line must reach your fortress before you can attack it.")
ALREADY_TAKEN = Reason("already_taken", "You have taken your fortress already.")

FACES: Final = tuple(Action(f"die {face}", "die", face) for face in range(1, 7))


class Fortresses(Rule):
    def __init__(self, lines: Lines, strength: int) -> None:
        super().__init__(lines.rules)
        self.lines = lines
        self.strengths = self.rules.row([strength] * self.rules.players)
        """How many more attacks each seat must win."""
        Attack(self)

    def set_up(self, s: Island, board: Board) -> None:
        for seat in range(self.rules.players):
            s.rows[self.lines.settlement.stock][seat] -= 1  # SCN-45: one lies on the fortress.

    def stands(self, s: Island, seat: int) -> bool:
        return s.rows[self.strengths][seat] > 0

    def withholds_victory(self, s: Island, seat: int) -> bool:
        return self.stands(s, seat)

    def fight(self, s: Island, seat: int, die: int) -> None:
        lines, strengths = self.lines, s.rows[self.strengths]
        warships, site = s.rows[lines.warships][seat], lines.outposts[seat].fortress
        sunk = 0 if warships > die else 1 if warships == die else 2
        if not sunk:
            strengths[seat] -= 1
        at = self.rules.graph.site_names[site]
        s.tell(
            FortressAttacked(
                kind="fortress_attacked",
                seat=seat,
                die=die,
                warships=warships,
                sunk=sunk,
                strength=strengths[seat],
            )
        )
        if sunk:
            self._sink(s, seat, sunk)
        elif not strengths[seat]:
            s.tell(FortressTaken(kind="fortress_taken", seat=seat, at=at))
            s.rows[lines.settlement.stock][seat] += 1
            lines.settlement.put(s, seat, site)

    def _sink(self, s: Island, seat: int, count: int) -> None:
        lines = self.lines
        links, warships = lines.follow(s, seat)[0], s.rows[lines.warships]
        for link in links[-count:]:
            lines.ship.lift(s, seat, link)
        lines.ship.put_away(s)
        # Only a user's map has a line so short that a warship can be among the last two.
        warships[seat] = min(warships[seat], len(links) - count)

    def show(self, s: Island, seat: int, view: View) -> None:
        lines, graph = self.lines, self.rules.graph
        campaigns: list[Campaign] = []
        for player, own in enumerate(lines.outposts):
            strength = s.rows[self.strengths][player]
            view["players"][player]["counters"]["fortress"] = strength
            for kind, site in (("beachhead", own.beachhead), ("fortress", own.fortress)):
                if s.site_piece[site] == NOBODY:
                    at = graph.site_names[site]
                    view["pieces"].append({"kind": kind, "at": at, "seat": player})
            ahead = [[graph.link_names[x] for x in links] for links in lines.ahead(s, player)]
            campaigns.append({"ships": lines.length(s, player), "ahead": ahead})
        cast(ViewWithFortresses, view)["campaigns"] = campaigns

    def census(self, s: Island) -> dict[str, int]:
        piece = self.lines.settlement
        return {
            f"settlement {seat}": left + len(piece.standing(s, seat)) + int(self.stands(s, seat))
            for seat, left in enumerate(s.rows[piece.stock])
        }


class Attack(Choice):
    widget = "options"

    def __init__(self, fortresses: Fortresses) -> None:
        super().__init__(fortresses.rules, "attack", USE)
        self.fortresses = fortresses
        self.action = self.rules.action("attack fortress", "attack")

    def listed(self, s: Island, seat: int) -> bool:
        return self.fortresses.stands(s, seat) and not self.fortresses.lines.missing(s, seat)

    def options(self, s: Island, seat: int) -> list[Action]:
        return [self.action] if self.listed(s, seat) else NO_OPTIONS

    def closed(self, s: Island, seat: int) -> Reason:
        return LINE_SHORT if self.fortresses.stands(s, seat) else ALREADY_TAKEN

    def take(self, s: Island, turn: Act, seat: int, action: Action) -> None:
        # An attack ends the part of the turn, so `turn` is not pushed again.
        s.push(Battle(self.fortresses, seat), EndPart(seat))


class Battle(Chance[Island]):
    def __init__(self, fortresses: Fortresses, seat: int) -> None:
        self.fortresses = fortresses
        self.seat = seat

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        return FACES, [1] * len(FACES)

    def land(self, s: Island, outcome: Action) -> None:
        self.fortresses.fight(s, self.seat, outcome.a)


class EndPart(Step[Island]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, s: Island) -> None:
        for rule in s.rules.on_part_ended:
            rule.part_ended(s, self.seat)
