"""The fixed half of a game: built once, then shared by every state that plays by it."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from landnam.kernel.action import Action
from landnam.kernel.errors import UNKNOWN_ACTION, IllegalAction, Reason
from landnam.kernel.event import Json

if TYPE_CHECKING:
    from landnam.kernel.state import State

_COUNTS: Final = frozenset(str(count) for count in range(1, 100))


class Hidden(NamedTuple):
    """Rows that count cards by kind. Each row's size is public, and so is their joint total."""

    rows: tuple[int, ...]
    seen_by: tuple[int, ...]
    """For each row, the seat that knows it, or NOBODY for a face-down pile."""
    piles: tuple[int, ...] = ()
    """Rows of the same cards that list their kinds in order, unseen by anyone."""
    merged: tuple[tuple[int, int], ...] = ()
    """Pairs of rows of which only the joint size is public. The first is emptied to hide it."""
    peek: int | None = None
    """A row that is empty, or holds a seat and then the rows that it is being shown."""


class Ruleset:
    def __init__(self, game: str, players: int, goods: tuple[str, ...]) -> None:
        self.game = game
        self.players = players
        self.seats = frozenset(range(players))
        self.goods = goods
        """The kinds of card that a hand holds."""
        self.blank_rows: list[list[int]] = []
        self.hidden: list[Hidden] = []
        self.hand_rows: tuple[int, ...] = ()
        self.actions: dict[str, Action] = {}
        self.components: list[Component] = []
        self.placements = {"built"}
        """The kinds of event that make a move one that a table lets a player take back."""
        self.side_effects = {"paid", "turn_began", "award_taken", "award_lost"}
        """What may come with those. Any other kind may have shown somebody something new."""
        self.standstill_rounds = 50
        """After so many rounds without progress the most points win. At 0 that never happens."""
        self.best_scores = self.row([0] * (players + 1))
        """By seat: its best score between rounds. The last entry is the turn of the latest rise."""
        self.recipe: tuple[Callable[..., Ruleset], tuple[Any, ...]] | None = None
        """How to build it again, which is all that a pickle holds."""

    def row(self, values: list[int]) -> int:
        """Reserve a list of integers in every state. Returns its index in `State.rows`."""
        self.blank_rows.append(values)
        return len(self.blank_rows) - 1

    def row_per_seat(self, values: list[int]) -> tuple[int, ...]:
        return tuple(self.row(values) for _ in range(self.players))

    def action(self, text: str, kind: str, a: int = 0, b: int = 0) -> Action:
        return self.actions.setdefault(text, Action(text, kind, a, b))

    def actions_on(self, verb: str, targets: Iterable[object], kind: str = "") -> list[Action]:
        """One action for each target, with the target's index as its first number."""
        return [self.action(f"{verb} {x}", kind or verb, n) for n, x in enumerate(targets)]

    def named(self, cards: list[int] | tuple[int, ...]) -> dict[str, int]:
        return {self.goods[good]: count for good, count in enumerate(cards) if count}

    def spelled(self, cards: list[int] | tuple[int, ...]) -> str:
        """As in an action's text: `2 wool 1 ore`."""
        return " ".join(f"{count} {name}" for name, count in self.named(cards).items())

    def respelled(self, text: str) -> str:
        """A text that ends in counted goods, with those in the order of `goods`."""
        words, cards = text.split(), [0] * len(self.goods)
        while len(words) > 2 and words[-1] in self.goods and words[-2] in _COUNTS:
            cards[self.goods.index(words[-1])] += int(words[-2])
            del words[-2:]
        return " ".join([*words, *self.spelled(cards).split()])

    def seats_after(self, seat: int) -> list[int]:
        """The other seats, clockwise."""
        return [(seat + step) % self.players for step in range(1, self.players)]

    def interpret(self, s: "State", seat: int, text: str) -> Action:
        """The action that an unlisted text means. Otherwise raises IllegalAction."""
        action = self.actions.get(self.respelled(text))
        if action is None:
            raise IllegalAction(text, self.why_unlisted(text))
        if action in s.top.options(s, seat):
            return action
        step = s.decision()
        assert step is not None
        raise IllegalAction(text, step.refusal(s, seat, action))

    def why_unlisted(self, text: str) -> Reason:
        """Why a text is none of the actions. It may be well formed, and never allowed."""
        return UNKNOWN_ACTION

    def is_revocable(self, kinds: set[str]) -> bool:
        """Whether a move without chance may be taken back, given the kinds of its events."""
        return bool(kinds & self.placements) and kinds <= self.placements | self.side_effects

    def layout(self) -> Json:
        raise NotImplementedError

    def view(self, s: "State", seat: int) -> Json:
        raise NotImplementedError

    def choices(self, s: "State", seat: int) -> list[Json]:
        """What the page offers a seat: targets, costs, and why a choice is closed."""
        step = s.decision()
        return [] if step is None else step.prompts(s, seat)

    def census(self, s: "State") -> dict[str, int]:
        """How many there are of each card and piece, wherever they lie. Play never changes it."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        assert self.recipe is not None
        return self.recipe


class Component:
    """A fixed part of a ruleset that a step may refer to."""

    def __init__(self, rules: Ruleset) -> None:
        self._address = (rules, len(rules.components))
        rules.components.append(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _component, self._address


def _component(rules: Ruleset, index: int) -> Component:
    return rules.components[index]
