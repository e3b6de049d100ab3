"""More and more tables on one server, each making a move every 2 seconds. Run it when idle.

A move is timed from its command until all four seats have its update. Tables keep to their
schedule, and one that falls behind has its lateness counted. Each is first played into mid-game.
"""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time

import psutil
from crowd import Server, Table

PERIOD = 2.0
GIVES_WAY = 0.1


async def warm_up(table: Table, moves: int) -> None:
    await table.connect()
    for _ in range(moves):
        if not table.is_over:
            await table.play(*table.next_command())


async def keep_pace(table: Table, seconds: float, times: list[float]) -> None:
    start = time.perf_counter() + random.uniform(0, PERIOD)
    for move in range(int(seconds / PERIOD)):
        if not table.is_over:
            command = table.next_command()
            late = time.perf_counter() - start - move * PERIOD
            await asyncio.sleep(-late)
            times.append(max(late, 0) + await table.play(*command))


async def run(server: Server, counts: list[int], seconds: float, moves: int) -> None:
    process, tables = psutil.Process(server.process.pid), list[Table]()
    print("| Tables | Moves | Median ms | 99% ms | Slowest ms | Server MB | Server CPU |")
    for count in counts:
        while len(tables) < count:
            batch = range(len(tables), min(count, len(tables) + 25))
            tables += [Table(server, seed) for seed in batch]
            await asyncio.gather(*(warm_up(tables[seed], moves) for seed in batch))
        gc.freeze()  # The pauses of this process would count against the server.
        times: list[float] = []
        process.cpu_percent()
        await asyncio.gather(*(keep_pace(table, seconds, times) for table in tables))
        tail = statistics.quantiles(times, n=100)[-1]
        waits = " | ".join(f"{1000 * x:.0f}" for x in (statistics.median(times), tail, max(times)))
        use = f"{process.memory_info().rss / 1e6:.0f} | {process.cpu_percent():.0f}%"
        print(f"| {count} | {len(times):,} | {waits} | {use} |", flush=True)
        if tail > GIVES_WAY:
            break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 500, 750, 1000, 1500, 2000])
    parser.add_argument("--seconds", type=float, default=30, help="at each number of tables")
    parser.add_argument("--moves", type=int, default=100, help="played before the timing")
    parser.add_argument("--database", help="an empty one; by default a temporary SQLite file")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(arguments.database or f"sqlite:///{folder}/games.db")
        server.start()
        try:
            asyncio.run(run(server, arguments.tables, arguments.seconds, arguments.moves))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
