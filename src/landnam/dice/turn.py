"""A turn: up to three rolls, then jokers, gold and building in any order."""

from collections.abc import Sequence
from itertools import product
from typing import Final

from landnam.dice.actions import turning
from landnam.dice.events import GoldTraded, JokerUsed, Threw, TurnScored
from landnam.dice.faces import COSTS, DICE_IN_BOX, FACES, GOLD, HANDFULS, ROLLS
from landnam.dice.sheet import Place
from landnam.dice.state import Sheets
from landnam.kernel import errors, prompt
from landnam.kernel.action import Action
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.event_types import TurnBegan
from landnam.kernel.standstill import ends_in_standstill
from landnam.kernel.step import Chance, Decision, Step

ROLL_FIRST: Final = Reason("roll_first", "Roll the dice first.")
ROLLED: Final = Reason("choose_dice", "You have rolled. Name the dice to roll again.")
NO_ROLLS: Final = Reason("no_rolls_left", "Your rolling is over for this turn.")
NOT_SHOWN: Final = Reason("not_on_dice", "The dice do not show that.")
NO_JOKER: Final = Reason("no_joker", "You have no such joker ready.")
NO_GOLD: Final = Reason("two_gold", "That takes two gold.")
NO_PLACE: Final = Reason("no_open_place", "Your sheet has no place open for one.")
_EVEN: Final = [1] * len(FACES)


class NextTurn(Step[Sheets]):
    def run(self, s: Sheets) -> None:
        players = s.ruleset.players
        if s.turn and s.turn == s.sheet.turns * players:
            s.finish_on_points()
            return
        if s.sheet.target and s.turn % players == 0 and ends_in_standstill(s, 0, s.sheet.target):
            return
        s.active = s.turn % players
        s.turn += 1
        s.tracks[s.active].append(0)
        s.rolls[0] = ROLLS
        for row in (s.dice, s.kept, s.spent):
            row[:] = [0] * len(FACES)
        s.tell(TurnBegan(kind="turn_began", seat=s.active, turn=s.turn))
        s.push(Play(False), NextTurn())


def dice_in_turn(s: Sheets) -> int:
    """PLUS-2."""
    opening = s.sheet.opening_dice
    return opening[s.turn - 1] if s.turn <= len(opening) else DICE_IN_BOX


class Throw(Chance[Sheets]):
    """One die at a time, so that there are only six outcomes."""

    def __init__(self, left: int) -> None:
        self.left = left

    def outcomes(self, s: Sheets) -> tuple[Sequence[Action], list[int]]:
        return s.moves.faces, _EVEN

    def land(self, s: Sheets, outcome: Action) -> None:
        s.dice[outcome.a] += 1
        if self.left > 1:
            s.push(Throw(self.left - 1))
        else:
            named = s.ruleset.named
            number = ROLLS - s.rolls[0]
            s.tell(
                Threw(
                    kind="threw",
                    seat=s.active,
                    roll=number,
                    faces=named(s.dice),
                    kept=named(s.kept),
                )
            )


class Play(Decision[Sheets]):
    def __init__(self, has_built: bool) -> None:
        self.has_built = has_built

    def waiting_for(self, s: Sheets) -> tuple[int, ...]:
        return (s.active,)

    def ask(self, s: Sheets) -> tuple[str, Json]:
        left = s.rolls[0]
        return "roll" if left == ROLLS else "reroll" if left else "build", {"rolls": left}

    def options(self, s: Sheets, seat: int) -> list[Action]:
        moves = s.moves
        if seat != s.active:
            return []
        if s.rolls[0] == ROLLS:
            return [moves.roll]
        places = s.sheet.open_places(s.built[seat])
        found = [moves.builds[place.name] for place in places if _shows(s, COSTS[place.kind])]
        if s.dice[GOLD] >= 2:
            found += moves.gold
        for joker in s.sheet.ready_jokers(s.built[seat], s.used[seat]):
            found += [action for action in moves.jokers[joker.name] if s.dice[turning(action.b)[0]]]
        if s.rolls[0]:
            handfuls = list(product(*[range(count + 1) for count in s.dice]))
            found += [moves.rerolls[handful] for handful in handfuls[1:]]
        return [*found, moves.end]

    def play(self, s: Sheets, seat: int, action: Action) -> None:
        kind = action.kind
        if kind in ("roll", "reroll"):
            thrown = HANDFULS[action.a]
            s.dice[:] = s.kept[:] = [held - n for held, n in zip(s.dice, thrown, strict=True)]
            s.rolls[0] -= 1
            s.push(Throw(sum(thrown) or dice_in_turn(s)), self)
            return
        s.rolls[0] = 0  # DICE-7
        s.kept[:] = [0] * len(FACES)
        if kind == "end":
            if not self.has_built:
                s.tracks[seat][-1] = s.sheet.empty_turn
            s.tell(
                TurnScored(
                    kind="turn_scored", seat=seat, points=s.tracks[seat][-1], built=self.has_built
                )
            )
            return
        if kind == "gold":
            _turn_die(s, GOLD, action.a)
            s.dice[GOLD] -= 1
            s.spent[GOLD] += 1
            s.tell(GoldTraded(kind="gold_traded", seat=seat, good=FACES[action.a]))
        elif kind == "joker":
            joker, (old, new) = s.sheet.jokers[action.a], turning(action.b)
            s.used[seat] |= joker.bit
            _turn_die(s, old, new)
            s.tell(
                JokerUsed(
                    kind="joker_used", seat=seat, joker=joker.name, was=FACES[old], good=FACES[new]
                )
            )
        else:
            _buy(s, seat, s.sheet.places[action.a])
        s.push(Play(self.has_built or kind in COSTS))

    def refusal(self, s: Sheets, seat: int, action: Action) -> Reason:
        kind = action.kind
        if seat == s.active and s.rolls[0] < ROLLS:
            if kind in COSTS:
                return s.sheet.obstacle(s.built[seat], s.sheet.places[action.a]) or NOT_SHOWN
            ready = s.sheet.ready_jokers(s.built[seat], s.used[seat])
            if kind == "joker" and s.sheet.jokers[action.a] not in ready:
                return NO_JOKER
        return self._closed(s, seat, kind)

    def _closed(self, s: Sheets, seat: int, kind: str) -> Reason:
        """Why there is no action of a kind."""
        if seat != s.active:
            return errors.NOT_YOUR_MOVE
        if s.rolls[0] == ROLLS:
            return ROLL_FIRST
        if kind in ("roll", "reroll") and not s.rolls[0]:
            return NO_ROLLS
        if kind in COSTS and all(p.kind != kind for p in s.sheet.open_places(s.built[seat])):
            return NO_PLACE
        if kind == "joker" and not s.sheet.ready_jokers(s.built[seat], s.used[seat]):
            return NO_JOKER
        return {"roll": ROLLED, "gold": NO_GOLD, "die": errors.NO_CHANCE}.get(kind, NOT_SHOWN)

    def prompts(self, s: Sheets, seat: int) -> list[Json]:
        options = self.options(s, seat)
        widgets = {"roll": "button", "reroll": "dice", "gold": "options", "joker": "options"}
        return [
            prompt.listing(
                kind,
                widget,
                [_pick(s, action) for action in options if action.kind == kind],
                self._closed(s, seat, kind),
                s.ruleset.named(COSTS[kind]) if kind in COSTS else None,
            )
            for kind, widget in {
                **widgets,
                **dict.fromkeys(COSTS, "board"),
                "end": "button",
            }.items()
        ]


def _shows(s: Sheets, cost: Sequence[int]) -> bool:
    return all(held >= count for held, count in zip(s.dice, cost, strict=True))


def _turn_die(s: Sheets, old: int, new: int) -> None:
    s.dice[old] -= 1
    s.dice[new] += 1


def _buy(s: Sheets, seat: int, place: Place) -> None:
    for face, count in enumerate(COSTS[place.kind]):
        s.dice[face] -= count
        s.spent[face] += count
    s.build(seat, place)


def _pick(s: Sheets, action: Action) -> Json:
    if action.kind == "reroll":
        return {"action": action.text, "give": s.ruleset.named(HANDFULS[action.a])}
    if action.kind == "joker":
        old, new = turning(action.b)
        name = s.sheet.jokers[action.a].name
        return {
            "action": action.text,
            "target": name,
            "give": {FACES[old]: 1},
            "get": {FACES[new]: 1},
        }
    return prompt.pick(action)
