"""The web application: the routes of the server itself, and where the others are added."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.requests import HTTPConnection
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from landnam import catalogue
from landnam.kernel.event import Json
from landnam.server.http import (
    access,
    guard,
    guests,
    map_routes,
    page_files,
    people_routes,
    push_routes,
    table_routes,
)
from landnam.server.http.backend import Backend
from landnam.server.http.page_files import PAGE, PageFiles
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.push.sender import Transport
from landnam.server.settings import Settings

_PAGES = (
    "/",
    "/me",
    "/c/{club_id}",
    "/m/{map_id}",
    "/t/{table_id}",
    "/t/{table_id}/screen",
    "/t/{table_id}/replay",
)


def create_app(
    settings: Settings,
    *,
    address: str | None = None,
    seeds: Iterator[int] | None = None,
    push_transport: Transport | None = None,
) -> FastAPI:
    """For tests, `seeds` makes the dice repeatable, and `push_transport` takes every notice."""
    backend = Backend(settings, seeds, push_transport)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await backend.open()
        yield
        await backend.close()

    async def check_person(connection: HTTPConnection) -> None:
        # A socket gives nothing to a person, and a replaced secret opens no seat there.
        if isinstance(connection, Request):
            await access.check_not_retired(connection, backend)

    app = FastAPI(lifespan=lifespan, openapi_url=None, dependencies=[Depends(check_person)])
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(guard.Guard, settings)

    @app.exception_handler(Refusal)
    async def refuse(request: Request, refusal: Refusal) -> Response:
        return guard.answer(refusal)

    @app.exception_handler(RequestValidationError)
    async def refuse_query(request: Request, error: RequestValidationError) -> Response:
        return guard.answer(refusals.malformed(error))

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Json:
        return {"status": "ok"}

    @app.get("/metrics")
    async def measure(request: Request) -> Response:
        if guests.is_guest(request, settings):
            raise HTTPException(404)
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    @app.get("/api/catalogue")
    async def games(request: Request) -> Json:
        entries = [entry.to_json() for entry in catalogue.by_group()]
        return {
            "games": entries,
            "bots": backend.workers.bots,
            "address": address,
            "public_url": settings.public_url,
            "tunnel": settings.tunnel and ("open" if settings.tunnel.is_open else "closed"),
            **await access.rights(request, backend),
        }

    table_routes.add(app, backend)
    people_routes.add(app, backend)
    map_routes.add(app, backend)
    push_routes.add(app, backend)

    for path in _PAGES:
        app.add_api_route(path, page_files.index, methods=["GET", "HEAD"])

    if PAGE.exists():
        app.mount("/", PageFiles(directory=PAGE))
    return app
