"""Turning notices on and off for a person's browser."""

from landnam.server.protocol.push import Subscribe
from landnam.server.push import keys, services
from landnam.server.storage import subscriptions
from landnam.server.storage.quota import StorageQuota
from landnam.server.storage.subscriptions import Subscription
from landnam.server.storage.writer import DatabaseWriter


class Subscribers:
    def __init__(self, writer: DatabaseWriter, quota: StorageQuota) -> None:
        self._writer, self._quota = writer, quota
        self._key: keys.ServerKey | None = None

    async def server_key(self) -> keys.ServerKey:
        """It is made when the first browser asks for it."""
        while self._key is None:
            pem, _ = await self._writer.read(subscriptions.server_key)
            if pem:
                self._key = keys.ServerKey(pem)
            else:
                await self._writer.write(lambda x: subscriptions.keep_server_key(x, keys.new_pem()))
        return self._key

    async def add(self, person: str, wanted: Subscribe, origin: str) -> None:
        host = services.host_of(wanted.endpoint)
        keys.browser_key(wanted.p256dh)
        given = wanted.endpoint, wanted.p256dh, wanted.auth, wanted.language
        new = Subscription(subscriptions.id_of(wanted.endpoint), person, *given, origin)
        known, _ = await self._writer.read(lambda db: subscriptions.of(db, person))
        # The page sends its subscription at each visit.
        if new in known:
            return
        await self._quota.admit_table(len(wanted.endpoint))
        # At a tunnel's new address a browser subscribes afresh, and would get each notice twice.
        former = [
            x.id
            for x in known
            if x.origin != origin
            and all(each.startswith("https:") for each in (x.origin, origin))
            and x.endpoint.startswith(f"https://{host}/")
        ]
        await self._writer.write(lambda db: subscriptions.add(db, new, replacing=former))

    async def remove(self, person: str, endpoint: str) -> None:
        known, _ = await self._writer.read(lambda db: subscriptions.of(db, person))
        if ids := [x.id for x in known if x.endpoint == endpoint]:
            await self._writer.write(lambda db: subscriptions.drop(db, ids))
