"""Making and judging offers, with some manners."""

from collections.abc import Iterator
from typing import Final

from landnam.bots.island.trading.appraisal import Appraisal, size, traded
from landnam.bots.island.trading.haggling import Haggling
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.worth import find_rule
from landnam.island.base.offer import WAITING, Offer, Terms
from landnam.island.base.player_trade import ANSWERS, PlayerTrade, is_invited, open_offers
from landnam.island.base.wares import holds
from landnam.island.choice import BUILD
from landnam.island.goods import Price
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.event import Json
from landnam.kernel.observation import Observation

OFFERS_PER_TURN: Final = 2
WORTH_ASKING: Final = 0.08
PER_EXTRA_CARD: Final = 0.1
"""To give more cards than it gets, it must gain more than the other side, by this for each."""
COUNTERS: Final = 0.5
"""How often it names its price for an offer that it will not take."""


def has_no_choice(observation: Observation) -> bool:
    """Whether there is one legal action, and no counter-offer is invited beside it."""
    s = observation.knowledge.blank
    if len(observation.legal_actions) != 1:
        return False
    return not (isinstance(s, Island) and is_invited(s, observation.seat))


class Trader:
    def __init__(self, appraisal: Appraisal, observation: Observation) -> None:
        self._appraisal = appraisal
        self._s = appraisal.s
        self._observation = observation
        self._seat = observation.seat
        self._trade = find_rule(self._s.rules, PlayerTrade)
        self._haggling = Haggling(self._s, self._seat, observation.events)

    def answer(self) -> Action | str | None:
        """What to do about the open offers, if there is anything to do."""
        answers = [a for a in self._observation.legal_actions if a.kind in ANSWERS]
        if not answers:
            return None
        offers = {offer.id: offer for offer in open_offers(self._s)}
        deals = [
            (self._appeal(offers[action.a], action), action)
            for action in answers
            if action.kind in ("accept", "confirm")
        ]
        if deals and max(deals)[0] > 0:
            return max(deals)[1]
        for action in answers:
            if action.kind == "decline" and offers[action.a].answers[self._seat] == WAITING:
                offer = offers[action.a]
                counter = self._fill_in(offer) if offer.terms.invites() else self._counter(offer)
                return counter or action
        return answers[-1]

    def offer(self) -> str | None:
        """An offer that would let it buy something now, and that someone might take."""
        s, seat = self._s, self._seat
        if self._trade is None or seat != s.active or self._trade.barred(s, seat):
            return None
        made = [event for turn, event in self._haggling.unmet if turn == s.turn]
        refused_lately = any(
            0 < s.turn - turn <= s.rules.players for turn, _ in self._haggling.unmet
        )
        if refused_lately or self._haggling.made >= OFFERS_PER_TURN:
            return None
        best, best_gain = None, WORTH_ASKING
        for terms in self._useful_terms():
            if self._would_nag(terms, made):
                continue
            gain = self._appraisal.gain(seat, terms.give, terms.want)
            if gain > best_gain and any(
                self._might_take(x, terms) for x in s.rules.seats_after(seat)
            ):
                best, best_gain = terms, gain
        return None if best is None else best.text(self._trade.names)

    def welcome_actions(self) -> list[Action]:
        """The legal actions, less those that would pester another player or help one to win."""
        actions, seat = list(self._observation.legal_actions), self._seat
        for part in worths_of(self._s.rules).with_unwelcome:
            recent, safe = [event for _, event in self._haggling.recent], self._appraisal.partners()
            actions = [x for x in actions if not part.is_unwelcome(seat, x, recent, safe)]
        return actions

    def _appeal(self, offer: Offer, action: Action) -> float:
        give, want = offer.terms.give, offer.terms.want
        if action.kind == "accept":
            return self._when_asked(offer.maker, want, give)
        # It honours its own offer to anyone whom it may trade with, and prefers the harmless.
        return 100 + self._margin(action.b, give, want) if self._may_give(action.b, give) else -1

    def _may_give(self, partner: int, give: Price) -> bool:
        appraisal = self._appraisal
        return partner in appraisal.partners() and not appraisal.is_decisive(partner, give)

    def _margin(self, partner: int, give: Price, get: Price) -> float:
        theirs = self._appraisal.their_gain(partner, give, get)
        return self._appraisal.margin(partner, give, get, theirs)

    def _when_asked(self, maker: int, give: Price, get: Price) -> float:
        """The margin of a deal that another player has proposed, who has chosen it to suit them."""
        appraisal, extra = self._appraisal, size(give) - size(get)
        if not self._may_give(maker, give) or self._haggling.has_refused(maker, give, get):
            return -1.0
        surcharge = self._haggling.surcharge(maker, extra > 0)

        def margin(theirs: float) -> float:
            found = appraisal.margin(maker, give, get, theirs)
            if extra > 0:
                fair = appraisal.gain(self._seat, give, get) - theirs - PER_EXTRA_CARD * extra
                found = min(found, fair)
            return found - surcharge

        theirs = appraisal.their_gain(maker, give, get)
        if maker != self._s.active or margin(theirs) <= 0:
            return margin(theirs)
        # The maker will build with it at once, which their hand alone does not show.
        planned = appraisal.planned_gain(maker, give, get)
        return -1.0 if planned is None else margin(max(theirs, planned))

    def _might_take(self, partner: int, terms: Terms) -> bool:
        can = self._s.can_pay(partner, terms.want) and self._may_give(partner, terms.give)
        return can and self._appraisal.gain(partner, terms.want, terms.give) > 0

    def _useful_terms(self) -> Iterator[Terms]:
        """One or two cards for one, where that completes a price."""
        s, seat = self._s, self._seat
        hand = s.hands[seat]
        goods = [good for good, count in enumerate(hand) if count]
        gifts: list[Price] = [((good, n),) for good in goods for n in (1, 2)]
        gifts += [((a, 1), (b, 1)) for a in goods for b in goods if a < b]
        for purchase in s.rules.allowed(BUILD):
            cost = purchase.cost_now(s, seat)
            short = [(good, n - hand[good]) for good, n in cost if hand[good] < n]
            if len(short) != 1 or short[0][1] != 1:
                continue
            want = (short[0],)
            for give in gifts:
                after = traded(hand, give, want)
                paid = min(after) >= 0 and all(after[good] >= n for good, n in cost)
                if paid and all(n < s.rates(seat)[good] for good, n in give):
                    yield Terms(give, want)

    def _would_nag(self, terms: Terms, this_turn: list[Json]) -> bool:
        """After a refusal it asks again only with a better price, or after a while."""
        want, given = self._s.names(terms.want), size(terms.give)
        if any(event["want"] != want for event in this_turn):
            return True
        return any(
            e["want"] == want and sum(e["give"].values()) >= given for _, e in self._haggling.unmet
        )

    def _counter(self, offer: Offer) -> str | None:
        s, seat, maker = self._s, self._seat, offer.maker
        give = offer.terms.want
        willing = (
            maker in self._appraisal.partners()
            and holds(s, seat, give)
            and not offer.terms.counters
        )
        if self._trade is None or not willing or self._haggling.made:
            return None
        if self._observation.random.random() > COUNTERS:
            return None
        asks: list[Price] = [
            ((good, 1),)
            for good, count in enumerate(s.hands[maker])
            if count and good not in dict(give)
        ]
        best = max(asks, key=lambda ask: self._margin(maker, give, ask), default=None)
        if best is None or self._when_asked(maker, give, best) < WORTH_ASKING:
            return None
        return Terms(give, best, offer.id).text(self._trade.names)

    def _fill_in(self, offer: Offer) -> str | None:
        """The invitation's own terms with the open cards named, if it would accept those."""
        s, seat, maker, terms = self._s, self._seat, offer.maker, offer.terms
        if (
            self._trade is None
            or self._trade.barred(s, seat)
            or maker not in self._appraisal.partners()
        ):
            return None
        deals = [Terms(terms.want, terms.give, offer.id)] if holds(s, seat, terms.want) else []
        for _ in range(terms.give_any + terms.want_any):
            if not deals:
                return None
            best = max(deals, key=lambda deal: self._appraisal.gain(seat, deal.give, deal.want))
            deals = self._asking_more(best, maker) if terms.give_any else self._giving_more(best)
        margins = [(self._when_asked(maker, deal.give, deal.want), deal) for deal in deals]
        # Of those that suit it, it prefers one that the maker probably can pay.
        good = [(holds(s, maker, deal.want), gain, deal) for gain, deal in margins if gain > 0]
        return max(good)[2].text(self._trade.names) if good else None

    def _giving_more(self, deal: Terms) -> list[Terms]:
        goods = [good for good in range(len(self._s.rules.goods)) if good not in dict(deal.want)]
        deals = [Terms(_with(deal.give, good), deal.want, deal.counters) for good in goods]
        return [each for each in deals if holds(self._s, self._seat, each.give)]

    def _asking_more(self, deal: Terms, partner: int) -> list[Terms]:
        goods = [good for good in range(len(self._s.rules.goods)) if good not in dict(deal.give)]
        deals = [Terms(deal.give, _with(deal.want, good), deal.counters) for good in goods]
        return [each for each in deals if self._may_hold(partner, each.want)]

    def _may_hold(self, partner: int, things: Price) -> bool:
        """False if the cards that it has seen, and the sizes of the hands, rule that out."""
        s, known = self._s, self._observation.knowledge.known
        others, unseen = s.rules.seats_after(self._seat), 0
        for good, count in things:
            if good < len(s.rules.goods) and count > known[partner][good]:
                lacking = count - known[partner][good]
                if lacking > sum([s.hands[x][good] - known[x][good] for x in others]):
                    return False
                unseen += lacking
        return unseen <= sum(s.hands[partner]) - sum(known[partner])


def _with(cards: Price, good: int) -> Price:
    counts = dict(cards)
    counts[good] = counts.get(good, 0) + 1
    return tuple(sorted(counts.items()))
