"""One Landnam bot against three of fastcatan 1.0.2's alpha-beta players, at depth 2.

The peer deals the board and Landnam referees, without player trades. For each of its decisions the
peer is handed the true position, with every hidden card, and searches as it would in its own game.
A move that the rules forbid is kept out of that search. Our bot is given only its observation.
"""

import argparse
import multiprocessing
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from statistics import mean

from peer.deviations import explain_moves
from peer.moves import legal_moves
from peer.process import Peer, PeerError, add_peer_flags
from peer.snapshot import SEATS, Fields, pack, unpack
from peer.table import Table

import landnam
from landnam.arena.evidence import interval
from landnam.arena.processes import follow_parent
from landnam.bots.roster import find_bot

VERSION = "1.0.2"
MAX_TURNS = 1000


@dataclass
class Result:
    seat: int
    """Our bot's."""
    winners: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    turns: int = 0
    seconds: list[float] = field(default_factory=lambda: [0.0] * len(SEATS))
    peer_decisions: int = 0
    deviations: Counter[str] = field(default_factory=Counter)


@cache
def _peer(python: str, folder: Path) -> Peer:
    return Peer(python, folder, VERSION)


def play(arguments: argparse.Namespace, number: int) -> Result:
    peer = _peer(arguments.peer_python, arguments.peer_dir)
    seeds = random.Random(f"{arguments.seed} {number}")
    dealt = unpack(peer.ask("deal", seeds.getrandbits(64)))
    table = Table(dealt, seeds.getrandbits(64))
    game, bot, result = table.game, find_bot(arguments.bot)(), Result(number % len(SEATS))
    try:
        while not game.is_over and game.turn <= MAX_TURNS:
            seat = table.actor
            if seat == result.seat:
                began = time.process_time()
                action = bot.choose(landnam.observe(game, seat))
                result.seconds[seat] += time.process_time() - began
                table.play(seat, action)
            else:
                for text in peer_move(peer, table, dealt, result):
                    table.play(seat, text)
    except (PeerError, landnam.LandnamError) as error:
        raise PeerError(f"Game {number}, turn {game.turn}: {error}\n{game.view(None)}") from None
    result.winners, result.scores, result.turns = game.winners, game.scores, game.turn
    return result


def peer_move(peer: Peer, table: Table, dealt: Fields, result: Result) -> tuple[str, ...]:
    seat = table.actor
    moves = legal_moves(table.game, seat)
    if len(moves) == 1:
        return moves.popitem()[1]
    position = dealt | table.fields()
    move, theirs, seconds = peer.ask("decide", pack(position), seat, list(moves))
    result.seconds[seat] += seconds
    result.peer_decisions += 1
    result.deviations.update(explain_moves(position, moves, theirs))
    # It has no move when every victim's hand is empty, and then all come to the same.
    return moves[move if theirs else min(moves)]


def play_all(arguments: argparse.Namespace) -> list[Result]:
    one, numbers = partial(play, arguments), range(arguments.games)
    if arguments.jobs == 1:
        return list(map(one, numbers))
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(arguments.jobs, context, follow_parent) as pool:
        return list(pool.map(one, numbers))


def report(bot: str, results: list[Result]) -> None:
    games, won = len(results), [r for r in results if r.seat in r.winners]
    low, high = interval(len(won), games)
    print(f"{bot} won {len(won)} of {games}: {len(won) / games:.1%} ({low:.1%} to {high:.1%})")
    seated, wins = Counter(r.seat for r in results), Counter(r.seat for r in won)
    print("Wins by seat:", ", ".join(f"{wins[seat]}/{seated[seat]}" for seat in SEATS))
    ours = [(r, r.seat) for r in results]
    theirs = [(r, seat) for r in results for seat in SEATS if seat != r.seat]
    for name, players in ((bot, ours), (f"fastcatan {VERSION}, each", theirs)):
        seconds = [r.seconds[seat] for r, seat in players]
        print(
            f"{name}: mean score {mean(r.scores[seat] for r, seat in players):.2f}, "
            f"CPU seconds a game {mean(seconds):.3f} (largest {max(seconds):.3f})"
        )
    print(f"Mean turns: {mean(r.turns for r in results):.1f}")
    print(f"Unfinished after {MAX_TURNS} turns, and so lost: {sum(not r.winners for r in results)}")
    print(f"The peer searched {sum(r.peer_decisions for r in results):,} decisions.")
    for name, count in sorted(sum((r.deviations for r in results), Counter[str]()).items()):
        print(f"{count:>7,} met its deviation from {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="expert", help="a built-in one, or file.py:Class")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    add_peer_flags(parser)
    arguments = parser.parse_args()
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    try:
        report(arguments.bot, play_all(arguments))
    except (PeerError, landnam.LandnamError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
