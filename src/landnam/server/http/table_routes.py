"""The routes of tables, their seats and their records."""

from fastapi import Depends, FastAPI, Request, Response, WebSocket
from fastapi.responses import JSONResponse, StreamingResponse

from landnam.island.maps.source import MAX_BYTES as MAX_MAP_BYTES
from landnam.kernel.event import Json
from landnam.server.http import bodies, guard
from landnam.server.http.backend import Backend
from landnam.server.http.connection import serve_socket
from landnam.server.limits import background
from landnam.server.protocol.fields import MAX_MESSAGE_BYTES
from landnam.server.protocol.lobby import MapReport
from landnam.server.protocol.table import (
    Branch,
    Claim,
    ClaimState,
    Join,
    NewTable,
    Ticket,
    Transfer,
)
from landnam.server.settings import MAX_RECORD_BYTES
from landnam.server.tables import handover, players, review, uploads
from landnam.server.tables.info import table_info

KEY_HEADER = "Landnam-Key"

# In JSON, a line break or a quote takes two bytes.
_MAX_TABLE_BYTES = MAX_MESSAGE_BYTES + 2 * MAX_MAP_BYTES


def add(app: FastAPI, backend: Backend) -> None:
    registry, service = backend.registry, backend.service

    async def check_may_create(request: Request) -> None:
        guard.charge_as_costly()
        guard.check_trusted(request, backend.settings)

    creating = [Depends(check_may_create)]

    @app.post("/api/tables", status_code=201, dependencies=creating)
    async def create_table(request: Request) -> Ticket:
        return await service.create(await bodies.parse(request, NewTable, _MAX_TABLE_BYTES))

    @app.post("/api/maps", dependencies=creating)
    async def check_map(request: Request) -> MapReport:
        """The body is the file itself."""
        data = await bodies.receive(request, MAX_MAP_BYTES)
        return await background.call(lambda: uploads.report(data))

    @app.get("/api/tables/{table_id}")
    async def describe_table(table_id: str) -> Json:
        return table_info(await registry.table(table_id))

    @app.delete("/api/tables/{table_id}", status_code=204)
    async def delete_table(table_id: str, request: Request) -> None:
        await service.delete(table_id, request.headers.get(KEY_HEADER, ""))

    @app.post("/api/tables/{table_id}/seats", status_code=201)
    async def take_seat(table_id: str, request: Request) -> Ticket:
        joining = await bodies.parse(request, Join)
        return await players.join(await registry.table(table_id), joining)

    @app.post("/api/tables/{table_id}/transfers")
    async def move_seat(table_id: str, request: Request) -> Ticket:
        wanted = await bodies.parse(request, Transfer)
        return await handover.transfer(await registry.table(table_id), wanted)

    @app.post("/api/tables/{table_id}/claims")
    async def claim_seat(table_id: str, request: Request) -> ClaimState:
        wanted = await bodies.parse(request, Claim)
        return await handover.claim(await registry.table(table_id), wanted)

    @app.get("/api/tables/{table_id}/review")
    async def review_game(table_id: str) -> Response:
        parts = await review.as_json(await registry.table(table_id))
        return StreamingResponse(parts, media_type="application/json")

    @app.get("/api/tables/{table_id}/review/{step:int}")
    async def review_position(table_id: str, step: int) -> Response:
        game = review.finished(await registry.table(table_id))
        return JSONResponse(await background.run(review.position(game, step)))

    @app.get("/api/tables/{table_id}/record")
    async def download_record(table_id: str) -> Response:
        table = await registry.table(table_id)
        headers = {"Content-Disposition": f'attachment; filename="landnam-{table.id}.jsonl"'}
        lines = review.record_of(review.finished(table), table.seats)
        return StreamingResponse(lines, 200, headers, "application/jsonl")

    @app.post("/api/records", status_code=201, dependencies=creating)
    async def upload_record(request: Request) -> Ticket:
        """The body is the file itself."""
        return await service.upload(lambda: bodies.receive(request, MAX_RECORD_BYTES))

    @app.post("/api/tables/{table_id}/branches", status_code=201, dependencies=creating)
    async def play_on(table_id: str, request: Request) -> Ticket:
        wanted = await bodies.parse(request, Branch)
        return await service.branch(await registry.table(table_id), wanted)

    @app.websocket("/api/tables/{table_id}/socket")
    async def connect(table_id: str, socket: WebSocket) -> None:
        await serve_socket(socket, backend, table_id)
