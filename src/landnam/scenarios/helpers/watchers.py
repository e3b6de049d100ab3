"""The helpers who watch the dice and the robber: HELP-22, HELP-24, HELP-30 and HELP-31."""

from collections.abc import Callable

from landnam.island import reasons
from landnam.island.cards import TakeFromBank, take_from_hex
from landnam.island.choice import PLAY
from landnam.island.goods import DESERT, has_resource
from landnam.island.hooks import Rule
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import DONE, Forced, Pick
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json
from landnam.scenarios.helpers.helper import Helper

ON_A_ROLL = Reason("on_a_roll", "This helper acts on a roll. You will be asked when it can.")
IN_THE_DESERT = Reason("in_the_desert", "The robber is on no hex that produces.")
NOT_A_DESERT = Reason("not_a_desert", "The robber must go to a desert.")


class Watcher(Helper):
    """One that no turn offers: a roll wakes it, through a rule of its own."""

    def useless(self, s: Island, seat: int) -> Reason | None:
        return ON_A_ROLL

    def prompt(self, s: Island, seat: int, barred: Reason | None) -> Json:
        """No part of a turn would open it, so what bars the other helpers is beside the point."""
        return super().prompt(s, seat, None)

    def holder(self, s: Island) -> int:
        """The seat that has it and can use it in this turn, or NOBODY."""
        held = s.rows[self.roster.held]
        seat = held.index(self.number) if self.number in held else NOBODY
        return NOBODY if seat == NOBODY or self.roster.resting(s, seat) else seat


class Compensation(Watcher):
    def prepare(self, rules: IslandRules) -> None:
        AfterProduction(self)

    def effect(self, s: Island, seat: int) -> None:
        s.push(TakeFromBank(seat, 1))


class AfterProduction(Rule):
    def __init__(self, helper: Compensation) -> None:
        super().__init__(helper.rules)
        self.helper = helper

    def produced(self, s: Island, paid: set[int]) -> None:
        seat = self.helper.holder(s)
        if seat != NOBODY and seat not in paid and any(s.bank):
            s.push(Wake(seat, self.helper, "compensation", optional=True))


def table_limit(s: Island, seat: int) -> int:
    """HELP-24: nothing that raises a seat's own limit counts."""
    return s.rules.hand_limit


class SafeFromSeven(Watcher):
    def prepare(self, rules: IslandRules) -> None:
        self.limit: Callable[[Island, int], int] = table_limit
        BeforeDiscards(self)

    def gives_card(self, s: Island, seat: int) -> bool:
        return sum(s.hands[seat]) <= self.limit(s, seat)

    def effect(self, s: Island, seat: int) -> None:
        if self.gives_card(s, seat):
            s.push(TakeFromBank(seat, 1))


class BeforeDiscards(Rule):
    def __init__(self, helper: SafeFromSeven) -> None:
        super().__init__(helper.rules)
        self.helper = helper

    def discards_due(self, s: Island, owed: list[int]) -> None:
        seat = self.helper.holder(s)
        if seat != NOBODY:
            ask = "seven_bonus" if self.helper.gives_card(s, seat) else "spared_discard"
            owed[seat] = 0
            s.push(Wake(seat, self.helper, ask, optional=False))


class Wake(Pick):
    widget = "button"

    def __init__(self, seat: int, helper: Watcher, why: str, optional: bool) -> None:
        super().__init__(seat)
        self.helper = helper
        self.why = why
        self.optional = optional

    def picks(self, s: Island) -> list[Action]:
        return [self.helper.action] + [DONE] * self.optional

    def play(self, s: Island, seat: int, action: Action) -> None:
        if action != DONE:
            self.helper.play(s, seat, action)

    def ask(self, s: Island) -> tuple[str, Json]:
        return self.why, {"helper": self.helper.kind}


class RobberWatcher(Helper):
    def prepare(self, rules: IslandRules) -> None:
        assert self.base.robber is not None
        self.robber = self.base.robber

    def terrain(self, s: Island) -> int:
        """HELP-36: off the board is as good as a desert."""
        land = self.robber.at(s)
        return DESERT if land == NOBODY else s.terrain[land]


class RobberToDesert(RobberWatcher):
    permission = PLAY

    def prepare(self, rules: IslandRules) -> None:
        super().prepare(rules)
        self.banishments = rules.actions_on("banish to", rules.graph.hex_names, "banish")

    def useless(self, s: Island, seat: int) -> Reason | None:
        return IN_THE_DESERT if self.terrain(s) == DESERT else None

    def effect(self, s: Island, seat: int) -> None:
        s.push(PickDesert(seat, self))


class PickDesert(Forced):
    asks = "pick_desert"
    widget = "board"

    def __init__(self, seat: int, helper: RobberToDesert) -> None:
        super().__init__(seat)
        self.helper = helper

    def picks(self, s: Island) -> list[Action]:
        deserts = [move for move in self.helper.banishments if s.terrain[move.a] == DESERT]
        return [move for move in deserts if self.helper.robber.misplaced(s, move.a) is None]

    def play(self, s: Island, seat: int, action: Action) -> None:
        robber = self.helper.robber
        left = robber.at(s)
        robber.move(s, seat, action.a)
        take_from_hex(s, seat, left)

    def choice_key(self) -> str:
        return "robber"

    def obstacle(self, s: Island, action: Action) -> Reason:
        if action.kind != "banish":
            return NOT_NOW
        barred = self.helper.robber.misplaced(s, action.a)
        return barred if barred and s.terrain[action.a] == DESERT else NOT_A_DESERT


class RobbersResource(RobberWatcher):
    def useless(self, s: Island, seat: int) -> Reason | None:
        good = self.terrain(s)
        return None if (s.bank[good] if has_resource(good) else any(s.bank)) else reasons.BANK_EMPTY

    def effect(self, s: Island, seat: int) -> None:
        if self.terrain(s) == DESERT:
            s.push(TakeFromBank(seat, 1))
        else:
            take_from_hex(s, seat, self.robber.at(s))
