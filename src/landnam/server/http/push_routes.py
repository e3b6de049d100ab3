"""The routes by which a browser turns its notices on and off."""

from fastapi import FastAPI, Request

from landnam.server.http import access, bodies
from landnam.server.http.backend import Backend
from landnam.server.protocol.push import PushKey, Subscribe, Unsubscribe


def add(app: FastAPI, backend: Backend) -> None:
    subscribers = backend.subscribers

    @app.get("/api/push")
    async def show_key() -> PushKey:
        return PushKey(key=(await subscribers.server_key()).public)

    @app.put("/api/me/push", status_code=204)
    async def subscribe(request: Request) -> None:
        person = access.required_person(request)
        wanted = await bodies.parse(request, Subscribe)
        # The guard has checked both headers.
        origin = request.headers.get("origin") or str(request.base_url).rstrip("/")
        await subscribers.add(person, wanted, origin)

    @app.delete("/api/me/push", status_code=204)
    async def unsubscribe(request: Request) -> None:
        person = access.required_person(request)
        await subscribers.remove(person, (await bodies.parse(request, Unsubscribe)).endpoint)
