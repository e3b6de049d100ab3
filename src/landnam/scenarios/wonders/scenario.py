"""The Wonders: each player may claim one, and wins by finishing it or by leading with it."""

from typing import ClassVar, Final

from landnam.island.base.preset import Base
from landnam.island.board import Mark
from landnam.island.graph import Graph
from landnam.island.maps.map import Map
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.scenario import Sign
from landnam.island.setup.setting import Complain, Control, Setting
from landnam.island.setup.settings import harbours_to_place
from landnam.kernel.errors import brief
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.kernel.options import suggestion
from landnam.scenarios.knights.scenario import WITHOUT_KNIGHTS, ScenarioWithoutKnights
from landnam.scenarios.seafarers.games import sea_game
from landnam.scenarios.wonders.plans import PLANS, SITES
from landnam.scenarios.wonders.requirements import Requirements
from landnam.scenarios.wonders.wonders import Wonders

_EXCLUDED_RULES: Final = ("knights", "towns")


class WonderNames(Setting):
    def read(self, value: object, players: int, complain: Complain) -> object:
        if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
            if value is not None:
                template = "wonders is a list of their names, not {given}."
                complain(("rules", self.name), Fault("not_wonders", template, given=brief(value)))
            return []
        names = list(dict.fromkeys([name.strip().lower() for name in value]))
        for name in names:
            if name not in PLANS:
                template, hint = "There is no wonder {given}. {hint}", suggestion(name, list(PLANS))
                fault = Fault("unknown_word", template, given=brief(name), **hint)
                complain(("rules", self.name, name), fault)
        return [name for name in names if name in PLANS]

    def control(self) -> Control:
        return Control("names", tuple(PLANS))


class TheWonders(ScenarioWithoutKnights):
    settings = (WonderNames("wonders"),)
    switches = ("wonders",)
    marks: ClassVar = {
        "wall_site": Sign("W", "#8a4a22"),
        "bridge_site": Sign("B", "#6b2fa0"),
        "lighthouse_site": Sign("L", "#b8860b"),
    }
    games = (sea_game("wonders", 8, __file__, fixed=WITHOUT_KNIGHTS),)

    def check_settings(self, settings: Json, complain: Complain) -> None:
        for name in _EXCLUDED_RULES:
            if settings["wonders"] and settings[name]:
                complain(("rules", "wonders"), faults.excludes("wonders", name))

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        for kind in SITES:
            name, places = kind.removesuffix("_site"), faults.marked(graph, marks, kind)
            if places and name not in settings["wonders"]:
                complain(("marks", kind), faults.marks_need(f'wonders = ["{name}"]', places))
            elif name in settings["wonders"] and not places:
                template = "The wonder {name} needs a {kind} under [marks]."
                fault = Fault("no_wonder_site", template, name=name, kind=kind)
                complain(("rules", "wonders", name), fault)

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        for mark in plan.marks:
            lands = plan.graph.site_hexes[mark.site]
            if mark.kind in SITES and not any(plan.is_face_up_land(land) for land in lands):
                at = plan.graph.site_names[mark.site]
                template = "A wonder's site needs face-up land beside it, which {at} lacks."
                source.fault(("marks", mark.kind), Fault("wonder_at_sea", template, [at], at=at))
        if "monument" in settings["wonders"] and not (plan.harbours or harbours_to_place(settings)):
            fault = Fault("no_monument_harbour", "The monument needs a map with a harbour.")
            source.fault(("rules", "wonders", "monument"), fault)

    def starting_sites(self, plan: Map, settings: Json) -> set[int] | None:
        if not settings["wonders"]:
            return None
        closed = {mark.site for mark in plan.marks if mark.kind in SITES}
        return set(range(len(plan.graph.site_names))) - closed

    def prepare(self, game: Assembly) -> None:
        super().prepare(game)
        game.can_be_exhausted = False

    def add_rules(self, game: Assembly) -> None:
        plans = [PLANS[name] for name in game.settings["wonders"]]
        Wonders(game.need(Base).cards, Requirements(game.basics.city), plans)


SCENARIO: Final = TheWonders()
