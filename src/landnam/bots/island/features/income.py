"""What a player's buildings bring in. Incomes are in half pips."""

from typing import Final

from landnam.bots.island.features.chart import Chart
from landnam.island.goods import RESOURCES
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island

_PURCHASES: Final = ("road", "settlement", "city", "card", "ship")


def guesses(rules: IslandRules) -> dict[str, float]:
    found = {f"income {good}": 0.0 for good in rules.goods}
    found |= {f"some {good}": 0.025 for good in RESOURCES}
    found |= {"income": 0.045, "numbers": 0.005, "richest hex": 0.0, "rare income": 0.0}
    found |= {"bank income": 0.01, "harbour income": 0.0, "general harbour": 0.05, "harbours": 0.0}
    found |= {f"{purchase} income": 0.0 for purchase in _PURCHASES}
    found |= {"settlements": 0.0, "cities": 0.0, "best city": 0.005, "second city": 0.0}
    return found | {"buildings abroad": 0.1, "coastal buildings": 0.0}


class Income:
    def __init__(self, s: Island, chart: Chart, buildings: int, cities: int, rates: list[int]):
        board, lattice = chart.board, chart.lattice
        exact = [0.0] * len(rates)
        by_hex: dict[int, float] = {}
        upgrades = [0.0, 0.0]
        for site in lattice.sites_in(buildings):
            harvest = 2 if lattice.site_bits[site] & cities else 1
            here = 0.0
            for good, pips in enumerate(board.harvest(site, harvest)):
                exact[good] += pips
                here += pips
            if harvest == 1:
                upgrades.append(here)
            for land in s.rules.graph.site_hexes[site]:
                by_hex[land] = by_hex.get(land, 0.0) + harvest * board.pips[land]
        upgrades.sort()
        self.by_good = income = [round(2 * pips) for pips in exact]
        numbers = {s.numbers[land]: board.pips[land] for land in by_hex}
        from_bank = at_harbours = harbours = 0
        rare = 0.0
        for good, amount in enumerate(income):
            from_bank += 6 * amount // rates[good]
            at_harbours += amount if rates[good] == 2 else 0
            harbours += int(rates[good] == 2)
            rare += amount / board.plenty[good] if good < len(RESOURCES) else 0.0
        lumber, brick, wool, grain, ore = income[: len(RESOURCES)]
        found = income + [min(amount, 8) for amount in income[: len(RESOURCES)]]
        found += [sum(income), round(sum(numbers.values()))]
        found += [round(max(by_hex.values(), default=0.0)), round(rare)]
        found += [from_bank // 3, at_harbours, int(3 in rates), harbours]
        found += [min(lumber, brick), min(min(lumber, brick), min(wool, grain))]
        found += [min(3 * grain, 2 * ore) // 2, min(wool, min(grain, ore)), min(lumber, wool)]
        found += [len(upgrades) - 2, cities.bit_count(), round(upgrades[-1]), round(upgrades[-2])]
        found += [(buildings & chart.abroad).bit_count(), (buildings & chart.coast).bit_count()]
        self.features = bytes([min(value, 255) for value in found])
        self.can_upgrade = len(upgrades) > 2
        self.waits = [864 // (12 * amount + from_bank + 12) + 1 for amount in income]
        """For each good, about how many rolls it takes to come by one."""
        levels = [int(x > 2) + int(x > 8) + int(x > 18) for x in income[: len(RESOURCES)]]
        self.ranking = chart.ranking((*levels, int(max(rates) < 4)))
