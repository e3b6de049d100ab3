"""What knights, walls, improvements and progress cards are worth, and what to save for."""

from math import comb
from typing import Final

from landnam.bots.island.value.weights import CARD
from landnam.bots.island.value.worth import Goal, Standing, Worth, find_rules
from landnam.island.goods import RESOURCES
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.scenarios.knights.barbarians import Barbarians, outcome
from landnam.scenarios.knights.features import KnightsFeatures
from landnam.scenarios.knights.improvements import METROPOLIS, TOP, Improvements
from landnam.scenarios.knights.knights import ACTIVE

COMMODITY_INCOME: Final = {"paper": 1.05, "cloth": 0.85, "coin": 0.85}
COMMODITY_CARD: Final = 0.04

# The barbarians' next attack counts by its chance of coming within a round, and once more by how
# it would go if every knight were active.
PILLAGE: Final = 2.2
SHARED_GLORY: Final = 0.35
NEXT_ATTACK: Final = 0.4
STRENGTH: Final = 0.3
ENOUGH_STRENGTH: Final = 5
VIGILANCE: Final = 0.12
KNIGHT_GOAL: Final = 0.35
WALL: Final = 0.2
TRACK_PIPS: Final = ((0, 4, 6, 11, 13, 15), (0, 3, 5, 8, 10, 12), (0, 4, 6, 14, 16, 18))
"""What the draws and the ability of each level come to, for trade, politics and science."""
METROPOLIS_RACE: Final = 0.12
"""This counts for each commodity spent on a track whose metropolis can still be won or lost."""
PROGRESS: Final = {"merchant": 0.4, "merchant_fleet": 0.3, "medicine": 0.15, "warlord": 0.15} | {
    "commercial_harbor": -0.01,
    "inventor": 0.15,
}
"""What a card must gain to be played. The Commercial Harbor gains only by what follows it."""
OTHER_PROGRESS: Final = 0.08
RIVAL_PROGRESS: Final = 0.25
QUEST_GOAL: Final = 0.5
"""What activating a knight gains in addition, in a game with a quest."""


class Quest(Worth):
    """A task for knights, in a scenario that builds on this one. Only the first quest counts."""

    def quest_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        """What its worth depends on, beside the knights and the points."""
        raise NotImplementedError

    def quest_worth(self, s: Island, seat: int, is_own: bool) -> float:
        """What the places of a seat's knights are worth for the task."""
        raise NotImplementedError


class KnightsWorth(Worth):
    tried_last: tuple[str, ...] = ("move_knight", "inventor", "diplomat")
    followed_narrowly: tuple[str, ...] = ("inventor",)

    def __init__(self, barbarians: Barbarians, improvements: Improvements) -> None:
        self._barbarians = barbarians
        self._knights = barbarians.knights
        self._cities = barbarians.cities
        self._improvements = improvements
        self._quest: Quest | None = None
        self._buy = barbarians.rules.turn_choices
        self._cards = [
            (deck.hands, [PROGRESS.get(name, OTHER_PROGRESS) for name in deck.names])
            for deck in barbarians.progress.decks
        ]

    def find_others(self, worths: list[Worth]) -> None:
        self._quest = next((worth for worth in worths if isinstance(worth, Quest)), None)

    def goods(self) -> dict[str, float]:
        return COMMODITY_INCOME

    def hand_bonus(self, hand: list[int]) -> float:
        return (COMMODITY_CARD - CARD) * sum(hand[len(RESOURCES) :])

    def occupants(self, s: Island) -> list[int]:
        return s.rows[self._knights.owners]

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        if not is_own:
            return RIVAL_PROGRESS * self._barbarians.progress.count(s, seat)
        held = [zip(s.rows[rows[seat]], each, strict=True) for rows, each in self._cards]
        return sum([count * worth for deck in held for count, worth in deck if count])

    def standing_facts(self, s: Island, own_seat: int) -> tuple[object, ...]:
        rows, knights = s.rows, self._knights
        levels, statuses = rows[knights.levels], rows[knights.statuses]
        return (
            *[(x, levels[x], statuses[x]) for posts in knights.posts for x in rows[posts]],
            *[tuple(rows[row]) for row in (*self._improvements.levels, *self._cities.walls)],
            *rows[self._barbarians.ship],
            *s.points,
            () if self._quest is None else self._quest.quest_facts(s, own_seat),
        )

    def standings(self, s: Island, own_seat: int, pip: float) -> list[Standing]:
        knights, barbarians, players = self._knights, self._barbarians, s.rules.players
        now = barbarians.odds(s)
        strengths = [
            sum([knights.level(s, x) for x in knights.of(s, seat) if knights.field.defends(s, x)])
            for seat in range(players)
        ]
        # This is how the attack would go if every knight were activated in time.
        heroes, losers = outcome(now.strength, strengths, barbarians.exposed(s))
        urgency = _chance_of_attack(barbarians.distance(s), players)
        found = []
        for seat in range(players):
            worth = urgency * _attack_result(seat, now.heroes, now.losers)
            worth += NEXT_ATTACK * _attack_result(seat, heroes, losers)
            worth += STRENGTH * min(strengths[seat], ENOUGH_STRENGTH)
            worth += VIGILANCE * now.contributions[seat]
            worth += WALL * len(s.rows[self._cities.walls[seat]])
            goals = []
            if seat in losers or strengths[seat] < ENOUGH_STRENGTH:
                gain = KNIGHT_GOAL + NEXT_ATTACK * PILLAGE * (seat in losers)
                goals.append(Goal(gain, self._buy["knight"].cost))
            if not all(knights.has(s, site, ACTIVE) for site in knights.of(s, seat)):
                gain = KNIGHT_GOAL + urgency * PILLAGE * (seat in now.losers)
                gain += QUEST_GOAL * (self._quest is not None)
                goals.append(Goal(gain, self._buy["activate"].cost))
            worth += self._tracks(s, seat, pip, goals)
            if self._quest is not None:
                worth += self._quest.quest_worth(s, seat, seat == own_seat)
            found.append(Standing(worth, tuple(goals)))
        return found

    def _tracks(self, s: Island, seat: int, pip: float, goals: list[Goal]) -> float:
        """What a seat's improvements are worth. Adds the next ones to the goals."""
        worth = 0.0
        for track, purchase in enumerate(self._improvements.tracks):
            levels, holder = s.rows[self._improvements.levels[track]], self._cities.holder(s, track)
            level = levels[seat]
            is_open = holder in (NOBODY, seat) or levels[holder] < TOP
            step = METROPOLIS_RACE if is_open else METROPOLIS_RACE / 3
            worth += pip * TRACK_PIPS[track][level] + step * level * (level + 1) / 2
            if not purchase.hindrance(s, seat):
                gain = pip * (TRACK_PIPS[track][level + 1] - TRACK_PIPS[track][level])
                leads = holder == NOBODY or level >= levels[holder]
                wins_metropolis = level + 1 >= METROPOLIS and leads
                gain += step * (level + 1) + 2 * (wins_metropolis and holder != seat)
                goals.append(Goal(gain, purchase.cost_now(s, seat)))
        return worth


def _chance_of_attack(distance: int, players: int) -> float:
    """The chance that the barbarians attack within one round of rolls."""
    return float(sum(comb(players, ships) for ships in range(distance, players + 1)) / 2**players)


def _attack_result(seat: int, heroes: list[int], losers: list[int]) -> float:
    if seat in losers:
        return -PILLAGE
    return 0.0 if seat not in heroes else 1.0 if len(heroes) == 1 else SHARED_GLORY


def worths(rules: IslandRules) -> list[Worth]:
    return [
        kind(barbarians, improvements)
        for barbarians in find_rules(rules, Barbarians)
        for improvements in find_rules(rules, Improvements)
        for kind in (KnightsWorth, KnightsFeatures)
    ]
