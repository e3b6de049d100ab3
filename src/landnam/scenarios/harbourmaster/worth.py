"""A bot races for the Harbourmaster, and so likes the sites at harbours."""

from landnam.bots.island.value.award_race import SiteAwardRace
from landnam.bots.island.value.worth import Worth, find_rules
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.scenarios.harbourmaster.award import Harbourmaster, harbour_sites


class HarbourRace(SiteAwardRace):
    def steps_for(self, s: Island, site: int, building: Piece) -> int:
        """A settlement adds one harbour point, and a city one more."""
        return int(site in harbour_sites(s))

    def bonus_facts(self, s: Island, seat: int) -> tuple[int, ...]:
        return tuple(s.harbours)


def worths(rules: IslandRules) -> list[Worth]:
    return [HarbourRace(award) for award in find_rules(rules, Harbourmaster)]
