"""The base game: which modules, with which numbers, on which map."""

from typing import Final, NamedTuple

from landnam.island.board import Board
from landnam.island.maps.deal import BOARDS, HARBOURS, deal
from landnam.island.maps.map import shipped
from landnam.island.rules.base.awards import LargestArmy, LongestRoad
from landnam.island.rules.base.bank_trade import BankTrade
from landnam.island.rules.base.building import City, Road, Settlement
from landnam.island.rules.base.card_effects import Knight, Monopoly, RoadBuilding, YearOfPlenty
from landnam.island.rules.base.development import Development
from landnam.island.rules.base.dice import Dice, DiceDeck
from landnam.island.rules.base.extra_turns import PairedPlayers, SpecialBuilding
from landnam.island.rules.base.founding import Founding
from landnam.island.rules.base.player_trade import NoPlayerTrade, PlayerTrade
from landnam.island.rules.base.robber import FriendlyRobber, Robber
from landnam.island.rules.base.turns import Turns
from landnam.island.ruleset import IslandRules
from landnam.kernel.event import Json
from landnam.kernel.luck import Luck
from landnam.kernel.options import FLAG, Option

BOARD_OPTIONS: Final = (
    Option("board", BOARDS, "spiral"),
    Option("harbours", HARBOURS, None, max_players=(("frame", 4),), unset="by the board"),
)
OPTIONS: Final = (
    Option("extra_turn", ("special-build", "paired"), "special-build", min_players=5),
    Option("trade_then_build", FLAG, False),
    Option("roll_for_start", FLAG, False),
    Option("points_to_win", tuple(range(3, 21)), None, house_rule=True, unset="by the game"),
    Option("discard_limit", tuple(range(1, 51)), 7, house_rule=True),
    Option("friendly_robber", FLAG, False, house_rule=True),
    Option("player_trades", FLAG, True, house_rule=True),
    Option("dice", ("rolled", "deck"), "rolled", house_rule=True),
)

# ALM-3
_CARDS: Final = ("knight", "victory_point", "road_building", "year_of_plenty", "monopoly")
_DECK: Final = dict(zip(_CARDS, (14, 5, 2, 2, 2), strict=True))
_LARGE_DECK: Final = dict(zip(_CARDS, (20, 5, 3, 3, 3), strict=True))


class Base(NamedTuple):
    """The modules on which scenarios build."""

    rules: IslandRules
    road: Road
    settlement: Settlement
    city: City
    robber: Robber
    cards: Development
    army: LargestArmy


def deal_board(players: int, options: Json, luck: Luck) -> Board:
    plan = shipped("large-island" if players > 4 else "island")
    return deal(plan, options["board"], options["harbours"], players, luck)


def assemble(rules: IslandRules, options: Json) -> Base:
    """All but the harbours, which depend on the board."""
    large = rules.players > 4
    rules.hand_limit = options["discard_limit"]
    dice = DiceDeck(rules) if options["dice"] == "deck" else Dice(rules)
    turns = Turns(rules, dice, options["trade_then_build"])
    if large and options["extra_turn"] == "paired":
        PairedPlayers(turns)
    elif large:
        SpecialBuilding(rules)

    road, settlement = Road(rules), Settlement(rules)
    city = City(rules, settlement)
    Founding(turns, settlement, road, options["roll_for_start"])
    LongestRoad(rules)
    robber = FriendlyRobber(rules) if options["friendly_robber"] else Robber(rules)

    cards = Development(rules, _LARGE_DECK if large else _DECK)
    army = LargestArmy(rules)
    Knight(cards, robber, army)
    RoadBuilding(cards, road)
    YearOfPlenty(cards)
    Monopoly(cards)

    BankTrade(rules)
    if options["player_trades"]:
        PlayerTrade(rules)
    else:
        NoPlayerTrade(rules)
    return Base(rules, road, settlement, city, robber, cards, army)
