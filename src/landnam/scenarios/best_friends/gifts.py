"""A token for a gift to a player who is not ahead (BF-12 to BF-14)."""

from landnam.island import reasons
from landnam.island.choice import TRADE, Choice
from landnam.island.hooks import Rule
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json
from landnam.scenarios.best_friends.events import GiftDeclined, GiftOffered
from landnam.scenarios.best_friends.tokens import Tokens

ONE_GIFT = Reason("one_gift", "You have already made this turn's gift.")
AHEAD = Reason("ahead", "A gift goes to an opponent with no more points than you.")
ALREADY_REFUSED = Reason("already_refused", "That gift has already been refused this turn.")
NO_CARDS = Reason("no_cards", "You have no resource cards.")
NOT_ANOTHER = Reason("not_another", "Ask for a resource that you have not been offered this turn.")


class Gifts(Rule):
    def __init__(self, tokens: Tokens, has_wishes: bool) -> None:
        rules = tokens.rules
        super().__init__(rules)
        self.tokens = tokens
        self.given = rules.row([False])
        self.offered = rules.row([])
        """This turn's offers, by their place in the choice's actions."""
        self.accept = rules.action("accept gift", "accept_gift")
        self.decline = rules.action("decline gift", "decline_gift")
        self.wishes = list(rules.takes) if has_wishes else []
        """BF-13: each of these refuses a gift, and asks for its good instead.

        They are the actions that take from the bank, so that the encodings need no new ones.
        """
        OfferGift(self)

    def number(self, good: int, taker: int) -> int:
        return good * self.rules.players + taker

    def was_offered(self, s: Island, good: int, taker: int) -> bool:
        return self.number(good, taker) in s.rows[self.offered]

    def part_began(self, s: Island, seat: int) -> None:
        s.rows[self.given][0] = False
        s.rows[self.offered].clear()


class OfferGift(Choice):
    widget = "gift"

    def __init__(self, gifts: Gifts) -> None:
        rules = gifts.rules
        super().__init__(rules, "gift", TRADE)
        self.gifts = gifts
        self.actions = [
            rules.action(f"gift {name} to {other}", "gift", good, other)
            for good, name in enumerate(rules.goods)
            for other in range(rules.players)
        ]

    def _fault(self, s: Island, seat: int, action: Action) -> Reason | None:
        if s.rows[self.gifts.given][0]:
            return ONE_GIFT
        if action.b == seat or s.points[action.b] > s.points[seat]:
            return AHEAD
        if not s.hands[seat][action.a]:
            return reasons.NOT_HELD
        return ALREADY_REFUSED if self.gifts.was_offered(s, action.a, action.b) else None

    def options(self, s: Island, seat: int) -> list[Action]:
        return [action for action in self.actions if not self._fault(s, seat, action)]

    def closed(self, s: Island, seat: int) -> Reason:
        faults = {self._fault(s, seat, action) for action in self.actions}
        if ONE_GIFT in faults or ALREADY_REFUSED in faults:
            return ONE_GIFT if ONE_GIFT in faults else ALREADY_REFUSED
        return AHEAD if any(s.hands[seat]) else NO_CARDS

    def obstacle(self, s: Island, seat: int, action: Action) -> Reason:
        return self._fault(s, seat, action) or self.closed(s, seat)

    def play(self, s: Island, seat: int, action: Action) -> None:
        s.rows[self.gifts.offered].append(self.gifts.number(action.a, action.b))
        s.tell(
            GiftOffered(
                kind="gift_offered", seat=seat, other=action.b, give=s.names(((action.a, 1),))
            )
        )
        s.push(AnswerGift(action.b, self.gifts, seat, action.a))

    def pick(self, action: Action) -> Json:
        return {**super().pick(action), "give": {self.rules.goods[action.a]: 1}}


class AnswerGift(Pick):
    widget = "options"
    buttons: tuple[str, ...] = ("accept_gift", "decline_gift")

    def __init__(self, seat: int, gifts: Gifts, giver: int, good: int) -> None:
        super().__init__(seat)
        self.gifts = gifts
        self.giver = giver
        self.good = good

    def picks(self, s: Island) -> list[Action]:
        gifts = self.gifts
        wishes = [wish for wish in gifts.wishes if not gifts.was_offered(s, wish.a, self.seat)]
        return [gifts.accept, gifts.decline, *wishes]

    def play(self, s: Island, seat: int, action: Action) -> None:
        if action != self.gifts.accept:
            wish = None if action == self.gifts.decline else s.rules.goods[action.a]
            s.tell(GiftDeclined(kind="gift_declined", seat=seat, other=self.giver, wish=wish))
            return
        s.rows[self.gifts.given][0] = True
        s.hand_over("gave", self.giver, seat, ((self.good, 1),))
        s.push(*self.gifts.tokens.draws(self.giver, "gift"))

    def ask(self, s: Island) -> tuple[str, Json]:
        return "answer_gift", {"giver": self.giver, "good": s.rules.goods[self.good]}

    def choice_key(self) -> str:
        return "wish"

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NOT_ANOTHER if action in self.gifts.wishes else NOT_NOW
