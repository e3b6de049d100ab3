"""The villages, as numbers for learning."""

from typing import Final

from landnam.encoding.additions import Additions
from landnam.encoding.fields import Field, Record, Seats, numbers


def _villages(to: Additions) -> None:
    def village(name: str) -> dict[str, Field]:
        fields = numbers(to.legend, name, "number", "cloth")
        fields["partners"] = Seats(to.legend, f"{name} partner")
        return fields

    to.add_pieces("village", to.standing_at("village"), village)
    to.fields["villages"] = Record(numbers(to.legend, "villages", "empty", "limit"))


PARTS: Final = {"villages": _villages}
ASKS: Final = ("pick_loot",)
