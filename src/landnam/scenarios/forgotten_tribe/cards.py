"""Development cards as gifts. They leave the deck unseen before play (SCN-25, SCN-27)."""

from collections.abc import Sequence

from landnam.island.base.development import Development
from landnam.island.board import Board
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.step import Chance
from landnam.scenarios.forgotten_tribe.gifts import Gifts, tell_collected


class CardGifts(Gifts):
    def __init__(self, cards: Development, sides: list[str]) -> None:
        rules = cards.rules
        super().__init__(rules, "card", sides)
        self.cards = cards
        self.aside = rules.row([0] * len(cards.names))
        """Counts by kind. Which lies on which side is decided only when one is taken."""
        hidden = rules.hidden[cards.secrets]
        rules.hidden[cards.secrets] = hidden._replace(
            rows=(*hidden.rows, self.aside), seen_by=(*hidden.seen_by, NOBODY)
        )
        self.put_aside = [Action(f"set aside {x}", "set", n) for n, x in enumerate(cards.names)]

    def set_up(self, s: Island, board: Board) -> None:
        s.push(*[SetAside(self) for _ in s.rows[self.links]])

    def give(self, s: Island, seat: int, index: int, at: str) -> None:
        tell_collected(s, seat, at, "card", None)
        s.push(TakeCard(self, seat))


class SetAside(Chance[Island]):
    """Nobody sees the card, so there is no event."""

    def __init__(self, gifts: CardGifts) -> None:
        self.gifts = gifts

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        return self.gifts.put_aside, self.gifts.cards.odds(s)

    def land(self, s: Island, outcome: Action) -> None:
        self.gifts.cards.take_top(s, outcome.a)
        s.rows[self.gifts.aside][outcome.a] += 1


class TakeCard(Chance[Island]):
    def __init__(self, gifts: CardGifts, seat: int) -> None:
        self.gifts = gifts
        self.seat = seat

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        return self.gifts.cards.draws, s.rows[self.gifts.aside]

    def land(self, s: Island, outcome: Action) -> None:
        s.rows[self.gifts.aside][outcome.a] -= 1
        self.gifts.cards.receive(s, self.seat, outcome.a)
