"""The lines, their goals and the fleet, as numbers for learning."""

from typing import Final

from landnam.encoding.additions import Additions
from landnam.encoding.fields import BySeat, Counts, Field, Record, Seats, numbers


def _campaigns(to: Additions) -> None:
    legend = to.legend

    def campaign(name: str) -> Field:
        return Record(numbers(legend, name, "ships"))

    def owner(name: str) -> dict[str, Field]:
        return {"seat": Seats(legend, name)}

    to.fields["campaigns"] = BySeat(legend, "line", campaign)
    for kind in ("beachhead", "fortress"):
        to.add_pieces(kind, to.standing_at(kind), owner)
    if "fleet" in to.view:
        to.fields["fleet"] = Counts(legend, "fleet", to.rules.graph.hex_names, True)


PARTS: Final = {"campaigns": _campaigns}
ASKS: Final = ("fleet",)
