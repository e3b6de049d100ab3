"""The base game: its modules, with the numbers that a map gives them."""

from landnam.island.base.awards import LargestArmy, LongestRoad
from landnam.island.base.bank_trade import BankTrade, BankTradeAtAnyRate
from landnam.island.base.building import City, Road, Settlement
from landnam.island.base.card_effects import Knight, Monopoly, RoadBuilding, YearOfPlenty
from landnam.island.base.development import Development
from landnam.island.base.dice import Dice, DiceDeck
from landnam.island.base.extra_turns import PairedPlayers, SpecialBuilding
from landnam.island.base.founding import Founding
from landnam.island.base.player_trade import NoPlayerTrade, PlayerTrade
from landnam.island.base.robber import Robber
from landnam.island.base.turns import Turns
from landnam.island.ruleset import IslandRules
from landnam.kernel.event import Json
from landnam.kernel.ruleset import Component


class Basics(Component):
    """The modules that every game on the island has."""

    def __init__(self, founding: Founding, city: City, robber: Robber | None) -> None:
        super().__init__(founding.rules)
        self.rules = founding.rules
        self.turns = founding.turns
        self.founding = founding
        self.road = founding.road
        self.settlement = founding.settlement
        self.city = city
        self.robber = robber


class Base(Basics):
    """With the development cards."""

    def __init__(self, basics: Basics, cards: Development, army: LargestArmy | None) -> None:
        super().__init__(basics.founding, basics.city, basics.robber)
        self.cards = cards
        self.army = army


def assemble(rules: IslandRules, settings: Json, options: Json, has_robber: bool) -> Basics:
    rules.hand_limit = options["discard_limit"]
    dice = DiceDeck(rules) if options["dice"] == "deck" else Dice(rules)
    turns = Turns(rules, dice, options["trade_then_build"] or settings["trade_then_build"])
    if rules.players > 4 and options["extra_turn"] == "paired":
        PairedPlayers(turns)
    elif rules.players > 4:
        SpecialBuilding(rules)

    road, settlement = Road(rules, settings["roads"]), Settlement(rules, settings["settlements"])
    city = City(rules, settlement, settings["cities"])
    rounds = settings["founding_rounds"]
    founding = Founding(turns, settlement, road, rounds, options["roll_for_start"])
    if settings["longest_road"]:
        LongestRoad(rules, "longest_trade_route" if settings["ships"] else "longest_road")
    robber = Robber(rules, options.get("friendly_robber", False)) if has_robber else None
    return Basics(founding, city, robber)


def add_cards(basics: Basics, deck: dict[str, int]) -> Base:
    """Without a robber, knight cards are left for another rule to define."""
    cards, army = Development(basics.rules, deck), None
    if basics.robber is not None:
        army = LargestArmy(basics.rules)
        Knight(cards, basics.robber, army)
    RoadBuilding(cards)
    YearOfPlenty(cards)
    Monopoly(cards)
    return Base(basics, cards, army)


def add_trade(rules: IslandRules, settings: Json, options: Json) -> None:
    if settings["worse_rates"]:
        BankTradeAtAnyRate(rules)
    else:
        BankTrade(rules)
    if options["player_trades"] and settings["player_trades"]:
        PlayerTrade(rules)
    else:
        NoPlayerTrade(rules)
