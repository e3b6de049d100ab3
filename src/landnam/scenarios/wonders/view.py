"""What the Wonders add to a view. Their sites are among its pieces, and belong to nobody."""

from typing_extensions import TypedDict

from landnam.island.view import Secrets, View
from landnam.kernel.event_types import Cards


class Wonder(TypedDict):
    name: str
    needs: dict[str, int]
    """The least that a claim takes: of cities, points, route, harbour_cities or a kind of site."""
    cost: Cards
    """Of each level."""
    seat: int | None
    """Who has claimed it."""
    level: int


class ViewWithWonders(View):
    wonders: list[Wonder]


class SecretsWithWonders(Secrets):
    wonder_needs: dict[str, int]
    """How much the seat has of each thing that a wonder needs. Its hidden points count."""
