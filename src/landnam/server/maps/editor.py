"""What the page's editor asks of the server. None of it is stored."""

from pathlib import Path

from landnam.editing import parts
from landnam.editing.draft import Draft, Hex, as_dealt, draft_of
from landnam.editing.writing import Written, write
from landnam.island.maps.source import InvalidMap, decode
from landnam.island.setup import map_file
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.fault import fault_in
from landnam.server.protocol import refusals
from landnam.server.protocol.maps import MapEdit, MapFile, MapTrial, WrittenMap
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import TableConfig
from landnam.server.tables import dealing, uploads


def opened(data: bytes) -> Json:
    """The JSON of an `OpenedMap`."""
    text = ""
    try:
        text = decode(data)
        return {"text": text, "draft": draft_of(text).to_json(), "faults": []}
    except InvalidMap as error:
        faults = [each.model_dump() for each in uploads.details(error)]
        return {"text": text, "draft": None, "faults": faults}


def written(edit: MapEdit) -> Written:
    try:
        return write(edit.original, _draft(edit))
    except InvalidMap as error:
        raise Refusal(Reason("invalid_options", str(error)), fault=fault_in(error)) from None


def checked(edit: MapEdit) -> WrittenMap:
    text, points = written(edit)
    report = uploads.report(text.encode())
    blamed = {place for fault in report.details for place in fault.places}
    points = {name: x for name, x in points.items() if name.isalnum() or name in blamed}
    return WrittenMap(text=text, report=report, points=points)


def dealt(trial: MapTrial) -> Json:
    """The JSON of a `MapDraft`."""
    text, points = written(trial)
    game = dealing.trial("base", trial.players, {}, text)
    return as_dealt(_draft(trial), game.engine.header()["board"], points).to_json()


def shipped(name: str) -> MapFile:
    if name not in parts.shipped_boards():
        raise Refusal(refusals.NO_MAP)
    return _file(Path(parts.shipped_boards()[name][1]).read_text("utf-8"))


def of_table(config: TableConfig) -> MapFile | None:
    if config.map is not None:
        return _file(config.map)
    header = config.opening[0]
    path = parts.shipped_path(header["game"], len(config.seats), header["options"])
    # An uploaded record has only its dealt board, which may be from a map that is unknown here.
    if path is None or map_file.shipped(path).name != header["board"]["name"]:
        return None
    return _file(Path(path).read_text("utf-8"))


def _file(text: str) -> MapFile:
    plan = map_file.sketch(text)
    return MapFile(name=plan.name if plan else "", story=plan.story if plan else "", text=text)


def _draft(edit: MapEdit) -> Draft:
    return Draft([Hex(**each.model_dump()) for each in edit.draft.hexes], edit.draft.data)
