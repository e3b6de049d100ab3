"""Trading with the bank, and the harbours that make it cheaper (ALM-31)."""

from landnam.island import reasons
from landnam.island.board import ANY_GOOD
from landnam.island.choice import BANK, Choice
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.ruleset import BANK_RATE, IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json

WRONG_RATE = Reason("wrong_rate", "That is not your rate with the bank.")
NO_SET = Reason("no_set", "You do not have enough cards of one kind for the bank.")


class BankTrade(Choice):
    widget = "bank"

    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules, "bank", BANK)
        goods = list(enumerate(rules.goods))
        self.goods = tuple(range(len(goods)))
        self.deals = {
            rate: [
                [
                    rules.action(f"bank {rate} {given} for {wanted}", "bank", give, get)
                    for get, wanted in goods
                    if get != give
                ]
                for give, given in goods
            ]
            for rate in range(2, BANK_RATE + 1)
        }

    def suits(self, outline: bytes) -> bool:
        return max(outline) >= 2

    def options(self, s: Island, seat: int) -> list[Action]:
        found: list[Action] = []
        hand, rates = s.hands[seat], s.rates[seat]
        for good in self.goods:
            if hand[good] >= rates[good]:
                found += self.deals[rates[good]][good]
        if found and not all(s.bank):
            return [deal for deal in found if s.bank[deal.b]]
        return found

    def play(self, s: Island, seat: int, action: Action) -> None:
        given = ((action.a, s.rates[seat][action.a]),)
        s.hand_over("traded_with_bank", seat, NOBODY, given, ((action.b, 1),))

    def closed(self, s: Island, seat: int) -> Reason:
        has_set = any(n >= rate for n, rate in zip(s.hands[seat], s.rates[seat], strict=True))
        return reasons.BANK_EMPTY if has_set else NO_SET

    def obstacle(self, s: Island, seat: int, action: Action) -> Reason:
        if _rate(action) != s.rates[seat][action.a]:
            return WRONG_RATE
        return reasons.NOT_HELD if s.bank[action.b] else reasons.BANK_EMPTY

    def pick(self, action: Action) -> Json:
        goods = self.rules.goods
        give, get = {goods[action.a]: _rate(action)}, {goods[action.b]: 1}
        return {"action": action.text, "give": give, "get": get}


def _rate(deal: Action) -> int:
    return int(deal.text.split()[1])


def improve_rates(rates: list[int], harbour: int) -> None:
    for good, rate in enumerate(rates):
        if harbour == ANY_GOOD:
            rates[good] = min(rate, 3)
        elif harbour == good:
            rates[good] = 2


class Harbours(Rule):
    """A building at either end of a harbour's path has its rate."""

    def placed(self, s: Island, seat: int, piece: Piece, at: int) -> None:
        if not piece.harvest:
            return
        for link, good in zip(s.harbours[::2], s.harbours[1::2], strict=True):
            if at in self.rules.graph.link_sites[link]:
                improve_rates(s.rates[seat], good)
