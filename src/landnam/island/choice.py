"""The parts of a turn, and the choices that modules offer in them."""

from dataclasses import dataclass
from typing import Final, NamedTuple, Optional

from landnam.island.goods import Price
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import IslandDecision
from landnam.kernel import errors, prompt
from landnam.kernel.action import Action
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.ruleset import Component

# Permissions: a part of a turn has some, and a choice needs any one of its own.
ROLL: Final = 1
END: Final = 2
BUILD: Final = 4
BANK: Final = 8
TRADE: Final = 16
PLAY: Final = 32

ALREADY_ROLLED = Reason("already_rolled", "There is one roll per turn.")


class Part(NamedTuple):
    """A stretch of a turn in which one seat acts freely."""

    name: str
    allows: int
    refusal: Reason
    """Why it does not allow the rest."""
    once_built: Optional["Part"] = None
    """The part that a purchase leads to, where that ends the trading."""


class Choice(Component):
    """One kind of thing to do in a turn. Legality, refusals and prompts all come from here."""

    widget = "button"
    cost: Price = ()

    def __init__(self, rules: IslandRules, kind: str, needs: int) -> None:
        super().__init__(rules)
        self.rules = rules
        self.kind = kind
        self.needs = needs
        rules.turn_choices[kind] = self

    def options(self, s: Island, seat: int) -> list[Action]:
        raise NotImplementedError

    def play(self, s: Island, seat: int, action: Action) -> None:
        raise NotImplementedError

    def closed(self, s: Island, seat: int) -> Reason:
        """Why there are no options."""
        return errors.NOT_NOW

    def obstacle(self, s: Island, seat: int, action: Action) -> Reason:
        """Why one action is not among the options."""
        return self.closed(s, seat)

    def following(self, part: Part) -> Part | None:
        """The part in which the seat acts next, if it does."""
        return (part.once_built or part) if self.needs == BUILD else part

    def listed(self, s: Island, seat: int) -> bool:
        """Whether the page shows it."""
        return True

    def pick(self, action: Action) -> Json:
        return prompt.pick(action)

    def prompt(self, s: Island, seat: int, barred: Reason | None) -> Json:
        picks = [] if barred else [self.pick(action) for action in self.options(s, seat)]
        closed = None if picks else barred or self.closed(s, seat)
        cost = s.names(self.cost) or None
        return prompt.choice(self.kind, self.widget, picks, closed=closed, cost=cost)


@dataclass(frozen=True)
class Act(IslandDecision):
    """A seat takes any of the choices that a part allows, until one ends the part."""

    seat: int
    part: Part

    def waiting_for(self, s: Island) -> tuple[int, ...]:
        return (self.seat,)

    def options(self, s: Island, seat: int) -> list[Action]:
        found: list[Action] = []
        if seat == self.seat:
            for choice in s.rules.allowed(self.part.allows):
                found += choice.options(s, seat)
        return found

    def play(self, s: Island, seat: int, action: Action) -> None:
        choice = s.rules.turn_choices[action.kind]
        part = choice.following(self.part)
        if part is self.part:
            s.stack.append(self)
        elif part is not None:
            s.stack.append(Act(self.seat, part))
        choice.play(s, seat, action)

    def ask(self, s: Island) -> tuple[str, Json]:
        return self.part.name, {}

    def bars(self, s: Island, seat: int, needs: int) -> Reason | None:
        if seat != self.seat:
            return errors.NOT_YOUR_MOVE
        if needs & self.part.allows:
            return None
        own_turn = seat == s.contender[0]
        return ALREADY_ROLLED if needs == ROLL and own_turn else self.part.refusal

    def refusal(self, s: Island, seat: int, action: Action) -> Reason:
        choice = s.rules.turn_choices.get(action.kind)
        if choice is None:
            return super().refusal(s, seat, action)
        return self.bars(s, seat, choice.needs) or choice.obstacle(s, seat, action)
