"""Looking back on a game: its positions, its charts and its record."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from functools import partial

from landnam import audit, catalogue
from landnam.island.base.production import cards_due
from landnam.island.choice import Act
from landnam.island.state import Island
from landnam.kernel import record
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import InvalidRecord
from landnam.kernel.event import Json, whole
from landnam.kernel.game import Game
from landnam.kernel.history import History
from landnam.kernel.replay import retraced
from landnam.server.limits import background, clients
from landnam.server.limits.background import Job
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.protocol.replay import Proof
from landnam.server.storage.store import Seat
from landnam.server.tables.info import table_info
from landnam.server.tables.table import Table

_ODDS = {total: (6 - abs(7 - total)) / 36 for total in range(2, 13)}
_AT_A_TIME = 500
"""So many lines or events are encoded at once. A whole game would keep the event loop waiting."""


def finished(table: Table) -> Game:
    if table.status not in ("over", "uploaded"):
        raise Refusal(refusals.STILL_SECRET)
    return table.game


def at(game: Game, step: int) -> Job[Game]:
    """A step is the start, or one decision with the chance that followed it."""
    movers = game.engine.history.movers
    ends = [*(index for index, seat in enumerate(movers) if seat != NOBODY), len(movers)]
    if not 0 <= step < len(ends):
        raise Refusal(refusals.NO_SUCH_STEP)
    for earlier in retraced(game, ends[step], catalogue.open_game):  # noqa: B007
        yield
    return earlier


def mover_after(game: Game, earlier: Game) -> int | None:
    """The seat that made a game's next decision, from the position of one of its steps."""
    movers, done = game.engine.history.movers, len(earlier.engine.history.movers)
    return movers[done] if done < len(movers) else None


def position(game: Game, step: int) -> Job[Json]:
    earlier = yield from at(game, step)
    mover = mover_after(game, earlier)
    return {
        "views": [earlier.view(seat) for seat in range(game.players)],
        "mover": mover,
        "choices": [] if mover is None else earlier.engine.choices(mover),
    }


async def as_json(table: Table) -> AsyncIterator[bytes]:
    """The JSON of a `Review`, in parts."""
    game = finished(table)
    table.review = table.review or asyncio.create_task(background.run(_json_parts(game)))
    parts = await asyncio.shield(table.review)
    return _in_turns([b'{"table":', _encoded(table_info(table)), *parts])


def header_of(game: Game, seats: Sequence[Seat]) -> Json:
    header = game.engine.header()
    header.pop("names", None)
    return {**header, "names": [seat.name for seat in seats]}


async def record_of(game: Game, seats: Sequence[Seat]) -> AsyncIterator[str]:
    history = game.engine.history
    yield record.text([header_of(game, seats)])
    for start in range(0, len(history.moves), _AT_A_TIME):
        yield await background.call(partial(_lines_from, history, start))
    yield record.text([record.result(game.engine.state, history)])


def _lines_from(history: History, start: int) -> str:
    return record.text(record.moves(history, start, start + _AT_A_TIME))


async def _in_turns(parts: list[bytes]) -> AsyncIterator[bytes]:
    """Each part is compressed on the event loop, so others get to run between them."""
    for part in parts:
        await clients.current().give_way()
        yield part


def _json_parts(game: Game) -> Job[list[bytes]]:
    """All that follows the `table` in the JSON."""
    history = game.engine.history
    facts = yield from _progress_of(game)
    rolls = yield from _rolls(history, game.layout.get("faces", []))
    steps = facts.pop("steps")
    facts |= {"layout": game.layout, "rolls": rolls, **_fairness(game)}
    parts = [b"," + _encoded(facts)[1:-1]]
    for name, items in (("steps", steps), ("events", history.events)):
        parts.append(f',"{name}":['.encode())
        for start in range(0, len(items), _AT_A_TIME):
            some = _encoded([whole(item) for item in items[start : start + _AT_A_TIME]])
            parts.append(b"," * (start > 0) + some[1:-1])
            yield
        parts.append(b"]")
    return [*parts, b"}"]


def _progress_of(game: Game) -> Job[Json]:
    history, seats = game.engine.history, range(game.players)
    s = next(retraced(game, 0, catalogue.open_game)).engine.state.copy()
    points = {0: [s.score(seat) for seat in seats]}
    income = [{"cards": 0, "expected": 0.0} for _ in seats] if isinstance(s, Island) else []
    steps, is_paying = [], False
    for index, (mover, action) in enumerate(zip(history.movers, history.moves, strict=True)):
        turn = s.turn
        if isinstance(s, Island):
            # A roll has paid all that it will by the time that anyone acts freely again.
            is_paying = is_paying and not isinstance(s.decision(), Act)
            for event in history.events_of(index):
                if event["kind"] == "rolled" and mover == NOBODY:
                    is_paying = True
                    _add_expected(s, income)
                elif is_paying and (event["kind"] == "produced" or event.get("cause") == "gold"):
                    income[event["taker"]]["cards"] += event["count"]
        if mover == NOBODY:
            s.land(action)
        else:
            steps.append({"turn": turn, "events": history.first_event_of(index)})
            s.play(mover, action)
        points[turn] = [s.score(seat) for seat in seats]
        yield
    return {
        "steps": [*steps, {"turn": s.turn, "events": len(history.events)}],
        "points": [[scores[seat] for scores in points.values()] for seat in seats],
        "income": income,
    }


def _fairness(game: Game) -> Json:
    try:
        verdict = audit.dice_of(game)
    except InvalidRecord as error:
        # An earlier version may have stored an upload that is refused today.
        return {"dice": audit.forged(error).to_json(), "proof": None}
    proof = game.engine.luck.proof
    shown = proof and {name: proof.get(name) for name in Proof.model_fields}
    return {"dice": verdict.to_json(), "proof": shown}


def _add_expected(s: Island, income: list[Json]) -> None:
    for total, odds in _ODDS.items():
        for own, cards in zip(income, cards_due(s, total), strict=True):
            own["expected"] += odds * cards


def _rolls(history: History, faces: list[str]) -> Job[list[Json]]:
    """By total on an island, and by face in a dice game. Dice that a player set are no luck."""
    seen: Counter[str] = Counter()
    for index, mover in enumerate(history.movers):
        for event in history.events_of(index):
            if event["kind"] == "rolled" and mover == NOBODY:
                seen[str(event["total"])] += 1
            elif event["kind"] == "threw":
                seen += Counter(event["faces"]) - Counter(event["kept"])
        yield
    odds = {face: 1 / len(faces) for face in faces} or {str(n): p for n, p in _ODDS.items()}
    return [
        {"name": name, "count": seen[name], "expected": share * seen.total()}
        for name, share in odds.items()
        if seen
    ]


def _encoded(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
