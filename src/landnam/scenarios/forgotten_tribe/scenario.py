"""The Forgotten Tribe: gifts on the coasts of far islets."""

from dataclasses import replace
from typing import ClassVar, Final

from landnam.island.base.preset import Base
from landnam.island.board import Mark
from landnam.island.goods import SEA
from landnam.island.graph import Graph
from landnam.island.maps.map import Map, Pool
from landnam.island.maps.places import no_place
from landnam.island.maps.source import Source
from landnam.island.setup import faults
from landnam.island.setup.assembly import Assembly
from landnam.island.setup.setting import Complain, Control, Setting, flag
from landnam.kernel.errors import brief
from landnam.kernel.event import Json
from landnam.kernel.fault import Fault
from landnam.scenarios.forgotten_tribe.cards import CardGifts
from landnam.scenarios.forgotten_tribe.gifts import PointGifts
from landnam.scenarios.forgotten_tribe.harbours import HarbourGifts
from landnam.scenarios.knights.scenario import WITHOUT_KNIGHTS, ScenarioWithoutKnights
from landnam.scenarios.seafarers.games import sea_game

_LISTS: Final = ("gift_points", "gift_cards")


class Sides(Setting):
    """A list of sides, which must be on the board."""

    def read(self, value: object, players: int, complain: Complain) -> object:
        if isinstance(value, list) and all(isinstance(side, str) for side in value):
            return [side.strip().upper() for side in value]
        if value is not None:
            template = "{name} is a list of sides, not {given}."
            fault = Fault("not_sides", template, name=self.name, given=brief(value))
            complain(("rules", self.name), fault)
        return []

    def control(self) -> Control:
        return Control("places", places=("link",))


class ForgottenTribe(ScenarioWithoutKnights):
    settings = (*map(Sides, _LISTS), flag("gift_harbours"))
    switches = (*_LISTS, "gift_harbours")
    piece_letters: ClassVar = {"gift_point": "+1", "gift_card": "?", "gift_harbour": "{good}"}
    games = (sea_game("forgotten-tribe", 5, __file__, fixed=WITHOUT_KNIGHTS),)

    def check_settings(self, settings: Json, complain: Complain) -> None:
        for name in self.in_use(settings):
            if not settings["ships"]:
                complain(("rules", name), faults.needs(name, "ships"))
            if settings["knights"]:  # SCN-6
                complain(("rules", name), faults.excludes(name, "knights"))
        cards, deck = len(settings["gift_cards"]), sum(settings["deck"].values())
        if cards > deck:
            template = "There are more places ({count}) than development cards ({most})."
            fault = Fault("few_gift_cards", template, count=cards, most=deck)
            complain(("rules", "gift_cards"), fault)

    def check_places(
        self, settings: Json, graph: Graph, marks: tuple[Mark, ...], complain: Complain
    ) -> None:
        taken = set()
        for name, side in _listed(settings):
            link = graph.link_index.get(side)
            if link is None:
                complain(("rules", name, side), no_place(side, "link"))
            elif link in taken:
                complain(("rules", name, side), _second_gift(graph, side))
            taken.add(link)

    def check_map(self, plan: Map, settings: Json, source: Source) -> None:
        graph = plan.graph
        harbours = _far_harbours(plan) if settings["gift_harbours"] else []
        if settings["gift_harbours"] and not harbours:
            template = "gift_harbours needs a harbour that lies off the home islands."
            source.fault(("rules", "gift_harbours"), Fault("no_gift_harbour", template))
        for name, side in _listed(settings):
            if (link := graph.link_index.get(side)) is None:
                continue
            beside = [plan.terrains_at(land) for land in graph.link_hexes[link]]
            if link in harbours:
                source.fault(("rules", name, side), _second_gift(graph, side))
            elif len(beside) == 2 and {SEA} not in beside:
                template = "The gift at {at} has no sea beside it."
                fault = Fault("gift_inland", template, [graph.link_names[link]], at=side)
                source.fault(("rules", name, side), fault)

    def adapt_map(self, plan: Map, settings: Json, options: Json) -> Map:
        """SIX-29: a variable set-up also shuffles the gift harbours that the map spells out."""
        if not (settings["gift_harbours"] and any(pool.is_variable for pool in plan.pools)):
            return plan
        dealt = {link for pool in plan.pools for link in pool.links}
        links = [link for link in _far_harbours(plan) if link not in dealt]
        goods = [plan.harbours[link] for link in links]
        pool = Pool("gifts", [], [], [], [], links, goods, "face-up", "random", is_variable=True)
        return replace(plan, pools=[*plan.pools, pool])

    def add_rules(self, game: Assembly) -> None:
        settings = game.settings
        if settings["gift_points"]:
            PointGifts(game.rules, settings["gift_points"])
        if settings["gift_cards"]:
            CardGifts(game.need(Base).cards, settings["gift_cards"])
        if settings["gift_harbours"]:
            HarbourGifts(game.rules)


def _listed(settings: Json) -> list[tuple[str, str]]:
    return [(name, side) for name in _LISTS for side in settings[name]]


def _far_harbours(plan: Map) -> list[int]:
    home = set(plan.home)
    return [link for link in plan.harbours if home.isdisjoint(plan.graph.link_hexes[link])]


def _second_gift(graph: Graph, side: str) -> Fault:
    return Fault("second_gift", "{at} has a gift already.", [graph.own_name(side)], at=side)


SCENARIO: Final = ForgottenTribe()
