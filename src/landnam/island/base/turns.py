"""A turn: roll, then trade and build (ALM-18, ALM-19)."""

from collections.abc import Sequence
from typing import Final

from landnam.island.base.dice import THROWS, Dice
from landnam.island.base.events import Rolled
from landnam.island.base.production import produce
from landnam.island.base.seven import Seven
from landnam.island.choice import BANK, BUILD, END, PLAY, ROLL, TRADE, USE, Act, Choice, Part
from landnam.island.hooks import Rule
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event_types import TurnBegan
from landnam.kernel.standstill import ends_in_standstill
from landnam.kernel.step import Chance, Step

BEFORE_ROLL: Final = Part("roll", ROLL | PLAY, Reason("roll_first", "Roll the dice first."))
BUILDING: Final = Part(
    "build",
    BUILD | PLAY | USE | END,
    Reason("trading_over", "At this table, trading ends with the turn's first purchase."),
)
COMBINED: Final = Part("act", BUILDING.allows | BANK | TRADE, NOT_NOW)


class Turns(Rule):
    def __init__(self, rules: IslandRules, dice: Dice, trade_then_build: bool) -> None:
        super().__init__(rules)
        self.dice = dice
        self.seven = Seven(rules)
        self.once_built = BUILDING if trade_then_build else None
        self.main = COMBINED._replace(once_built=self.once_built)
        seats = range(rules.players)
        self.begins = [BeginTurn(self, seat) for seat in seats]
        self.ends = [EndTurn(seat) for seat in seats]
        self.before_roll = [Act(seat, BEFORE_ROLL) for seat in seats]
        self.after_roll = [Act(seat, self.main) for seat in seats]
        RollDice(self)
        End(rules)

    def show_dice(self, s: Island, throw: Action, by_chance: bool = False) -> None:
        first, second = throw.a, throw.b
        if s.dice:
            s.dice[0], s.dice[1] = first, second
        else:
            s.dice += [first, second]
        total = first + second
        if s.log is not None:
            dice = [first, second]
            rolled: Rolled = {"kind": "rolled", "seat": s.active, "dice": dice, "total": total}
            s.tell(rolled)
        if by_chance and not self.dice.is_even:
            self.dice.thrown(s, throw)
        if self.rules.on_dice_thrown:
            s.stack.append(ResolveNumber(self))
            for rule in self.rules.on_dice_thrown:
                rule.dice_thrown(s)
        elif total == 7:
            self.seven.resolve(s, s.active)
        else:
            produce(s, total)


def begin_part(s: Island, seat: int) -> None:
    """From here on it is this seat's own turn: for its cards, and for winning."""
    s.active = seat
    s.set_contender(seat)
    for rule in s.rules.on_part_began:
        rule.part_began(s, seat)


class BeginTurn(Step[Island]):
    def __init__(self, turns: Turns, seat: int) -> None:
        self.turns = turns
        self.seat = seat

    def run(self, s: Island) -> None:
        turns, seat, stack = self.turns, self.seat, s.stack
        if s.turn % s.rules.players == 0 and ends_in_standstill(s, seat, s.rules.target):
            return
        s.turn += 1
        if s.log is not None:
            began: TurnBegan = {"kind": "turn_began", "seat": seat, "turn": s.turn}
            s.tell(began)
        stack.append(turns.begins[(seat + 1) % s.rules.players])
        if s.rules.on_turn_ended:
            stack.append(turns.ends[seat])
        stack.append(turns.before_roll[seat])
        begin_part(s, seat)


class EndTurn(Step[Island]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, s: Island) -> None:
        for rule in s.rules.on_turn_ended:
            rule.turn_ended(s, self.seat)


class Roll(Chance[Island]):
    always_waits = True

    def __init__(self, turns: Turns) -> None:
        self.turns = turns

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        odds = self.turns.dice.odds(s)
        for rule in s.rules.dice_weighers:
            odds = rule.weigh_dice(s, odds)
        return THROWS, odds

    def draw(self, s: Island, number: int) -> Action:
        is_even = self.turns.dice.is_even and not s.rules.dice_weighers
        return THROWS[number % 36] if is_even else super().draw(s, number)

    def land(self, s: Island, outcome: Action) -> None:
        self.turns.show_dice(s, outcome, True)


class ResolveNumber(Step[Island]):
    def __init__(self, turns: Turns) -> None:
        self.turns = turns

    def run(self, s: Island) -> None:
        if sum(s.dice) == 7:
            self.turns.seven.resolve(s, s.active)
        else:
            produce(s, sum(s.dice))


class RollDice(Choice):
    def __init__(self, turns: Turns) -> None:
        super().__init__(turns.rules, "roll", ROLL)
        self.after_roll = turns.after_roll
        self.roll = Roll(turns)
        self.always = self.action = turns.rules.action("roll", "roll")

    def options(self, s: Island, seat: int) -> list[Action]:
        return [self.action]

    def take(self, s: Island, turn: Act, seat: int, action: Action) -> None:
        s.stack.append(self.after_roll[seat])
        s.stack.append(self.roll)


class End(Choice):
    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules, "end", END)
        self.always = self.action = rules.action("end", "end")

    def options(self, s: Island, seat: int) -> list[Action]:
        return [self.action]

    def take(self, s: Island, turn: Act, seat: int, action: Action) -> None:
        # The part is over, so it does not go back on the stack.
        for rule in s.rules.on_part_ended:
            rule.part_ended(s, seat)
