"""Checking the map files and records that people upload."""

from landnam import audit, catalogue
from landnam.island.maps.source import InvalidMap, decode
from landnam.island.rules import map_file, settings
from landnam.kernel import backstage, record
from landnam.kernel.errors import InvalidRecord, Reason
from landnam.kernel.replay import replay
from landnam.server.protocol import MAX_NAME, MapReport
from landnam.server.refusals import Refusal
from landnam.server.store import Seat, Terms

MAX_RECORD_BYTES = 4 * 1024 * 1024


def table_of(data: bytes, table_id: str) -> Terms:
    try:
        game = replay(record.lines_in(data), catalogue.open_game)
        audit.dice_of(game)
    except InvalidRecord as error:
        raise Refusal(Reason("invalid_record", str(error))) from None
    *lines, _ = backstage.whole_record(game)
    header = lines[0]
    names = header.get("names") or [""] * game.players
    seats = tuple(Seat(_tidy(name) or str(number)) for number, name in enumerate(names, 1))
    defaults = {x.name: x.default for x in catalogue.GAMES[header["game"]].options}
    options = {name: x for name, x in header["options"].items() if x != defaults.get(name)}
    map_text = (backstage.luck(game).proof or {}).get("map")
    return Terms(table_id, seats, lines, options, map_text, uploaded=True)


def _tidy(name: str) -> str:
    """A record's names may be longer than ours, or hold what no database takes."""
    return name.encode(errors="replace").decode().replace("\0", "").strip()[:MAX_NAME]


def report(data: bytes) -> MapReport:
    try:
        text = decode(data)
        plan = map_file.parse(text)
    except InvalidMap as error:
        return MapReport(faults=list(error.faults), text="", name="", players=[], rules={})
    rules = settings.settle(plan.rules, plan.players[-1])
    return MapReport(faults=[], text=text, name=plan.name, players=list(plan.players), rules=rules)
