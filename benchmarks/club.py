"""How soon the pages of a club with 10,000 finished games answer, over HTTP.

The games have tables, seats and results, stored by the server's own code, but no moves, which no
list reads. The member who asks has played in every one.
"""

import argparse
import contextlib
import random
import statistics
import tempfile
import time

import sqlalchemy as sa
from crowd import Club, Server

import landnam
from landnam.catalogue import GAMES
from landnam.server.storage import results, store, summaries
from landnam.server.storage.database import Database
from landnam.server.tables import seating, summary

MEMBERS = 30
REQUESTS = 50


def fill(db: sa.Connection, club: Club, games: int) -> None:
    chance, game = random.Random(1), landnam.new_game(seed=1)
    opening = game.engine.opening()
    for number in range(games):
        members = [0, *chance.sample(range(1, MEMBERS), 3)]
        visitors = [seating.Visitor(seating.hashed(club.people[n]), n) for n in members]
        seats = tuple(seating.person(str(who.member), who)[0] for who in visitors)
        config = store.TableConfig(f"{number:x}", seats, opening, {}, club=club.id)
        scores = chance.sample(range(4, 11), 4)
        winners = [scores.index(max(scores))]
        shown = summary.of(config, game).shown | {"status": "over", "scores": scores}
        store.create(db, config)
        summaries.put(db, config.id, summaries.Summary(club.id, True, shown))
        name = chance.choice([*GAMES])
        results.add(db, results.Ending(club.id, config.id, name, 80, scores, winners, True))


def milliseconds(server: Server, path: str, person: str) -> float:
    began = time.perf_counter()
    server.ask(path, person=person)
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--database", help="an empty one; by default a temporary SQLite file")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as running:
        server = Server(arguments.database or f"sqlite:///{folder}/games.db")
        server.start()
        running.callback(server.kill)
        club = Club(server, MEMBERS)
        server.kill()
        with (
            contextlib.closing(Database(server.database)) as database,
            database.engine.begin() as db,
        ):
            fill(db, club, arguments.games)
        server.start()
        page = f"/api/clubs/{club.id}"
        for label, path in {
            "The club's page": page,
            "Its oldest results": f"{page}?skip={arguments.games - 20}",
            "A member's record": f"{page}/members/0",
            "Your tables": "/api/me",
        }.items():
            times = [milliseconds(server, path, club.people[0]) for _ in range(REQUESTS)]
            print(f"{label}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
        print(f"The club counts {server.ask(page, person=club.people[0])['games']:,} games.")


if __name__ == "__main__":
    main()
