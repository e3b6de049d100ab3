"""Kills a busy server at random moments. Every acknowledged move must be there exactly once.

After each restart, all that a seat had been told must still begin its table's story, so no roll was
made again. A command whose reply was lost is sent again. At the end the stored commands of each
table must be those that were acknowledged, in order. Two tables in three are a club's, which must
have one result for each game that ended, and standings that count each once.
"""

import argparse
import asyncio
import contextlib
import random
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field

import sqlalchemy as sa
from crowd import Club, Json, Server, Table
from websockets.exceptions import ConnectionClosed

from landnam.server.storage import results, schema, store
from landnam.server.storage.database import Database


@dataclass
class Tally:
    table: Table
    acknowledged: list[str] = field(default_factory=list)
    unanswered: tuple[int, Json] | None = None
    repeats: int = 0
    retold: int = 0
    ended_in_doubt: bool = False
    """True if it was the game's last move whose reply was lost."""

    async def come_back(self) -> None:
        told = self.table.events.copy()
        await self.table.connect()
        self.retold += self.table.events[: len(told)] != told
        if self.unanswered:
            await self.table.repeat(*self.unanswered)
            self.repeats += 1
            self.ended_in_doubt = self.table.is_over
            self._answered()

    async def play(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while not self.table.is_over:
                self.unanswered = self.table.next_command()
                await self.table.play(*self.unanswered)
                self._answered()
        self.table.hang_up()

    def _answered(self) -> None:
        assert self.unanswered is not None
        self.acknowledged.append(self.unanswered[1]["id"])
        self.unanswered = None


async def run(server: Server, kills: int, tables: int) -> list[Tally]:
    chance, tallies = random.Random(1), list[Tally]()
    club: Club | None = None
    for kill in range(kills + 1):
        server.start()
        try:
            live = [x for x in tallies if x.unanswered or not x.table.is_over]
            club = club or Club(server, 4)
            wanted = 2 * tables // 3 - sum(x.table.club is not None for x in live)
            fresh = [
                Tally(Table(server, len(tallies) + n, club if n < wanted else None))
                for n in range(tables - len(live))
            ]
            tallies += fresh
            await asyncio.gather(*(tally.come_back() for tally in live + fresh))
            if kill < kills:
                asyncio.get_running_loop().call_later(chance.uniform(0.01, 0.4), server.kill)
                await asyncio.gather(*(tally.play() for tally in live + fresh))
        finally:
            server.kill()
    return tallies


def miscounted(db: sa.Connection, ended: list[Table]) -> int:
    """The results that are missing or too many, and the standings that do not add up."""
    stored = Counter(db.scalars(sa.select(schema.results.c.table_id)))
    stored.subtract(table.id for table in ended)
    wins = Counter(seat for table in ended for seat in table.winners)
    due = {(member, len(ended), wins[member]) for member in range(4) if ended}
    club = db.scalar(sa.select(schema.clubs.c.id)) or ""
    found = {(x.member, x.games, x.wins) for x in results.standings(db, club)}
    return sum(map(abs, stored.values())) + len(due ^ found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=6)
    parser.add_argument("--database", help="an empty one; by default a temporary SQLite file")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(arguments.database or f"sqlite:///{folder}/games.db")
        tallies = asyncio.run(run(server, arguments.kills, arguments.tables))
        with Database(server.database).engine.connect() as db:
            stored = [store.load(db, tally.table.id) for tally in tallies]
            ended = [x for x in tallies if x.table.club and x.table.is_over]
            off = miscounted(db, [tally.table for tally in ended])
    wrong = sum(
        found is None or [move.command for move in found.moves] != tally.acknowledged
        for found, tally in zip(stored, tallies, strict=True)
    )
    retold = sum(tally.retold for tally in tallies)
    print(f"{arguments.kills} kills, {len(tallies)} tables")
    print(f"Moves acknowledged: {sum(len(tally.acknowledged) for tally in tallies):,}")
    print(f"Commands cut off and sent again: {sum(tally.repeats for tally in tallies):,}")
    print(f"Tables with a move lost or repeated: {wrong}. Stories that changed: {retold}.")
    in_doubt = sum(tally.ended_in_doubt for tally in ended)
    print(f"Club games ended: {len(ended)}, {in_doubt} by a move that was cut off.")
    print(f"Results or standings miscounted: {off}.")
    sys.exit(bool(wrong or retold or off))


if __name__ == "__main__":
    main()
