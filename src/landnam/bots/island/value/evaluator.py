from landnam.island.state import Island
from landnam.kernel.action import Action


class Evaluator:
    """Says how good a position is for one seat, in about as many units as victory points."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def value(self, s: Island) -> float:
        raise NotImplementedError

    def mean(self, values: list[float], weights: list[int]) -> float:
        """The value of a draw, given those of its outcomes."""
        total = 0.0
        for value, weight in zip(values, weights, strict=True):
            total += weight * value
        return total / sum(weights)

    def promising(self, s: Island, actions: list[Action]) -> list[Action]:
        """The actions that are worth trying."""
        return actions

    def hand_values(self, s: Island, seat: int, hands: list[list[int]]) -> list[float]:
        """What each of several hands would be worth to a seat. `s` is always the present."""
        raise NotImplementedError

    def threat(self, s: Island, rival: int) -> float:
        """The share of a rival's gain that is this seat's loss. `s` is always the present."""
        raise NotImplementedError

    def planning_for(self, s: Island, seat: int) -> "Evaluator":
        """One with which to plan the turn of any seat."""
        raise NotImplementedError
