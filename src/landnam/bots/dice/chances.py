"""Each seat's chance of winning a dice game. NumPy is loaded only when this is used."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from landnam.bots.dice.planner import best_of
from landnam.dice.faces import COSTS
from landnam.dice.state import Sheets
from landnam.kernel.action import Action

if TYPE_CHECKING:
    from landnam.bots.dice.outlook import Outlook

_FINE: Final = 1e6
"""Chances are scaled by this before ties are broken, so that a seat far behind still tries."""


def chances(
    s: Sheets, seat: int, actions: Sequence[Action]
) -> tuple[list[float], dict[Action, float]]:
    """Every seat's chance now, and that of `seat` after each of its legal `actions`.

    Nothing is hidden, so all observers get the same list. A shared win counts as a share. A solo
    player wins at any score (DICE-18), so there every chance is 1.
    """
    players = s.ruleset.players
    if s.winners:
        return [(each in s.winners) / len(s.winners) for each in range(players)], {}
    if players == 1:
        return [1.0], dict.fromkeys(actions, 1.0)
    outlook = _outlook(s)
    return outlook.by_seat(), outlook.by_action(actions) if seat == s.active else {}


def likeliest_to_win(s: Sheets, actions: Sequence[Action]) -> Action:
    """The best of the active seat's actions in a race."""
    if any(action.kind in COSTS for action in actions):
        # Building never harms, although now and then the net rates a free road below none.
        actions = [action for action in actions if action.kind != "end"]
    after = _outlook(s).by_action(actions)
    return best_of({action: _FINE * chance for action, chance in after.items()})


def likely_builds(s: Sheets, action: Action) -> dict[str, float]:
    """By kind of piece, and for `joker`: how many the rest of the turn adds, on average."""
    built, used = s.built[s.active], s.used[s.active]
    found = dict.fromkeys([*COSTS, "joker"], 0.0)
    for (now_built, now_used), odds in _outlook(s).endings_after(action).items():
        found["joker"] += odds * (now_used & ~used).bit_count()
        for place in s.sheet.places:
            found[place.kind] += odds * bool(place.bit & now_built & ~built)
    return found


def _outlook(s: Sheets) -> "Outlook":
    from landnam.bots.dice import race, totals
    from landnam.bots.dice.outlook import Outlook

    return Outlook(s, race.shipped().judge if s.sheet.target else totals.judge)
