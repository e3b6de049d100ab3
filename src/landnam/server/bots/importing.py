"""Making a record of another program's game. That cannot be paused, so it has its own process."""

from concurrent.futures.process import BrokenProcessPool
from functools import partial

from landnam.importers.games import reading
from landnam.kernel import record
from landnam.kernel.errors import InvalidRecord, Reason
from landnam.kernel.fault import Fault
from landnam.server.bots.pool import Pool
from landnam.server.limits import background
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal


class Importer:
    def __init__(self) -> None:
        self._pool = Pool(1)

    async def as_record(self, data: bytes) -> bytes:
        """A file that is not of another program comes back as it is."""
        if not await background.call(partial(reading.is_foreign, data)):
            return data
        try:
            return await self._pool.run(_converted, data)
        except InvalidRecord as error:
            fault = Fault("record_import", "{detail}", detail=str(error))
            raise Refusal(Reason("invalid_record", str(error)), fault=fault) from None
        except BrokenProcessPool:
            raise Refusal(refusals.TOO_FAST) from None

    def close(self) -> None:
        self._pool.close()


def _converted(data: bytes) -> bytes:
    return record.text(reading.from_bytes(data).engine.whole_record()).encode()
