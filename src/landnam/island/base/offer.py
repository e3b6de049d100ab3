"""A trade offer between players, and its text."""

import re
from typing import Final, NamedTuple

from landnam.island.goods import Price
from landnam.island.view import Answer
from landnam.kernel.errors import IllegalAction, Reason

WAITING: Final = "waiting"
ACCEPTED: Final = "accepted"
DECLINED: Final = "declined"
COUNTERED: Final = "countered"
ANY: Final = "any"
"""In place of a good: a card that whoever answers is to name."""

MALFORMED = Reason(
    "malformed_offer",
    "Write an offer as 'offer 2 ore 1 wool for 1 brick', or 'counter 3 with 1 ore for 1 wool'.",
)
NO_GIFTS = Reason("no_gifts", "Each side of a trade must give at least one card.")
LIKE_FOR_LIKE = Reason("like_for_like", "A resource cannot be on both sides of a trade.")
NOT_A_GOOD = Reason("not_a_good", "Only resource cards can be traded.")
ANY_FOR_ANY = Reason("any_for_any", "Only one side of an offer can have any card.")
PLAIN_COUNTER = Reason(
    "plain_counter", "A counter-offer names all its cards, and goes to the offer's maker."
)

_TEXT: Final = re.compile(r"(?:offer|counter ([0-9]{1,9}) with)\b(.*)\bfor\b(.*)")
_ADDRESSED: Final = re.compile(r"(.*) to (-?[0-9]{1,9})")


class Terms(NamedTuple):
    give: Price
    want: Price
    counters: int = 0
    """The id of the offer that these answer. Ids count from 1."""
    give_any: int = 0
    want_any: int = 0
    to: int | None = None
    """The one seat that is asked."""

    def invites(self) -> bool:
        """Whether cards are left unnamed, so that only a counter-offer can lead to a trade."""
        return self.give_any + self.want_any > 0

    def text(self, goods: tuple[str, ...]) -> str:
        give = _side_text(self.give, self.give_any, goods)
        want = _side_text(self.want, self.want_any, goods)
        verb = f"counter {self.counters} with" if self.counters else "offer"
        return f"{verb} {give} for {want}" + ("" if self.to is None else f" to {self.to}")


class Offer(NamedTuple):
    id: int
    maker: int
    terms: Terms
    answers: tuple[Answer | None, ...]
    """By seat; None for one that it is not made to."""

    def answered(self, seat: int, answer: Answer) -> "Offer":
        return self._replace(answers=(*self.answers[:seat], answer, *self.answers[seat + 1 :]))

    def is_open(self) -> bool:
        return WAITING in self.answers or ACCEPTED in self.answers


def read_terms(text: str, goods: tuple[str, ...]) -> Terms:
    """ALM-28 to ALM-30: resources on both sides, and none on both at once."""
    match = _TEXT.fullmatch(text) if len(text) <= 200 else None
    if match is None or (match[1] and not int(match[1])):
        raise IllegalAction(text, MALFORMED)
    addressed = _ADDRESSED.fullmatch(match[3]) if " to " in text else None
    give, give_any = _read_side(text, match[2], goods)
    want, want_any = _read_side(text, addressed[1] if addressed else match[3], goods)
    if not (give or give_any) or not (want or want_any):
        raise IllegalAction(text, NO_GIFTS)
    if dict(give).keys() & dict(want).keys():
        raise IllegalAction(text, LIKE_FOR_LIKE)
    if match[1] and (give_any or want_any or addressed):
        raise IllegalAction(text, PLAIN_COUNTER)
    if give_any and want_any:
        raise IllegalAction(text, ANY_FOR_ANY)
    to = int(addressed[2]) if addressed else None
    return Terms(give, want, int(match[1] or 0), give_any, want_any, to)


def _side_text(named: Price, unnamed: int, goods: tuple[str, ...]) -> str:
    words = [f"{count} {goods[good]}" for good, count in named]
    if unnamed:
        words.append(f"{unnamed} {ANY}")
    return " ".join(words)


def _read_side(text: str, side: str, goods: tuple[str, ...]) -> tuple[Price, int]:
    """The cards that it names, and how many it leaves open."""
    words = [] if side.strip() == "nothing" else side.replace(",", " ").split()
    if len(words) % 2 or not all(re.fullmatch("[0-9]+", count) for count in words[::2]):
        raise IllegalAction(text, MALFORMED)
    counts, unnamed = [0] * len(goods), 0
    for count, name in zip(words[::2], words[1::2], strict=True):
        if name in goods:
            counts[goods.index(name)] += int(count)
        elif name == ANY:
            unnamed += int(count)
        else:
            raise IllegalAction(text, NOT_A_GOOD)
    return tuple([(good, count) for good, count in enumerate(counts) if count]), unnamed
