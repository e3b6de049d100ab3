"""Each address's share of the server, so that one of them cannot use it up."""

import asyncio
import contextlib
import ipaddress
from collections.abc import AsyncIterator, Callable
from contextvars import ContextVar
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from landnam.arena.processes import cores
from landnam.server import settings
from landnam.server.limits.rate_limit import RateLimit

CURRENT: ContextVar["Client"] = ContextVar("client")
"""The client for which a task works. The tasks that it starts inherit this."""
TOPIC: ContextVar[str] = ContextVar("topic", default="")
"""The table that a task is about, or else its route."""

T = TypeVar("T")

_DAY = 24 * 60 * 60
_REMEMBERED = 50_000


class Client:
    def __init__(self, requests_per_minute: int) -> None:
        # An operator who lets an address ask more often expects more people behind it.
        scale = max(1, requests_per_minute / settings.REQUESTS_PER_MINUTE)
        commands = settings.COMMANDS_PER_ADDRESS * scale
        written, uploaded = settings.WRITTEN_PER_DAY * scale, settings.UPLOADED_PER_DAY
        self.requests = RateLimit(requests_per_minute / 60, requests_per_minute)
        self.commands = RateLimit(commands, 10 * commands)
        self.written = RateLimit(written / _DAY, written)
        self.uploaded = RateLimit(uploaded / _DAY, uploaded)
        self.connections = 0
        self.most_connections = settings.CONNECTIONS_PER_ADDRESS * scale
        self.most_memory = settings.MEMORY_PER_ADDRESS * scale
        self.uploading = asyncio.Lock()
        self.thinking = asyncio.Semaphore(min(settings.MAX_BOT_WORKERS, cores()))
        self.analysing = asyncio.Lock()
        self._on_loop = asyncio.Lock()
        self._in_background = asyncio.Lock()
        self._by_topic = WeakValueDictionary[str, asyncio.Lock]()

    @contextlib.asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wraps a brief piece of work on the event loop. Others run before this client's next."""
        await self._on_loop.acquire()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_soon(self._on_loop.release)

    async def give_way(self) -> None:
        """Waits until the others, and this client's earlier work, have had a turn on the loop."""
        async with self.turn():
            pass

    async def in_background(self, start: Callable[[], asyncio.Future[T]]) -> T:
        """Starts a piece of work once this client's last has ended, even if that was cancelled.

        Its tables take turns too, since the people behind one address may be strangers.
        """
        async with self._by_topic.setdefault(TOPIC.get(), asyncio.Lock()):
            await self._in_background.acquire()
            running = start()
            running.add_done_callback(lambda _: self._in_background.release())
            return await asyncio.shield(running)


class Clients:
    def __init__(self, requests_per_minute: int) -> None:
        self._requests_per_minute = requests_per_minute
        self._known: TTLCache[str, Client] = TTLCache(_REMEMBERED, ttl=_DAY)

    def at(self, host: str) -> Client:
        address = _network_of(host)
        client = self._known.get(address) or Client(self._requests_per_minute)
        self._known[address] = client
        return client


def current() -> Client:
    return CURRENT.get()


def _network_of(host: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or int(address) >> 64)
