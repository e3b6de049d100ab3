"""Random four-player games in fastcatan 2.0.0, repeated move by move in Landnam.

The peer deals, rolls and draws. Every step compares the legal moves and the whole position. Where
the peer departs from a rule in a known way, that is counted, its position is put right and the game
goes on. Any other difference fails the run.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Collection

from peer.deviations import EMPTY_HAND, explain_moves, explain_position
from peer.moves import NAMES, legal_moves
from peer.process import Peer, PeerError, add_peer_flags
from peer.snapshot import CARDS, DUTIES, GOODS, NOBODY, SEATS, Fields, pack, unpack
from peer.table import Table

import landnam

VERSION = "2.0.0"
MAX_TURNS = 1000
KINDS = [" ".join(n.split(",")[0].split()[: 1 + n.startswith("play")]) for n in NAMES]
KEEN = {"settlement": 30, "city": 30, "buy": 10, "road": 3}
"""Every other game weights moves so. The rest pick evenly, and more often run the bank dry."""


class Mirror:
    """One game in both engines."""

    def __init__(self, peer: Peer, chooser: random.Random) -> None:
        self.peer = peer
        self.moves = Counter[str]()
        self.deviations = Counter[str]()
        self.awards: set[str] = set()
        # The peer draws who starts, and in Landnam it is seat 0.
        while (dealt := unpack(peer.ask("deal", chooser.getrandbits(64))))["starter"][0]:
            pass
        self.table = Table(dealt, 0, manual_chance=True)
        self._ask("load", pack(dealt))

    def shared_moves(self) -> dict[int, tuple[str, ...]]:
        ours = legal_moves(self.table.game, self.table.actor)
        self.deviations.update(explain_moves(self.theirs, ours, self.their_moves))
        return {move: ours[move] for move in self.their_moves if move in ours}

    def play(self, move: int, actions: tuple[str, ...]) -> None:
        before, seat = self.theirs, self.table.actor
        self._ask("step", move)
        for text in actions:
            self.table.play(seat, text)
        self._follow(before, seat, KINDS[move])
        self.moves[KINDS[move]] += 1
        ours = self.table.fields()
        theirs = _comparable(self.theirs, ours)
        found = explain_position(before, move, ours, theirs)
        self.deviations.update(found)
        if found or ours["phase"] != theirs["phase"]:
            self._ask("load", pack(self.theirs | ours | {"reached": theirs["reached"]}))
        self.awards.update(a for a in ("longest_road", "largest_army") if ours[a][0] != NOBODY)

    def _ask(self, method: str, argument: object) -> None:
        snapshot, self.their_moves = self.peer.ask(method, argument)
        self.theirs = unpack(snapshot)

    def _follow(self, before: Fields, seat: int, kind: str) -> None:
        """Supply what the peer decided within the move: chance, and a victim without a choice."""
        table, after = self.table, self.theirs
        if kind == "roll":
            total = after["roll"][0]
            table.supply(f"dice {total // 2} {total - total // 2}")
        elif kind == "buy":
            table.supply(f"draw {CARDS[_fell(before['deck'], after['deck'])[0]]}")
        elif kind in ("robber", "rob") and after["duty"][0] != DUTIES["pick_victim"]:
            stolen = [divmod(n, len(GOODS)) for n in _fell(before["hands"], after["hands"])]
            if robs := [a.text for a in table.game.legal_actions(seat) if a.kind == "rob"]:
                holders = [f"rob {x}" for x in SEATS if before["hand_sizes"][x]]
                if [rob for rob in robs if rob in holders] != [f"rob {x}" for x, _ in stolen]:
                    raise PeerError(f"The peer gave no choice between {robs}.")
                self.deviations[EMPTY_HAND] += 1
                table.play(seat, f"rob {stolen[0][0]}" if stolen else robs[0])
            for _, good in stolen:
                table.supply(f"draw {GOODS[good]}")


def _fell(before: bytes, after: bytes) -> list[int]:
    return [n for n, (was, now) in enumerate(zip(before, after, strict=True)) if now < was]


def _comparable(theirs: Fields, ours: Fields) -> Fields:
    """Without the differences that are only book-keeping."""
    is_discarding = theirs["duty"][0] == DUTIES["discard"]
    in_stock = theirs["roads_left"][theirs["active"][0]]
    return theirs | {
        "discarder": theirs["discarder"] if is_discarding else b"\0",
        "free_roads": bytes([min(theirs["free_roads"][0], in_stock)]),
        # It measures no route until something is built after the founding rounds.
        "routes": theirs["routes"] if any(theirs["routes"]) else ours["routes"],
    }


def pick(moves: Collection[int], chooser: random.Random, is_keen: bool) -> int:
    weights = [KEEN.get(KINDS[move], 1) for move in moves] if is_keen else None
    return chooser.choices(list(moves), weights)[0]


def play(peer: Peer, seed: int, number: int) -> Mirror:
    chooser = random.Random(f"{seed} {number}")
    mirror = Mirror(peer, chooser)
    game = mirror.table.game
    try:
        while not game.is_over and game.turn <= MAX_TURNS:
            moves = mirror.shared_moves()
            move = pick(moves, chooser, is_keen=number % 2 == 1)
            mirror.play(move, moves[move])
    except (PeerError, landnam.LandnamError) as error:
        position = f"Landnam: {game.view(None)}\nThe peer's snapshot: {pack(mirror.theirs)}"
        raise PeerError(f"Game {number}, turn {game.turn}: {error}\n{position}") from None
    return mirror


def run(peer: Peer, seed: int, games: int) -> None:
    moves, awards, times, affected = (Counter[str]() for _ in range(4))
    finished = 0
    for number in range(games):
        mirror = play(peer, seed, number)
        finished += mirror.table.game.is_over
        moves += mirror.moves
        awards.update(mirror.awards)
        times += mirror.deviations
        affected.update(mirror.deviations.keys())
    print(f"{games:,} games, {finished:,} finished, {moves.total():,} moves, nothing unexplained")
    print("Moves:", ", ".join(f"{kind} {count:,}" for kind, count in moves.most_common()))
    print("Games with an award:", ", ".join(f"{a} {n:,}" for a, n in sorted(awards.items())))
    print(f"  Times  Games  Deviation of fastcatan {VERSION}")
    for name in sorted(times):
        print(f"{times[name]:>7,}{affected[name]:>7,}  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    add_peer_flags(parser)
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    try:
        peer = Peer(arguments.peer_python, arguments.peer_dir, VERSION)
        run(peer, arguments.seed, arguments.games)
    except PeerError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
