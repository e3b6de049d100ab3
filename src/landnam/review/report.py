"""The review of a game as JSON. docs/review.md explains each field."""

import math
from collections.abc import Sequence
from statistics import fmean

from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.review.fortunes import Fortunes, fortunes
from landnam.review.verdicts import Verdict, verdicts

DIGITS = 4
REPEATED_WITHIN = 2
"""In rounds."""
SLACK = 0.25
"""A move that loses so many points is accurate to 1 / e."""


def review(game: Game) -> Json:
    return report(fortunes(game), [verdict for verdict in verdicts(game) if verdict])


def graph(told: Fortunes) -> list[list[float]]:
    return [[round(chance, DIGITS) for chance in by_seat] for by_seat in told.chances]


def report(told: Fortunes, judged: Sequence[Verdict]) -> Json:
    players = len(told.chances[0])
    mistakes = _without_repeats([found for x in judged if (found := _mistake(x))], players)
    seats = [_summary(told, seat, judged, mistakes) for seat in range(players)]
    return {"win_chances": graph(told), "mistakes": mistakes, "seats": seats}


def _without_repeats(mistakes: list[Json], players: int) -> list[Json]:
    """A purchase that is put off turn after turn is one mistake, at the costliest of them."""
    runs: list[list[Json]] = []
    latest: dict[tuple[int, str], list[Json]] = {}
    for each in mistakes:
        put_off = each["seat"], each["then"] or each["better"]
        run = latest.get(put_off)
        if each["played"] != "end":
            runs.append([each])
        elif run and each["turn"] - run[-1]["turn"] <= REPEATED_WITHIN * players:
            run.append(each)
        else:
            latest[put_off] = [each]
            runs.append(latest[put_off])
    kept = [max(run, key=lambda mistake: mistake["cost"]) for run in runs]
    return sorted(kept, key=lambda mistake: mistake["move"])


def _mistake(verdict: Verdict) -> Json | None:
    mistake = verdict.mistake
    return mistake and {
        "move": verdict.move,
        "turn": verdict.turn,
        "seat": verdict.seat,
        "played": verdict.played.text,
        "better": mistake.better.text,
        "then": mistake.follow_up and mistake.follow_up.text,
        "cost": round(mistake.cost, DIGITS),
        "reasons": [why.to_json() for why in mistake.reasons],
    }


def _summary(told: Fortunes, seat: int, judged: Sequence[Verdict], mistakes: list[Json]) -> Json:
    changes = {cause: by_seat[seat] for cause, by_seat in told.causes.items()}
    changes["decisions"] = 0.0
    for mistake in [each for each in mistakes if each["seat"] == seat]:
        changes["decisions"] -= mistake["cost"]
        # A poor discard is not the seven's doing, nor a poor deal that of trading.
        if cause := told.cause_by_move.get(mistake["move"]):
            changes[cause] += mistake["cost"]
    changes["rest"] = told.chances[-1][seat] - told.chances[0][seat] - sum(changes.values())
    accuracy = fmean([math.exp(-x.loss / SLACK) for x in judged if x.seat == seat] or [1.0])
    return {
        "accuracy": round(accuracy, DIGITS),
        "changes": {cause: round(change, DIGITS) for cause, change in changes.items()},
    }
