"""Looking back on a game: its positions, its charts and its record."""

import asyncio
from collections import Counter
from functools import lru_cache

from landnam import audit, catalogue
from landnam.island.rules.base.production import cards_due
from landnam.island.state import Island
from landnam.kernel import backstage
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json, whole
from landnam.kernel.game import Game
from landnam.kernel.replay import rewound
from landnam.server import refusals
from landnam.server.refusals import Refusal
from landnam.server.table import Table

_ODDS = {total: (6 - abs(7 - total)) / 36 for total in range(2, 13)}


class Review:
    def __init__(self, game: Game) -> None:
        self._game = game
        history = backstage.history(game)
        deciding = [index for index, seat in enumerate(history.movers) if seat != NOBODY]
        self._ends = [*deciding, len(history.moves)]
        """For each step: how many actions and outcomes there have been."""

    def at(self, step: int) -> Game:
        if not 0 <= step < len(self._ends):
            raise Refusal(refusals.NO_SUCH_STEP)
        return rewound(self._game, self._ends[step], catalogue.open_game)

    def position(self, step: int) -> Json:
        game = self.at(step)
        return {"views": [game.view(seat) for seat in range(game.players)]}

    def story(self) -> Json:
        game, history = self._game, backstage.history(self._game)
        s = backstage.state(rewound(game.copy(manual_chance=True), 0, catalogue.open_game)).copy()
        seats, ends = range(game.players), set(self._ends)
        points = {0: [s.score(seat) for seat in seats]}
        income = [{"cards": 0, "expected": 0.0} for _ in seats] if isinstance(s, Island) else []
        moves = range(len(history.moves))
        told = len(history.events) - sum(len(history.events_of(index)) for index in moves)
        steps = []
        for index, (mover, action) in enumerate(zip(history.movers, history.moves, strict=True)):
            if index in ends:
                steps.append({"turn": s.turn, "events": told})
            turn, events = s.turn, history.events_of(index)
            for event in events:
                if event["kind"] == "rolled" and isinstance(s, Island):
                    _count_income(s, event["total"], income)
            if mover == NOBODY:
                s.land(action)
            else:
                s.play(mover, action)
            told += len(events)
            points[turn] = [s.score(seat) for seat in seats]
        return {
            "layout": game.layout,
            "events": [whole(event) for event in history.events],
            "steps": [*steps, {"turn": s.turn, "events": told}],
            "points": [[scores[seat] for scores in points.values()] for seat in seats],
            "rolls": _rolls(history.events, game.layout.get("faces", [])),
            "income": income,
            "dice": audit.dice_of(game).to_json(),
            "proof": (proof := backstage.luck(game).proof)
            and {name: proof[name] for name in ("commitment", "secret", "salts")},
        }


def finished(table: Table) -> Game:
    if table.status not in ("over", "uploaded"):
        raise Refusal(refusals.STILL_SECRET)
    return table.game


async def story(table: Table) -> Json:
    return {"table": table.info(), **await asyncio.to_thread(_story, finished(table))}


def record_of(table: Table) -> list[Json]:
    header, *lines = backstage.whole_record(finished(table))
    header.pop("names", None)
    return [{**header, "names": [seat.name for seat in table.seats]}, *lines]


@lru_cache(maxsize=8)
def _story(game: Game) -> Json:
    """Everyone at a table asks for it at the same moment."""
    return Review(game).story()


def _count_income(s: Island, rolled: int, income: list[Json]) -> None:
    for total, odds in _ODDS.items():
        for own, cards in zip(income, cards_due(s, total), strict=True):
            own["expected"] += odds * cards
            own["cards"] += cards * (total == rolled)


def _rolls(events: list[Json], faces: list[str]) -> list[Json]:
    """By total on an island, and by face in a dice game."""
    seen: Counter[str] = Counter()
    for event in events:
        if event["kind"] == "rolled":
            seen[str(event["total"])] += 1
        elif event["kind"] == "threw":
            seen += Counter(event["faces"]) - Counter(event["kept"])
    odds = {face: 1 / len(faces) for face in faces} or {str(n): p for n, p in _ODDS.items()}
    return [
        {"name": name, "count": seen[name], "expected": share * seen.total()}
        for name, share in odds.items()
        if seen
    ]
