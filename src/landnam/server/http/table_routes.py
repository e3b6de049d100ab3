"""The routes of tables, their seats and their records."""

from functools import partial

from fastapi import Depends, FastAPI, Request, Response, WebSocket
from fastapi.responses import JSONResponse, StreamingResponse

from landnam.island.maps.source import MAX_BYTES as MAX_MAP_BYTES
from landnam.kernel.event import Json
from landnam.server.http import access, bodies
from landnam.server.http.backend import Backend
from landnam.server.http.connection import serve_socket
from landnam.server.limits import background
from landnam.server.maps import editor
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import MAX_MESSAGE_BYTES
from landnam.server.protocol.lobby import MapReport
from landnam.server.protocol.maps import MapFile
from landnam.server.protocol.table import (
    Branch,
    Claim,
    ClaimState,
    Join,
    NewTable,
    SeatPlan,
    Ticket,
    Transfer,
)
from landnam.server.settings import MAX_RECORD_BYTES
from landnam.server.tables import handover, players, review, uploads, waiting_room
from landnam.server.tables.info import table_info
from landnam.server.tables.seating import Visitor
from landnam.server.tables.table import Table

KEY_HEADER = "Landnam-Key"

# In JSON, a line break or a quote takes two bytes.
_MAX_TABLE_BYTES = MAX_MESSAGE_BYTES + 2 * MAX_MAP_BYTES


def add(app: FastAPI, backend: Backend) -> None:
    registry, service = backend.registry, backend.service

    async def check_may_create(request: Request) -> None:
        await access.check_may_create(request, backend)

    creating = [Depends(check_may_create)]

    async def enter(request: Request) -> tuple[Table, Visitor]:
        """Every route of a table comes this way, since a club's tables are for its members."""
        person = access.person_of(request)
        table = await registry.table(request.path_params["table_id"])
        return table, await service.admit(table.config.club, person)

    async def maker_of(plan: SeatPlan, request: Request) -> Visitor:
        return await service.admit(plan.club, access.person_of(request), refusals.NO_CLUB)

    @app.post("/api/tables", status_code=201, dependencies=creating)
    async def create_table(request: Request) -> Ticket:
        wanted = await bodies.parse(request, NewTable, _MAX_TABLE_BYTES)
        return await service.create(wanted, await maker_of(wanted, request))

    @app.post("/api/maps", dependencies=creating)
    async def check_map(request: Request) -> MapReport:
        """The body is the file itself."""
        data = await bodies.receive(request, MAX_MAP_BYTES)
        return await background.call(lambda: uploads.report(data))

    @app.get("/api/tables/{table_id}")
    async def describe_table(request: Request) -> Json:
        table, _ = await enter(request)
        return table_info(table)

    @app.delete("/api/tables/{table_id}", status_code=204)
    async def delete_table(table_id: str, request: Request) -> None:
        key = request.headers.get(KEY_HEADER, "")
        await service.delete(table_id, key, access.person_of(request))

    @app.get("/api/tables/{table_id}/preview")
    async def preview_board(request: Request) -> Response:
        table, _ = await enter(request)
        return JSONResponse(await waiting_room.preview(table))

    @app.get("/api/tables/{table_id}/map")
    async def show_map_of_table(request: Request) -> MapFile | None:
        table, _ = await enter(request)
        return await background.call(partial(editor.of_table, table.config))

    @app.post("/api/tables/{table_id}/seats", status_code=201)
    async def take_seat(request: Request) -> Ticket:
        joining = await bodies.parse(request, Join)
        table, who = await enter(request)
        return await players.join(table, joining, who)

    @app.post("/api/tables/{table_id}/transfers")
    async def move_seat(request: Request) -> Ticket:
        wanted = await bodies.parse(request, Transfer)
        table, who = await enter(request)
        return await handover.transfer(table, wanted, who)

    @app.post("/api/tables/{table_id}/claims")
    async def claim_seat(request: Request) -> ClaimState:
        wanted = await bodies.parse(request, Claim)
        table, who = await enter(request)
        return await handover.claim(table, wanted, who)

    @app.get("/api/tables/{table_id}/review")
    async def review_game(request: Request) -> Response:
        table, _ = await enter(request)
        return StreamingResponse(await review.as_json(table), media_type="application/json")

    @app.get("/api/tables/{table_id}/review/{step:int}")
    async def review_position(step: int, request: Request) -> Response:
        table, _ = await enter(request)
        return JSONResponse(await background.run(review.position(review.finished(table), step)))

    @app.get("/api/tables/{table_id}/review/{step:int}/hint")
    async def hint_at_position(step: int, request: Request) -> Response:
        table, _ = await enter(request)
        return JSONResponse(await backend.analyst.hint_at(table, step))

    @app.get("/api/tables/{table_id}/analysis")
    async def analyse_game(request: Request) -> Response:
        table, _ = await enter(request)
        return Response(await backend.analyst.so_far(table), media_type="application/json")

    @app.get("/api/tables/{table_id}/record")
    async def download_record(request: Request) -> Response:
        table, _ = await enter(request)
        headers = {"Content-Disposition": f'attachment; filename="landnam-{table.id}.jsonl"'}
        lines = review.record_of(review.finished(table), table.seats)
        return StreamingResponse(lines, 200, headers, "application/jsonl")

    @app.post("/api/records", status_code=201, dependencies=creating)
    async def upload_record(request: Request) -> Ticket:
        """The body is the file itself."""
        receive = partial(bodies.receive, request, MAX_RECORD_BYTES)
        return await service.upload(receive, backend.importer.as_record)

    @app.post("/api/tables/{table_id}/branches", status_code=201, dependencies=creating)
    async def play_on(request: Request) -> Ticket:
        wanted = await bodies.parse(request, Branch)
        table, _ = await enter(request)
        return await service.branch(table, wanted, await maker_of(wanted, request))

    @app.websocket("/api/tables/{table_id}/socket")
    async def connect(table_id: str, socket: WebSocket) -> None:
        await serve_socket(socket, backend, table_id)
