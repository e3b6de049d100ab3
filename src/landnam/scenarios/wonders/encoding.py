"""The wonders and their requirements, as numbers for learning."""

from typing import Final

from landnam.encoding.additions import Additions
from landnam.encoding.fields import Counts, Field, Keyed, Record, Seats, numbers
from landnam.scenarios.wonders.plans import SITES


def _wonders(to: Additions) -> None:
    legend, wonders = to.legend, to.view["wonders"]

    def wonder(name: str) -> Field:
        return Record({"seat": Seats(legend, name), **numbers(legend, name, "level")})

    to.fields["wonders"] = Keyed(
        "name", {x["name"]: wonder(f"wonder {x['name']}") for x in wonders}
    )
    needs = dict.fromkeys([need for each in wonders for need in each["needs"]])
    to.secrets["wonder_needs"] = Counts(legend, "wonder_needs", needs)
    for kind in SITES:
        if to.standing_at(kind):
            to.add_marker(kind)


PARTS: Final = {"wonders": _wonders}
