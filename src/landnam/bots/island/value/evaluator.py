from landnam.island.state import Island
from landnam.kernel.action import Action


class Evaluator:
    """Says how good a position is for one seat, in about as many units as victory points."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def value(self, s: Island) -> float:
        raise NotImplementedError

    def promising(self, s: Island, actions: list[Action]) -> list[Action]:
        """The actions that are worth trying."""
        return actions
