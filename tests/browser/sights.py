"""The positions that are hardest to fit on a screen, found by playing.

Nothing here names a game: a new entry or option in the catalogue is covered as it is.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import landnam
from landnam.catalogue import GAMES
from tests.conformance.play import SETUPS, Setup, choices, eager_move, widened

BUSIEST, INCOMING = "the busiest turn", "an incoming offer"
GAMES_PLAYED = 4
MOST_MOVES = 3_000
ALWAYS_IN_SIGHT = ("button", "bank", "offer", "answer")
"""The widgets that every busy position has. A choice with any other is worth a look by itself."""


class Sight(NamedTuple):
    name: str
    game: landnam.Game
    seat: int
    opens: str | None = None
    """The key of a choice that the player starts on."""


def crowded(entry):
    """With the most players, each largest set of scenarios that go together."""
    pairs = [(o.name, o.values[-1]) for o in entry.options if o.scenario or o.needs]
    bare = Setup(entry.name, entry.players[-1])
    found = {frozenset(s.options): s for s in (widened(bare, [pair, *pairs]) for pair in pairs)}
    return [s for key, s in found.items() if not any(key < other for other in found)] or [bare]


def plain(entry):
    return Setup(entry.name, min(4, entry.players[-1]))


FIRST_OF_FAMILY = {entry.family.name: entry for entry in reversed(GAMES.values())}
TABLES = list(
    dict.fromkeys(
        [
            *(plain(entry) for entry in FIRST_OF_FAMILY.values()),
            *(setup for entry in GAMES.values() for setup in crowded(entry)),
        ]
    )
)
MOST_CROWDED_FIRST = sorted(TABLES, key=lambda setup: (-setup.players, -len(setup.options)))


def label(setup):
    """A name that `-k` can select."""
    return "+".join((f"{setup.game}-{setup.players}", *sorted(dict(setup.options))))


def moments(setup, games):
    """Each position of some games, which the caller must copy to keep."""
    for seed in range(games):
        game, random = setup.start(seed), Random(seed)
        for _ in range(MOST_MOVES):
            yield game
            if game.is_over:
                break
            game.play(*eager_move(game, random))


def open_choices(game, seat):
    return [each for each in choices(game, seat) if not each["closed"]]


def ask_of(game):
    s = game.engine.state
    return s.decision().ask(s)[0]


def is_free(offered):
    return any(each["key"] == "end" for each in offered)


def sort_of(choice):
    """Whatever is bought is chosen in the same way."""
    return f"a purchase by {choice['widget']}" if choice["cost"] else choice["key"]


def decisions_in(setup, games):
    """For each sort of decision, the position in which it has the most to choose from."""
    found = {}
    for move, game in enumerate(moments(setup, games)):
        # The ordinary parts of a turn are most of a game, so a sample of them will do.
        if move % 3 and not game.is_over and f"asked {ask_of(game)}" in found:
            continue
        for seat in game.waiting_for:
            offered = open_choices(game, seat)
            if is_free(offered) or any(each["key"] == "roll" for each in offered):
                started = [x for x in offered if x["widget"] not in ALWAYS_IN_SIGHT]
                sorts = [(f"choosing {sort_of(x)}", x["key"], len(x["picks"])) for x in started]
                sorts.append((f"asked {ask_of(game)}", None, len(offered)))
            else:
                widgets = "+".join(sorted({each["widget"] for each in offered}))
                size = sum(len(each["picks"]) for each in offered)
                sorts = [(f"asked {ask_of(game)} by {widgets}", None, size)]
            for name, opens, size in sorts:
                if name not in found or size > found[name][0]:
                    found[name] = size, Sight(name, game.copy(), seat, opens)
    return [sight for _, sight in found.values()]


@cache
def _decisions_by_table(family):
    """Each sort of decision goes to the most crowded table that has it.

    One that only other options or fewer players bring goes to the family's first table.
    """
    tables = [setup for setup in TABLES if setup.family == family]
    shown, met = {setup: [] for setup in tables}, set()
    ranked = [setup for setup in MOST_CROWDED_FIRST if setup in tables]
    others = [x for x in SETUPS if x.game == tables[0].game and x not in tables]
    for setup in ranked + others:
        for sight in decisions_in(setup, GAMES_PLAYED if setup in shown else 1):
            if sight.name not in met:
                met.add(sight.name)
                shown.get(setup, shown[tables[0]]).append(sight)
    return shown


def decisions(setup):
    return _decisions_by_table(setup.family)[setup]


def holdings(game, seat):
    me = game.view(seat).get("me") or {}
    return {good: count for good, count in me.get("hand", {}).items() if count}, me.get("cards", ())


def fullness(game, seat, offered):
    hand, cards = holdings(game, seat)
    return (
        3 * (len(hand) + len(cards) + len(offered)) + min(sum(hand.values()), 20) + game.turn / 20
    )


def haggling(game, seat):
    """The seat's offer as it arrives, and once one has accepted and the others have countered."""
    game, hand = game.copy(), holdings(game, seat)[0]
    others = [other for other in range(game.players) if other != seat]
    held = {other: holdings(game, other)[0] for other in others}
    wanted = max(game.layout["goods"], key=lambda good: sum(good in x for x in held.values()))
    given = [good for good in hand if good != wanted][:3]
    game.play(seat, f"offer {' '.join(f'1 {good}' for good in given)} for 1 {wanted}")
    able = [other for other in others if wanted in held[other]]
    yield Sight(INCOMING, game.copy(), able[0])
    for other in others:
        answers = {each["key"]: each["picks"] for each in open_choices(game, other)}
        spare = [good for good in held[other] if good != given[0]]
        if other == able[0]:
            game.play(other, answers["accept"][0]["action"])
        elif spare and "counter" in answers:
            terms = " ".join(f"1 {good}" for good in spare[:2])
            game.play(other, f"{answers['counter'][0]['action']} with {terms} for 1 {given[0]}")
    yield Sight("my offer with its answers", game, seat)


def busiest_in_turn(setup):
    """A family's first game shows them all at each table. Another's tables share them out."""
    found, entry = list(busiest(setup).values()), GAMES[setup.game]
    if entry in FIRST_OF_FAMILY.values():
        return found
    tables = crowded(entry)
    shared = [sight for sight in found if sight.name not in (BUSIEST, INCOMING)]
    return [busiest(setup)[BUSIEST], *shared[tables.index(setup) :: len(tables)]]


@cache
def busiest(setup):
    """The opening, the fullest turn from both sides, offers in that turn, and the end."""
    opening, best, most = setup.start(), None, -1
    for game in moments(setup, 1):
        for seat in game.waiting_for[:1]:
            offered = open_choices(game, seat)
            view = game.view(seat) if is_free(offered) else {}
            is_free_turn = view.get("active") == seat and not view.get("offers")
            if is_free_turn and (size := fullness(game, seat, offered)) > most:
                best, most = Sight(BUSIEST, game.copy(), seat), size
    found = [Sight("the opening", opening, opening.waiting_for[0]), best]
    others = [seat for seat in range(setup.players) if seat != best.seat]
    fullest = max(others, key=lambda seat: fullness(best.game, seat, ()), default=best.seat)
    found.append(Sight("off turn", best.game, fullest))
    if any(x["widget"] == "offer" for x in open_choices(best.game, best.seat)):
        found += haggling(best.game, best.seat)
    random = Random(0)
    while not game.is_over:
        game.play(*eager_move(game, random))
    return {sight.name: sight for sight in [*found, Sight("the end", game, game.winners[0])]}
