"""Reading a request's body, within a limit."""

import asyncio
from typing import TypeVar

from fastapi import Request
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from landnam.kernel.errors import Reason
from landnam.server.models.game import Message
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import MAX_MESSAGE_BYTES
from landnam.server.protocol.refusals import Refusal

BODY_SECONDS = 60

M = TypeVar("M", bound=Message)


async def receive(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise Refusal(refusals.too_large(limit))
    except (TimeoutError, ClientDisconnect):
        raise Refusal(Reason("malformed", "The request did not arrive whole.")) from None
    return bytes(body)


async def parse(request: Request, model: type[M], limit: int = MAX_MESSAGE_BYTES) -> M:
    try:
        return model.model_validate_json(await receive(request, limit))
    except ValidationError as error:
        raise refusals.malformed(error) from None
