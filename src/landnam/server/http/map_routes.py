"""The routes of kept maps, and of the editor."""

from typing import Annotated

from fastapi import Depends, FastAPI, Path, Request, Response
from fastapi.responses import JSONResponse

from landnam.editing.parts import parts
from landnam.island.maps.source import MAX_BYTES
from landnam.server.http import access, bodies
from landnam.server.http.access import COSTLY, Person
from landnam.server.http.backend import Backend
from landnam.server.limits import background
from landnam.server.maps import editor
from landnam.server.protocol.maps import (
    KeptMap,
    MapEdit,
    MapFile,
    MapList,
    MapTrial,
    NewPlaytest,
    SaveMap,
    ShareMap,
    WrittenMap,
)

MapId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{24,64}$")]
"""It is long, since whoever has it may read the map."""
_MAX_EDIT_BYTES = 5 * MAX_BYTES


def add(app: FastAPI, backend: Backend) -> None:
    kept = backend.maps

    async def check_may_design(request: Request) -> None:
        await access.check_may_design(request, backend)

    designing = [Depends(check_may_design)]

    @app.get("/api/me/maps")
    async def list_maps(person: Person) -> MapList:
        return await kept.listed(person)

    @app.get("/api/maps/{map_id}")
    async def show_map(map_id: MapId, request: Request) -> KeptMap:
        return await kept.get(map_id, access.person_of(request))

    @app.put("/api/maps/{map_id}", status_code=204, dependencies=designing)
    async def save_map(map_id: MapId, person: Person, request: Request) -> None:
        await kept.save(map_id, person, await bodies.parse(request, SaveMap, _MAX_EDIT_BYTES))

    @app.patch("/api/maps/{map_id}", status_code=204, dependencies=COSTLY)
    async def share_map(map_id: MapId, person: Person, request: Request) -> None:
        await kept.share(map_id, person, (await bodies.parse(request, ShareMap)).club)

    @app.delete("/api/maps/{map_id}", status_code=204, dependencies=COSTLY)
    async def delete_map(map_id: MapId, person: Person) -> None:
        await kept.delete(map_id, person)

    @app.get("/api/editor")
    async def list_parts() -> Response:
        return JSONResponse(await background.call(parts))

    @app.get("/api/editor/boards/{name}")
    async def show_board(name: str) -> MapFile:
        return await background.call(lambda: editor.shipped(name))

    @app.post("/api/editor/drafts", dependencies=COSTLY)
    async def open_map(request: Request) -> Response:
        """The body is the file itself."""
        data = await bodies.receive(request, MAX_BYTES)
        return JSONResponse(await background.call(lambda: editor.opened(data)))

    @app.post("/api/editor/files", dependencies=designing)
    async def write_map(request: Request) -> WrittenMap:
        edit = await bodies.parse(request, MapEdit, _MAX_EDIT_BYTES)
        return await background.call(lambda: editor.checked(edit))

    @app.post("/api/editor/deals", dependencies=[*designing, *COSTLY])
    async def deal_map(request: Request) -> Response:
        trial = await bodies.parse(request, MapTrial, _MAX_EDIT_BYTES)
        return JSONResponse(await background.call(lambda: editor.dealt(trial)))

    @app.post("/api/editor/tests", dependencies=designing)
    async def test_map(request: Request) -> Response:
        wanted = await bodies.parse(request, NewPlaytest, _MAX_EDIT_BYTES)
        return JSONResponse(await backend.playtests.go_on(wanted))
