"""The Desert Dragons: they gather in the deserts, and then spread over the home island."""

from typing import Final

from landnam.island.base.preset import Base
from landnam.island.goods import DESERT
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.map_file import beside
from landnam.island.setup.scenario import IslandGame, Scenario
from landnam.island.setup.setting import MOST, count
from landnam.kernel.action import NOBODY
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.desert_dragons.dragons import Dragons, Slayer
from landnam.scenarios.desert_dragons.holdup import Holdup
from landnam.scenarios.desert_dragons.overrun import Overrun
from landnam.scenarios.knights.scenario import WITHOUT_KNIGHTS
from landnam.scenarios.treasures.scenario import ADVENTURES


class DesertDragons(Scenario):
    settings = (count("dragons", 0, MOST, 0), count("dragons_per_building", 1, MOST, 2))
    notable = ("dragons",)
    games = (
        IslandGame(
            "desert-dragons",
            {n: beside(__file__, f"desert-dragons-{n}") for n in (3, 4)},
            fixed=WITHOUT_KNIGHTS,
            has_robber=False,
            reconstructed=True,
            group=ADVENTURES,
            number=4,
        ),
    )

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        face_up = [kind for pool in plan.pools if pool.deal != "face-down" for kind in pool.hexes]
        if settings["dragons"] and DESERT not in plan.terrain + face_up:
            fault = Fault("dragons_desert", "Dragons need a desert that lies face up.")
            source.fault(("rules", "dragons"), fault)
        if settings["dragons"] and plan.robber is not None and plan.robber != NOBODY:
            at = plan.graph.hex_names[plan.robber]
            source.fault(
                ("robber",), Fault("dragons_robber", "A map with dragons has no robber.", [at])
            )

    def fixed_by_map(self, plan: Map, settings: Json) -> dict[str, bool]:
        return {"friendly_robber": False} if settings["dragons"] else {}

    def plays(self, game: Assembly) -> bool:
        return bool(game.settings["dragons"])

    def prepare(self, game: Assembly) -> None:
        game.has_robber = False

    def add_rules(self, game: Assembly) -> None:
        base, settings = game.need(Base), game.settings
        dragons = Dragons(base, settings["dragons"], settings["dragons_per_building"])
        Slayer(base.cards, dragons)
        Holdup(game.rules)
        has_other_income = any(game.options.get(name) for name in ("helpers", "best_friends"))
        Overrun(dragons, base.cards, has_other_income)

    def hex_letters(self, view: Json) -> dict[str, str]:
        return {land: f"D{n}" for land, n in view.get("dragons", {}).get("hexes", {}).items()}


SCENARIO: Final = DesertDragons()
