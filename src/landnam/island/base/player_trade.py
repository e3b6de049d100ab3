"""Trading between players (ALM-27 to ALM-30).

Open offers are one step above the turn. They never hold the player on turn up: whatever else that
player does closes them, and so does a trade, so no hand can change under an open offer.
"""

import re
from typing import Final

from landnam.island import reasons
from landnam.island.base.events import Accepted, Declined, Offered, Withdrawn
from landnam.island.base.offer import (
    ACCEPTED,
    COUNTERED,
    DECLINED,
    WAITING,
    Offer,
    Terms,
    read_terms,
)
from landnam.island.base.wares import holdings, holds, named, swap
from landnam.island.choice import TRADE, Act, Choice
from landnam.island.goods import Price
from landnam.island.hooks import Rule
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import IslandDecision
from landnam.island.view import Answer, View
from landnam.kernel import prompt
from landnam.kernel.action import Action
from landnam.kernel.errors import NO_SUCH_SEAT, IllegalAction, Reason
from landnam.kernel.event import Json

MAX_OPEN_OFFERS: Final = 3
ANSWERS: Final = ("accept", "decline", "confirm", "withdraw")

NO_TRADES = Reason("no_trades", "Players do not trade with each other at this table.")
NOT_TRADING = Reason("not_trading", "You can make an offer once the player on turn is trading.")
EMPTY_HAND = Reason("empty_hand", "You have no cards to offer.")
TOO_MANY = Reason("too_many_offers", "You already have three open offers.")
TOO_MUCH = Reason("too_much", "The game does not have that many cards.")
ALREADY_OFFERED = Reason("already_offered", "That offer is already open.")
OFFER_CLOSED = Reason("offer_closed", "That offer is no longer open.")
NOT_ASKED = Reason("not_asked", "That offer is not waiting for that answer from you.")
NOT_ACCEPTED = Reason("not_accepted", "That player has not accepted the offer.")
COUNTER_ONLY = Reason(
    "counter_only", "That offer leaves cards open. Name them in a counter-offer, or decline."
)
WITH_ONESELF = Reason("with_oneself", "You cannot trade with yourself.")
NOT_ON_TURN = Reason("not_on_turn", "Out of turn, you can trade only with the player on turn.")

_ANSWER_TEXT: Final = re.compile(
    r"(accept|decline|withdraw) [1-9][0-9]{0,8}|confirm [1-9][0-9]{0,8} with [0-9]"
)


class NoPlayerTrade(Rule):
    def compose(self, s: Island, seat: int, text: str) -> Action | None:
        if text.partition(" ")[0] in ("offer", "counter"):
            raise IllegalAction(text, NO_TRADES)
        return None


class PlayerTrade(Rule):
    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules)
        self.last_id = rules.row([0])
        MakeOffer(self)
        rules.side_effects.add("withdrawn")

    @property
    def names(self) -> tuple[str, ...]:
        """All that can be traded. Terms refer to these by index."""
        return (*self.rules.goods, *self.rules.wares)

    def barred(self, s: Island, seat: int) -> Reason | None:
        """Why a seat cannot make any offer now."""
        step = s.decision()
        assert isinstance(step, IslandDecision)
        reason = step.bars(s, s.active, TRADE)
        if reason is not None:
            return reason if seat == s.active else NOT_TRADING
        if sum(offer.maker == seat for offer in open_offers(s)) >= MAX_OPEN_OFFERS:
            return TOO_MANY
        return None

    def compose(self, s: Island, seat: int, text: str) -> Action | None:
        verb = text.partition(" ")[0]
        if _ANSWER_TEXT.fullmatch(text):
            raise IllegalAction(text, _why_no_answer(s, seat, verb, int(text.split()[1])))
        if verb not in ("offer", "counter"):
            return None
        terms = read_terms(text, self.names)
        reason = self.barred(s, seat) or self._fault(s, seat, terms)
        if reason is not None:
            raise IllegalAction(text, reason)
        return Action(terms.text(self.names), verb)

    def _fault(self, s: Island, seat: int, terms: Terms) -> Reason | None:
        to = terms.to
        if to is not None:
            if to not in self.rules.seats:
                return NO_SUCH_SEAT
            if to == seat:
                return WITH_ONESELF
            if seat != s.active and to != s.active:
                return NOT_ON_TURN
        if not holds(s, seat, terms.give):
            return reasons.NOT_HELD
        if terms.give_any and terms.give_any > _cards_beside(s, seat, terms.give):
            return reasons.NOT_HELD
        if any(count > self.rules.supply for _, count in terms.want):
            return TOO_MUCH
        if terms.want_any > self.rules.supply:
            return TOO_MUCH
        offers = open_offers(s)
        if any(offer.maker == seat and _are_alike(s, seat, offer.terms, terms) for offer in offers):
            return ALREADY_OFFERED
        if not terms.counters:
            return None
        countered = _find(offers, terms.counters)
        if countered is None:
            return OFFER_CLOSED
        return None if countered.answers[seat] in (WAITING, ACCEPTED) else NOT_ASKED

    def open(self, s: Island, seat: int, action: Action, offers: tuple[Offer, ...]) -> None:
        terms = read_terms(action.text, self.names)
        countered = _find(offers, terms.counters)
        if countered is not None:
            asked = [countered.maker]
            offers = _with_answer(offers, countered.id, seat, COUNTERED)
        else:
            asked = _asked(s, seat, terms)
        # An empty hand is public, so nothing is given away by not asking its owner.
        answers: tuple[Answer | None, ...] = tuple(
            None if other not in asked else WAITING if any(holdings(s, other)) else DECLINED
            for other in range(self.rules.players)
        )
        s.rows[self.last_id][0] += 1
        offer = Offer(s.rows[self.last_id][0], seat, terms, answers)
        s.tell(_offered(s, offer))
        self.carry_on(s, (*offers, offer))

    def carry_on(self, s: Island, offers: tuple[Offer, ...]) -> None:
        still_open = tuple(offer for offer in offers if offer.is_open())
        if still_open:
            s.push(Haggle(self, still_open))

    def show(self, s: Island, seat: int, view: View) -> None:
        view["offers"] = [
            {
                "id": offer.id,
                "maker": offer.maker,
                "give": named(s, offer.terms.give),
                "want": named(s, offer.terms.want),
                "give_any": offer.terms.give_any,
                "want_any": offer.terms.want_any,
                "to": offer.terms.to,
                "counters": offer.terms.counters or None,
                "answers": list(offer.answers),
            }
            for offer in open_offers(s)
        ]


class MakeOffer(Choice):
    def __init__(self, trade: PlayerTrade) -> None:
        super().__init__(trade.rules, "offer", TRADE)
        self.trade = trade

    def suits(self, outline: list[int]) -> bool:
        return False

    def options(self, s: Island, seat: int) -> list[Action]:
        return []

    def play(self, s: Island, seat: int, action: Action) -> None:
        self.trade.open(s, seat, action, ())

    def prompt(self, s: Island, seat: int, barred: Reason | None) -> Json:
        closed = self.trade.barred(s, seat) or (None if any(holdings(s, seat)) else EMPTY_HAND)
        return prompt.choice("offer", "offer", [], closed=closed)


class Haggle(IslandDecision):
    def __init__(self, trade: PlayerTrade, offers: tuple[Offer, ...]) -> None:
        self.trade = trade
        self.offers = offers

    def waiting_for(self, s: Island) -> tuple[int, ...]:
        seats = (*s.rules.seats_after(s.active), s.active)
        asked = tuple(x for x in seats if any(o.answers[x] == WAITING for o in self.offers))
        return asked or (s.active,)

    def answers(self, s: Island, seat: int) -> list[Action]:
        found = []
        for offer in self.offers:
            number, answer = offer.id, offer.answers[seat]
            if answer == WAITING and _can_trade(s, offer, seat):
                found.append(Action(f"accept {number}", "accept", number))
            if answer in (WAITING, ACCEPTED):
                found.append(Action(f"decline {number}", "decline", number))
            if offer.maker == seat:
                found += [
                    Action(f"confirm {number} with {other}", "confirm", number, other)
                    for other, theirs in enumerate(offer.answers)
                    if theirs == ACCEPTED and _can_trade(s, offer, other)
                ]
                found.append(Action(f"withdraw {number}", "withdraw", number))
        return found

    def options(self, s: Island, seat: int) -> list[Action]:
        return self.answers(s, seat) + _turn(s).options(s, seat)

    def play(self, s: Island, seat: int, action: Action) -> None:
        if action.kind in ("offer", "counter"):
            self.trade.open(s, seat, action, self.offers)
        elif action.kind in ANSWERS:
            self._answer(s, seat, action)
        else:
            turn = s.stack.pop()
            assert isinstance(turn, Act)
            turn.play(s, seat, action)

    def _answer(self, s: Island, seat: int, action: Action) -> None:
        offer = _find(self.offers, action.a)
        assert offer is not None
        give, want = offer.terms.give, offer.terms.want
        if action.kind == "confirm":
            swap(s, seat, action.b, give, want)
        elif action.kind == "accept" and seat == s.active:
            swap(s, seat, offer.maker, want, give)
        elif action.kind == "accept":
            s.tell(Accepted(kind="accepted", seat=seat, offer=offer.id, give=named(s, want)))
            self.trade.carry_on(s, _with_answer(self.offers, offer.id, seat, ACCEPTED))
        elif action.kind == "decline":
            s.tell(Declined(kind="declined", seat=seat, offer=offer.id))
            self.trade.carry_on(s, _with_answer(self.offers, offer.id, seat, DECLINED))
        else:
            s.tell(Withdrawn(kind="withdrawn", seat=seat, offer=offer.id))
            self.trade.carry_on(s, tuple(other for other in self.offers if other != offer))

    def ask(self, s: Island) -> tuple[str, Json]:
        if any(WAITING in offer.answers for offer in self.offers):
            return "answer_offer", {}
        return _turn(s).ask(s)

    def bars(self, s: Island, seat: int, needs: int) -> Reason | None:
        return _turn(s).bars(s, seat, needs)

    def refusal(self, s: Island, seat: int, action: Action) -> Reason:
        return _turn(s).refusal(s, seat, action)

    def prompts(self, s: Island, seat: int) -> list[Json]:
        picks: dict[str, list[Json]] = {}
        for action in self.answers(s, seat):
            target = str(action.b) if action.kind == "confirm" else None
            pick = {"action": action.text, "offer": action.a, "target": target}
            picks.setdefault(action.kind, []).append(pick)
        found = [prompt.choice(kind, "answer", each) for kind, each in picks.items()]
        if "decline" in picks:
            if "accept" not in picks and seat in self.waiting_for(s):
                asked = [offer for offer in self.offers if offer.answers[seat] == WAITING]
                why = _why_not_accept(asked[0])
                found.append(prompt.choice("accept", "answer", [], closed=why))
            counters = [
                {"action": f"counter {pick['offer']}", "offer": pick["offer"]}
                for pick in picks["decline"]
            ]
            closed = self.trade.barred(s, seat)
            found.append(prompt.choice("counter", "offer", counters, closed=closed))
        return found


def open_offers(s: Island) -> tuple[Offer, ...]:
    step = s.decision()
    return step.offers if isinstance(step, Haggle) else ()


def is_invited(s: Island, seat: int) -> bool:
    """Whether a seat is asked to name its terms, which its legal actions do not show."""
    return any(x.answers[seat] == WAITING and x.terms.invites() for x in open_offers(s))


def _asked(s: Island, seat: int, terms: Terms) -> list[int]:
    """Who is asked by an offer that is not a counter."""
    if terms.to is not None:
        return [terms.to]
    return s.rules.seats_after(seat) if seat == s.active else [s.active]


def _are_alike(s: Island, seat: int, one: Terms, other: Terms) -> bool:
    """Naming the only seat that would be asked anyway makes no new offer."""
    if one.to == other.to:
        return one == other
    return one._replace(to=other.to) == other and _asked(s, seat, one) == _asked(s, seat, other)


def _cards_beside(s: Island, seat: int, things: Price) -> int:
    hand = s.hands[seat]
    return sum(hand) - sum([count for thing, count in things if thing < len(hand)])


def _offered(s: Island, offer: Offer) -> Offered:
    terms = offer.terms
    event = Offered(
        kind="offered",
        seat=offer.maker,
        offer=offer.id,
        give=named(s, terms.give),
        want=named(s, terms.want),
        counters=terms.counters or None,
    )
    if terms.invites():
        event["give_any"] = terms.give_any
        event["want_any"] = terms.want_any
    if terms.to is not None:
        event["to"] = terms.to
    return event


def _turn(s: Island) -> Act:
    turn = s.stack[-2]
    assert isinstance(turn, Act)
    return turn


def _find(offers: tuple[Offer, ...], number: int) -> Offer | None:
    return next((offer for offer in offers if offer.id == number), None)


def _with_answer(
    offers: tuple[Offer, ...], number: int, seat: int, answer: Answer
) -> tuple[Offer, ...]:
    return tuple(o.answered(seat, answer) if o.id == number else o for o in offers)


def _can_trade(s: Island, offer: Offer, partner: int) -> bool:
    terms = offer.terms
    return (
        not terms.invites() and holds(s, offer.maker, terms.give) and holds(s, partner, terms.want)
    )


def _why_not_accept(offer: Offer) -> Reason:
    return COUNTER_ONLY if offer.terms.invites() else reasons.NOT_HELD


def _why_no_answer(s: Island, seat: int, verb: str, number: int) -> Reason:
    offer = _find(open_offers(s), number)
    if offer is None:
        return OFFER_CLOSED
    if verb == "accept" and offer.answers[seat] == WAITING:
        return _why_not_accept(offer)
    return NOT_ACCEPTED if verb == "confirm" and offer.maker == seat else NOT_ASKED
