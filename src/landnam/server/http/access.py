"""Who has sent a request, and what that lets them do."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import TypeAdapter, ValidationError

from landnam.server.http import guard
from landnam.server.http.backend import Backend
from landnam.server.protocol import refusals
from landnam.server.protocol.fields import NewToken
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables import seating

PERSON_HEADER = "Landnam-Person"
_SECRET = TypeAdapter(dict[str, NewToken])


def person_of(request: Request) -> str | None:
    """The hash of the sender's secret, if they sent one."""
    secret = request.headers.get(PERSON_HEADER)
    if secret is None:
        return None
    try:
        _SECRET.validate_python({PERSON_HEADER: secret})
    except ValidationError as error:
        raise refusals.malformed(error) from None
    return seating.hashed(secret)


def required_person(request: Request) -> str:
    person = person_of(request)
    if person is None:
        raise Refusal(refusals.NOBODY)
    return person


async def _person(request: Request) -> str:
    return required_person(request)


async def _charge() -> None:
    guard.charge_as_costly()


Person = Annotated[str, Depends(_person)]
COSTLY = [Depends(_charge)]


async def check_not_retired(request: Request, backend: Backend) -> None:
    """Otherwise its owner's other devices would play on under a secret that has leaked."""
    person = person_of(request)
    if person is not None and await backend.persons.is_retired(person):
        raise Refusal(refusals.RETIRED)


async def check_may_create(request: Request, backend: Backend) -> None:
    guard.charge_as_costly()
    await _check_trusted_or_member(request, backend)


async def check_may_design(request: Request, backend: Backend) -> None:
    """An editor asks often, so only a refusal is costly. That keeps the password dear to guess."""
    guard.check_can_pay()
    try:
        await _check_trusted_or_member(request, backend)
    except Refusal:
        guard.charge_as_costly()
        raise


async def _check_trusted_or_member(request: Request, backend: Backend) -> None:
    """A club's members need no password, since someone whom the operator trusts let them in."""
    try:
        guard.check_trusted(request, backend.settings)
    except Refusal:
        if not await backend.persons.is_in_a_club(person_of(request)):
            raise


async def rights(request: Request, backend: Backend) -> dict[str, bool]:
    """For the catalogue. They ignore any password that was sent, or it would be cheap to guess."""
    has_password = bool(backend.settings.password)
    is_member = await backend.persons.is_in_a_club(person_of(request))
    may_found = has_password or _is_trusted(request, backend)
    return {
        "needs_password": has_password and not is_member,
        "may_create": may_found or is_member,
        "may_found": may_found,
    }


def _is_trusted(request: Request, backend: Backend) -> bool:
    try:
        guard.check_trusted(request, backend.settings)
    except Refusal:
        return False
    return True
