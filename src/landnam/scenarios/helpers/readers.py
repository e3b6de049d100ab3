"""The helpers who handle development cards: HELP-25 and HELP-32."""

from collections.abc import Sequence
from typing import Final

from landnam.island import reasons
from landnam.island.base.development import DECK_EMPTY, NO_CARD, DrawCard
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json
from landnam.kernel.step import Chance
from landnam.scenarios.helpers.events import CardReturned, CardSeen
from landnam.scenarios.helpers.helper import Helper, Pay, affordable, payment, substitutes

CARDS_SEEN: Final = 3

NO_CARDS = Reason("no_development_card", "You have no unplayed development card.")
NOT_SEEN = Reason("not_seen", "That is not one of the cards that you drew.")


class CardChoice(Helper):
    def prepare(self, rules: IslandRules) -> None:
        cards = self.base.cards
        self.is_purchase = True
        self.payments = payment(rules, cards.buy.cost) | substitutes(rules, cards.buy.cost)
        self.keeps = rules.actions_on("keep", cards.names)
        self.seen = rules.row_per_seat([0] * len(cards.names))
        hidden = rules.hidden[cards.secrets]
        rules.hidden[cards.secrets] = hidden._replace(
            rows=hidden.rows + self.seen, seen_by=hidden.seen_by + tuple(range(rules.players))
        )

    def useless(self, s: Island, seat: int) -> Reason | None:
        if not self.base.cards.left(s):
            return DECK_EMPTY
        return None if affordable(s, seat, self.payments) else reasons.CANNOT_PAY

    def effect(self, s: Island, seat: int) -> None:
        looks = [LookAtCard(self, seat)] * min(CARDS_SEEN, self.base.cards.left(s))
        s.push(Pay(seat, self.payments), *looks, KeepCard(seat, self))


class LookAtCard(Chance[Island]):
    def __init__(self, helper: CardChoice, seat: int) -> None:
        self.helper = helper
        self.seat = seat

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        cards = self.helper.base.cards
        return cards.draws, cards.odds(s)

    def land(self, s: Island, outcome: Action) -> None:
        cards = self.helper.base.cards
        cards.take_top(s, outcome.a)
        s.rows[self.helper.seen[self.seat]][outcome.a] += 1
        told = CardSeen(kind="card_seen", seat=self.seat, card=cards.names[outcome.a])
        s.confide(told, "card", (self.seat,))


class KeepCard(Pick):
    asks = "keep_card"
    widget = "options"

    def __init__(self, seat: int, helper: CardChoice) -> None:
        super().__init__(seat)
        self.helper = helper

    def picks(self, s: Island) -> list[Action]:
        seen = s.rows[self.helper.seen[self.seat]]
        return [action for action in self.helper.keeps if seen[action.a]]

    def play(self, s: Island, seat: int, action: Action) -> None:
        cards, seen = self.helper.base.cards, s.rows[self.helper.seen[seat]]
        seen[action.a] -= 1
        cards.receive(s, seat, action.a)
        # The whole deck is shuffled, so what was put under it loses its place too.
        deck, bottom = s.rows[cards.deck], s.rows[cards.bottom]
        for kind, count in enumerate(seen):
            deck[kind] += count + bottom.count(kind)
            seen[kind] = 0
        bottom.clear()

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NOT_SEEN if action.kind == "keep" else NOT_NOW

    def pick(self, s: Island, action: Action) -> Json:
        return {**super().pick(s, action), "limit": s.rows[self.helper.seen[self.seat]][action.a]}


class CardSwap(Helper):
    def prepare(self, rules: IslandRules) -> None:
        cards = self.base.cards
        self.swaps = rules.actions_on("swap", cards.names)
        # Whether a new card or an old one went back is the owner's secret.
        merged = tuple(zip(cards.fresh, cards.ready, strict=True))
        rules.hidden[cards.secrets] = rules.hidden[cards.secrets]._replace(merged=merged)

    def held(self, s: Island, seat: int) -> list[Action]:
        return [action for action in self.swaps if self.base.cards.held(s, seat, action.a)]

    def useless(self, s: Island, seat: int) -> Reason | None:
        if not self.held(s, seat):
            return NO_CARDS
        return None if self.base.cards.left(s) else DECK_EMPTY

    def effect(self, s: Island, seat: int) -> None:
        s.push(SwapCard(seat, self), DrawCard(self.base.cards, seat))


class SwapCard(Pick):
    asks = "swap_card"
    widget = "options"

    def __init__(self, seat: int, helper: CardSwap) -> None:
        super().__init__(seat)
        self.helper = helper

    def picks(self, s: Island) -> list[Action]:
        return self.helper.held(s, self.seat)

    def play(self, s: Island, seat: int, action: Action) -> None:
        cards, kind = self.helper.base.cards, action.a
        newer = s.rows[cards.fresh[seat]]
        (newer if newer[kind] else s.rows[cards.ready[seat]])[kind] -= 1
        s.rows[cards.bottom].append(kind)
        told = CardReturned(kind="card_returned", seat=seat, card=cards.names[kind])
        s.confide(told, "card", (seat,))
        for rule in s.rules.on_card_returned:
            rule.card_returned(s, seat)

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NO_CARD if action.kind == "swap" else NOT_NOW
