"""Reading a trade with the bank whose text is not among the ruleset's actions."""

import re
from typing import Final

from landnam.island.base.offer import MALFORMED, NOT_A_GOOD, read_terms
from landnam.island.ruleset import IslandRules
from landnam.kernel.action import Action
from landnam.kernel.errors import IllegalAction, Reason

NO_SUCH_RATE = Reason("wrong_rate", "The bank gives one card for cards of one kind, at your rate.")

_UNCOUNTED_CARD: Final = re.compile(r" for (?=\w+$)(?!nothing$)")


def read_deal(rules: IslandRules, text: str) -> Action | None:
    """It may be spelled as an offer is. Raises IllegalAction for terms that no bank would take."""
    as_offer = "offer" + _UNCOUNTED_CARD.sub(" for 1 ", text.removeprefix("bank"))
    try:
        terms = read_terms(as_offer, rules.goods)
    except IllegalAction as error:
        if error.reason == MALFORMED:
            return None
        raise IllegalAction(text, error.reason) from None
    if terms.to is not None:
        return None
    if terms.invites():
        raise IllegalAction(text, NOT_A_GOOD)
    (given, rate), (wanted, count) = terms.give[0], terms.want[0]
    deal = rules.actions.get(f"bank {rate} {rules.goods[given]} for {rules.goods[wanted]}")
    if deal is None or (len(terms.give), len(terms.want), count) != (1, 1, 1):
        raise IllegalAction(text, NO_SUCH_RATE)
    return deal
