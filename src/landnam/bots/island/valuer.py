from landnam.island.state import Island
from landnam.kernel.action import Action


class Valuer:
    """Says how good a position is for one seat, in about as many units as victory points."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def value(self, s: Island) -> float:
        raise NotImplementedError

    def promising(self, s: Island, actions: list[Action]) -> list[Action]:
        """Those that are worth trying."""
        return actions
