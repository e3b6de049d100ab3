"""What the learned valuation sees of knights, the barbarians, improvements and progress cards."""

from typing import Final

from landnam.bots.island.value.worth import Merit, Worth
from landnam.island.goods import Price, combined
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.scenarios.knights.barbarians import VOYAGE, Barbarians, outcome
from landnam.scenarios.knights.cities import METROPOLIS_POINTS, WALLS
from landnam.scenarios.knights.improvements import ABILITY, METROPOLIS, TOP, Improvements
from landnam.scenarios.knights.knights import ACTIVE, PER_RANK, RANKS
from landnam.scenarios.knights.tracks import CURRENCY, POLITICS, TRACKS

URGENCY: Final = [16, 15, 11, 6, 3, 2, 1, 0]
"""By the barbarians' distance: about how many times in 16 they attack within a round."""
KNIGHTS: Final = {
    **{"knights": 0.0, "knight strength": 0.22, "active strength": 0.12, "any active": 0.05},
    **{"would be pillaged": -0.2, "soon pillaged": -0.09, "would defend best": 0.1},
    **{"soon defends best": 0.04, "soon shares glory": 0.015},
    **{"pillaged at full strength": -0.5, "best at full strength": 0.2},
    **{"defence lead": 0.0, "strength lead": 0.0, "above the weakest": 0.0},
    **{"barbarians near": 0.0, "first attack to come": 0.0, "defence short": 0.0},
    **{"exposed cities": 0.0, "walls": 0.15},
}
TRACK: Final = {"level": 0.3, "spent": 0.1, "ability": 0.4, "metropolis": 0.0, "lead": 0.0}
TRACK_RACE: Final = {"metropolis open": 0.0, "metropolis near": 0.02, "metropolis safe": 0.2}
CARD: Final = 0.12


class KnightsFeatures(Worth):
    def __init__(self, barbarians: Barbarians, improvements: Improvements) -> None:
        self._barbarians = barbarians
        self._knights = barbarians.knights
        self._cities = barbarians.cities
        self._decks = barbarians.progress.decks
        self._improvements = improvements
        buy = barbarians.rules.turn_choices
        self._recruit, self._activate = buy["knight"].cost, buy["activate"].cost
        self._promote, self._wall = buy["promote"].cost, buy["wall"].cost
        self._muster = combined(self._recruit, self._activate, 1)
        self._steps: list[list[Price]] = [
            [((good, level + 1),) for level in range(TOP)] + [()] for good in CURRENCY
        ]

    def is_decisive(self, s: Island, seat: int, good: int) -> bool:
        """The commodity of a track on which a seat's next level takes the metropolis."""
        return good in CURRENCY and self._levels_to_metropolis(s, seat, CURRENCY.index(good)) == 1

    def _levels_to_metropolis(self, s: Island, seat: int, track: int) -> int:
        """Zero if the seat has it, or cannot get it."""
        levels, holder = s.rows[self._improvements.levels[track]], self._cities.holder(s, track)
        needed = METROPOLIS if holder == NOBODY else levels[holder] + 1
        return 0 if holder == seat or needed > TOP else max(1, needed - levels[seat])

    def narrow(self, s: Island, seat: int, actions: list[Action]) -> list[Action]:
        """Of the Alchemist's throws with one total, those with the lowest and highest red die."""
        if actions and actions[0].kind == "set_dice":
            return [x for x in actions if min(x.a, x.b) == max(1, x.a + x.b - 6)]
        return actions

    def features(self) -> dict[str, float]:
        found = dict(KNIGHTS)
        for track in TRACKS:
            found |= {f"{track} {name}": guess for name, guess in (TRACK | TRACK_RACE).items()}
        cards = {f"{name} progress": CARD for deck in self._decks for name in deck.names}
        return found | cards | {"progress cards": 0.0, "merchant": -0.3}

    def merits(self) -> list[Merit]:
        names = [*self.features()]
        pillage = [name for name in names if "pillaged" in name]
        defence = [name for name in KNIGHTS if name not in pillage and name != "walls"]
        tracks = [name for name in names if name.partition(" ")[0] in TRACKS]
        cards = [name for name in names if "progress" in name]
        return [
            Merit("pillage", "It keeps the barbarians from pillaging your city.", pillage),
            Merit("defence", "It makes your knights stronger for the barbarians' attack.", defence),
            Merit("wall", "A wall lets you hold more cards when a seven comes.", ["walls"]),
            Merit("improvements", "It takes your city improvements further.", tracks),
            Merit("progress_cards", "It leaves you more to play in progress cards.", cards),
        ]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        self._describe_defence(s, found)
        for track in range(len(TRACKS)):
            self._describe_track(s, track, found)
        merchants = s.rows[s.rules.sources["merchant"]]
        for seat, own in enumerate(found):
            held = 0
            for deck in self._decks:
                for count in s.rows[deck.hands[seat]]:
                    own.append(count)
                    held += count
            own += [held, merchants[seat]]

    def _describe_defence(self, s: Island, found: list[list[int]]) -> None:
        knights, rows, seats = self._knights, s.rows, len(found)
        levels, statuses = rows[knights.levels], rows[knights.statuses]
        full, given, idle = [0] * seats, [0] * seats, [0] * seats
        for seat in range(seats):
            for site in knights.of(s, seat):
                if knights.field.defends(s, site):
                    full[seat] += levels[site]
                    given[seat] += levels[site] if statuses[site] & ACTIVE else 0
                idle[seat] += int(not statuses[site] & ACTIVE)
        city, strength = self._cities.city, 0
        cities = [points // city.points for points in rows[city.source]]
        for count in cities:
            strength += count
        for track in range(len(TRACKS)):
            if (holder := self._cities.holder(s, track)) != NOBODY:
                cities[holder] -= 1
        exposed = [seat for seat in range(seats) if cities[seat] > 0]
        heroes, losers = outcome(strength, given, exposed)
        full_heroes, full_losers = outcome(strength, full, exposed)
        distance = self._barbarians.distance(s)
        urgency, short = URGENCY[distance], min(max(strength - sum(given) + 4, 0), 12)
        for seat, own in enumerate(found):
            most_given = most_full = 0
            least_given = 30
            for other in range(seats):
                if other != seat:
                    most_given, most_full = (
                        max(most_given, given[other]),
                        max(most_full, full[other]),
                    )
                    least_given = (
                        min(least_given, given[other]) if cities[other] > 0 else least_given
                    )
            posts, loses = len(knights.of(s, seat)), int(seat in losers)
            is_best = int(len(heroes) == 1 and heroes[0] == seat)
            own += [posts, full[seat], given[seat], int(posts > idle[seat])]
            own += [loses, urgency * loses, is_best, urgency * is_best]
            own.append(urgency * int(len(heroes) > 1 and seat in heroes))
            own += [int(seat in full_losers), int(len(full_heroes) == 1 and seat in full_heroes)]
            own += [_margin(given[seat] - most_given), _margin(full[seat] - most_full)]
            own += [_margin(given[seat] - least_given), VOYAGE - distance]
            own += [int(self._barbarians.holds_robber(s)), short, min(max(cities[seat], 0), 8)]
            own.append(len(rows[self._cities.walls[seat]]))

    def _describe_track(self, s: Island, track: int, found: list[list[int]]) -> None:
        levels, holder = s.rows[self._improvements.levels[track]], self._cities.holder(s, track)
        for seat, own in enumerate(found):
            level, rival = levels[seat], 0
            for other, theirs in enumerate(levels):
                if other != seat and theirs > rival:
                    rival = theirs
            steps = self._levels_to_metropolis(s, seat, track)
            own += [level, level * (level + 1) // 2, int(level >= ABILITY), int(holder == seat)]
            own += [_margin(level - rival), int(steps > 0), 16 >> steps if steps else 0]
            own.append(int(holder == seat and level == TOP))

    def purchases(self) -> dict[str, float]:
        found = {"active knight": 0.4, "activation": 0.15, "promotion": 0.15, "wall": 0.05}
        return found | {f"{track} improvement": 0.3 for track in TRACKS}

    def prices(self, s: Island, seat: int) -> list[Price]:
        knights, rows = self._knights, s.rows
        ranks, is_idle = [0] * (len(RANKS) + 1), False
        for site in knights.of(s, seat):
            ranks[knights.level(s, site)] += 1
            is_idle = is_idle or not knights.has(s, site, ACTIVE)
        has_fortress = self._improvements.level(s, seat, POLITICS) >= ABILITY
        can_promote = (ranks[1] > 0 and ranks[2] < PER_RANK) or (
            has_fortress and ranks[2] > 0 and ranks[3] < PER_RANK
        )
        cities = rows[self._cities.city.source][seat] // self._cities.city.points
        found = [self._muster if ranks[1] < PER_RANK else (), self._activate if is_idle else ()]
        found.append(self._promote if can_promote else ())
        found.append(self._wall if len(rows[self._cities.walls[seat]]) < min(cities, WALLS) else ())
        for track, steps in enumerate(self._steps):
            found.append(steps[self._improvements.level(s, seat, track)] if cities else ())
        return found

    def bargains(self, s: Island, seat: int) -> list[tuple[Price, int]]:
        found: list[tuple[Price, int]] = []
        for track, good in enumerate(CURRENCY):
            if 0 < (steps := self._levels_to_metropolis(s, seat, track)) <= 2:
                level = self._improvements.level(s, seat, track)
                price = ((good, sum(range(level + 1, level + steps + 1))),)
                found.append((price, METROPOLIS_POINTS))
        return found


def _margin(lead: int) -> int:
    return min(max(lead + 3, 0), 6)
