"""Checking the map files and records that people upload."""

import io
from collections.abc import Iterator
from itertools import islice

from landnam import audit, catalogue
from landnam.island.maps.source import InvalidMap, decode
from landnam.island.setup import map_file, settings
from landnam.kernel import record
from landnam.kernel.errors import InvalidRecord, Reason, brief
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault, fault_in
from landnam.kernel.game import Game
from landnam.server.limits.background import Job
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import MAX_NAME
from landnam.server.protocol.lobby import FaultInfo, MapReport
from landnam.server.protocol.refusals import Refusal
from landnam.server.settings import MAX_RECORD_BYTES, MAX_RINGS
from landnam.server.storage import past
from landnam.server.storage.store import Seat, TableConfig
from landnam.server.tables import moves, review

_HEADER_VALUES = 50_000
"""Several times as many as the largest board takes."""


def table_of(data: bytes, table_id: str) -> Job[TableConfig]:
    try:
        game = yield from _checked(data)
    except InvalidRecord as error:
        raise Refusal(Reason("invalid_record", str(error)), fault=fault_in(error)) from None
    history, luck = game.engine.history, game.engine.luck
    assert history.setup is not None
    names = history.setup.names or [""] * game.players
    seats = tuple(Seat(_tidy(name) or str(number)) for number, name in enumerate(names, 1))
    header = review.header_of(game, seats)
    packed, size = yield from past.packed(history, len(history.moves))
    # It is given back with every default spelled out, and must then be taken again.
    result = record.result(game.engine.state, history)
    if len(record.text([header])) > record.MAX_LINE:
        raise Refusal(refusals.too_large(record.MAX_LINE))
    if size + len(record.text([header, result])) > MAX_RECORD_BYTES:
        raise Refusal(refusals.too_large(MAX_RECORD_BYTES))
    defaults = {x.name: x.default for x in catalogue.GAMES[header["game"]].options}
    options = {name: x for name, x in header["options"].items() if x != defaults.get(name)}
    map_text = (luck.proof or {}).get("map")
    return TableConfig(
        table_id, seats, [header], options, map_text, uploaded=True, past=packed, past_bytes=size
    )


def _checked(data: bytes) -> Job[Game]:
    replay = catalogue.new_replay()
    for index, (number, line) in enumerate(record.lines_in(io.BufferedReader(io.BytesIO(data)))):
        if index == 0:
            _check_header(number, line)
        game = replay.follow(number, line)
        if moves.excess_rings(game):
            template = (
                "A player's roads and ships close more than {most} rings, "
                "which is the most that a server measures."
            )
            raise InvalidRecord(Fault("many_rings", template, most=MAX_RINGS).on_line(number))
        yield
    game = replay.finish()
    try:
        audit.dice_of(game)
    except InvalidRecord as error:
        raise InvalidRecord(Fault("record_proof", "{detail}", detail=str(error))) from None
    return game


def _check_header(number: int, header: Json) -> None:
    """It is stored and sent on much as it is. Only its names are tidied."""
    values = _values({**header, "names": None}, "")
    for place, value in islice(values, _HEADER_VALUES):
        if isinstance(value, str) and record.NOT_TEXT.search(value):
            raise _bad_header(number, f"{brief(place)} has a character that is not text.")
    if next(values, None):
        raise _bad_header(number, f"The header has more than {_HEADER_VALUES} values.")


def _bad_header(number: int, detail: str) -> InvalidRecord:
    return InvalidRecord(Fault("record_header", "{detail}", detail=detail).on_line(number))


def _values(value: object, place: str) -> Iterator[tuple[str, object]]:
    """Everything within a JSON value, its keys too, each with the keys that lead to it."""
    yield place, value
    if isinstance(value, dict):
        for key, inner in value.items():
            yield place, key
            yield from _values(inner, f"{place}.{key[:24]}" if place else key[:24])
    elif isinstance(value, list):
        for inner in value:
            yield from _values(inner, place)


def _tidy(name: str) -> str:
    """A record's names may be longer than ours, or hold what no database takes."""
    return name.encode(errors="replace").decode().replace("\0", "").strip()[:MAX_NAME]


def details(error: InvalidMap) -> list[FaultInfo]:
    return [FaultInfo(**each.to_json()) for each in error.faults if isinstance(each, Fault)]


def report(data: bytes) -> MapReport:
    try:
        text = decode(data)
        plan = map_file.parse(text)
    except InvalidMap as error:
        faults = [str(each) for each in error.faults]
        return MapReport(
            faults=faults, details=details(error), text="", name="", players=[], rules={}
        )
    return MapReport(
        faults=[],
        text=text,
        name=plan.name,
        players=list(plan.players),
        rules=settings.settle(plan.rules, plan.players[-1]),
        fixed={str(count): map_file.fixed_options(plan, count) for count in plan.players},
        barred=map_file.barred_values(plan),
    )
