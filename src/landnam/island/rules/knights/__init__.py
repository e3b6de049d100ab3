"""Cities & Knights."""

from landnam.island.choice import PLAY, USE
from landnam.island.rules.base.preset import Basics
from landnam.island.rules.knights import barter, intrigues, levies, merchants, science
from landnam.island.rules.knights.barbarians import Barbarians
from landnam.island.rules.knights.cities import Cities
from landnam.island.rules.knights.event_die import EventDie, GentleDice, ThrowEventDie
from landnam.island.rules.knights.improvements import Improvements
from landnam.island.rules.knights.knights import Knights
from landnam.island.rules.knights.muster import Activate, Promote, Recruit
from landnam.island.rules.knights.orders import Chase, MoveKnight
from landnam.island.rules.knights.progress import Progress
from landnam.island.rules.knights.realm import Realm
from landnam.island.rules.knights.tracks import COMMODITIES
from landnam.kernel.event import Json


def bank(players: int) -> dict[str, int]:
    return dict.fromkeys(COMMODITIES, 18 if players > 4 else 12)


def assemble(base: Basics, options: Json) -> Realm:
    robber, turns = base.robber, base.turns
    assert robber is not None
    base.founding.buildings[1] = base.city
    cities = Cities(base.city)
    improvements = Improvements(cities)
    progress = Progress(base.rules)

    knights = Knights(base.route)
    recruit = Recruit(knights)
    Activate(knights)
    promote = Promote(knights, improvements)
    move = MoveKnight(knights)
    Chase(knights, robber, PLAY if options["knight_errant"] else USE)

    barbarians = Barbarians(knights, cities, progress, options["nasty"])
    robber.rests = barbarians.are_unknown
    turns.third_die = ThrowEventDie(EventDie(barbarians, improvements, options["easy_start"]))
    if options["easy_start"]:
        turns.dice = GentleDice(turns.dice)

    realm = Realm(base, robber, cities, improvements, knights, recruit, promote, move, progress)
    for cards in (science, intrigues, levies, merchants, barter):
        cards.add_cards(realm)
    return realm
