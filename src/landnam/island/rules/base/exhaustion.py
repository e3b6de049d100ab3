"""An ending of our own, for a target so high that nobody may be able to reach it."""

from landnam.island.hooks import Rule
from landnam.island.rules.base.development import Development
from landnam.island.state import Island


class Exhaustion(Rule):
    """Once nothing can change any score, the most points win, and a tie is shared."""

    def __init__(self, cards: Development) -> None:
        super().__init__(cards.rules)
        self.cards = cards

    def turn_ended(self, s: Island, seat: int) -> None:
        cards, seats = self.cards, range(self.rules.players)
        if any(s.rows[cards.deck]):
            return
        # With the deck gone, the played knights show whether anyone still holds one.
        if any(cards.held(s, x, cards.names.index("knight")) for x in seats):
            return
        if any(piece.free_options(s, x) for piece in self.rules.pieces for x in seats):
            return
        scores = [s.score(x) for x in seats]
        s.tell("exhausted")
        s.finish(tuple(x for x in seats if scores[x] == max(scores)))
