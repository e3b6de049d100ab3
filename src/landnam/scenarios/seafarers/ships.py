"""Building ships, and moving one each turn (SEA-10 to SEA-25)."""

from landnam.island import reasons
from landnam.island.base.building import Line
from landnam.island.choice import USE, Choice
from landnam.island.events import Lifted
from landnam.island.goods import price
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.counts import insert_once
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.scenarios.seafarers.lines import Fleet, open_ships

ONE_MOVE = Reason("one_ship_move", "You have already moved a ship this turn.")
NOT_YOUR_SHIP = Reason("not_your_ship", "You have no ship there.")
JUST_BUILT = Reason("just_built", "A ship cannot move in the turn it was built.")
NOT_OPEN = Reason("not_open", "Only a ship at the loose end of an open line can move.")
NO_BERTH = Reason("no_berth", "That ship has nowhere else to go.")
NONE_CAN_MOVE = Reason("no_loose_ship", "None of your ships is free to move.")


class Ship(Line):
    floats = True
    nowhere = Reason("no_waterway", "There is no free path for a ship.")
    unconnected = Reason("ship_unconnected", "A ship must continue your own ship or building.")
    cut_off = Reason("ship_cut_off", "A ship cannot go on past another player's piece.")

    def __init__(self, rules: IslandRules, supply: int) -> None:
        super().__init__(rules, "ship", price(lumber=1, wool=1), supply)
        self.right_of_way = NOBODY
        """A row, if a rule reserves one. By link: the seat that may pass any piece to get there."""

    def places(self, s: Island, seat: int) -> list[int]:
        found = super().places(s, seat)
        if self.right_of_way == NOBODY:
            return found
        owners, ways = s.rows[self.right_of_way], self.rules.graph.site_ways
        for site in s.reach[seat]:
            if s.is_foreign(site, seat):
                for link, _ in ways[site]:
                    if owners[link] == seat and self.hindrance(s, seat, link) is None:
                        insert_once(found, link)
        return found

    def hindrance(self, s: Island, seat: int, at: int) -> Reason | None:
        reason = super().hindrance(s, seat, at)
        may_pass = self.right_of_way != NOBODY and s.rows[self.right_of_way][at] == seat
        return None if may_pass and reason == self.cut_off else reason


def puts_ship(s: Island, action: Action) -> bool:
    """Whether an action of the pending decision builds a ship or sets a lifted one down."""
    if action.kind != "move":
        return action.kind == "ship"
    # A helper moves a road by the same action that moves a ship.
    step = s.decision()
    return step is None or step.ask(s)[0] != "move_road"


class Sailing(Rule):
    def __init__(self, ship: Ship) -> None:
        rules = ship.rules
        super().__init__(rules)
        self.ship = ship
        self.fresh = rules.row([])
        """The links of the ships built in this turn."""
        self.has_moved = rules.row([False])
        self.lifts = rules.actions_on("move ship", rules.graph.link_names, "move_ship")
        self.drops = rules.actions_on("move to", rules.graph.link_names, "move")
        MoveShip(self)

    def part_began(self, s: Island, seat: int) -> None:
        s.rows[self.fresh].clear()
        s.rows[self.has_moved][0] = False

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        if piece is self.ship:
            s.rows[self.fresh].append(at)

    def fleet(self, s: Island, seat: int) -> Fleet:
        ways, index = self.rules.graph.site_ways, self.ship.index
        found: Fleet = {}
        for site in s.reach[seat]:
            for way in ways[site]:
                if s.link_piece[way[0]] == index and s.link_owner[way[0]] == seat:
                    found.setdefault(site, []).append(way)
        return found

    def movable(self, s: Island, seat: int) -> list[int]:
        if s.rows[self.has_moved][0]:
            return []
        fleet = self.fleet(s, seat)
        loose = open_ships(fleet, {site for site in fleet if s.is_port(site, seat)})
        return [link for link in loose if not self.pinned(s, seat, link, fleet)]

    def pinned(self, s: Island, seat: int, link: int, fleet: Fleet) -> Reason | None:
        """Why a ship on an open line cannot move."""
        if link in s.rows[self.fresh]:
            return JUST_BUILT
        for rule in self.rules.ship_pinners:
            if reason := rule.pins_ship(s, seat, link):
                return reason
        # Any berth that does not hang on this ship will do, and one is usually soon found.
        graph, ship = self.rules.graph, self.ship
        for site in fleet:
            if site not in graph.link_sites[link] and s.is_passable(site, seat):
                for berth, _ in graph.site_ways[site]:
                    if s.link_piece[berth] == NOBODY and not ship.veto(s, seat, berth):
                        return None
        return None if self.berths(self.without(s, seat, link), seat, link) else NO_BERTH

    def without(self, s: Island, seat: int, link: int) -> Island:
        lifted = s.copy()
        self.ship.lift(lifted, seat, link)
        return lifted

    def berths(self, s: Island, seat: int, lifted: int) -> list[Action]:
        return [self.drops[x.a] for x in self.ship.free_options(s, seat) if x.a != lifted]


class MoveShip(Choice):
    widget = "board"

    def __init__(self, sailing: Sailing) -> None:
        super().__init__(sailing.rules, "move_ship", USE)
        self.sailing = sailing
        self.is_purchase = True  # SEA-15: it belongs to building, so it ends the trading too.

    def options(self, s: Island, seat: int) -> list[Action]:
        return [self.sailing.lifts[link] for link in self.sailing.movable(s, seat)]

    def play(self, s: Island, seat: int, action: Action) -> None:
        ship = self.sailing.ship
        ship.lift(s, seat, action.a)
        s.rows[self.sailing.has_moved][0] = True
        s.tell(Lifted(kind="lifted", seat=seat, piece=ship.name, at=ship.place_names[action.a]))
        s.push(Berth(seat, self.sailing, action.a))

    def closed(self, s: Island, seat: int) -> Reason:
        return ONE_MOVE if s.rows[self.sailing.has_moved][0] else NONE_CAN_MOVE

    def obstacle(self, s: Island, seat: int, action: Action) -> Reason:
        sailing, link = self.sailing, action.a
        if s.rows[sailing.has_moved][0]:
            return ONE_MOVE
        if (s.link_owner[link], s.link_piece[link]) != (seat, sailing.ship.index):
            return NOT_YOUR_SHIP
        reason = sailing.pinned(s, seat, link, sailing.fleet(s, seat))
        return reason or NOT_OPEN

    def then(self, s: Island, seat: int, action: Action) -> list[Action]:
        return self.sailing.berths(self.sailing.without(s, seat, action.a), seat, action.a)


class Berth(Pick):
    asks = "move_ship"
    widget = "board"

    def __init__(self, seat: int, sailing: Sailing, lifted: int) -> None:
        super().__init__(seat)
        self.sailing = sailing
        self.lifted = lifted

    def picks(self, s: Island) -> list[Action]:
        return self.sailing.berths(s, self.seat, self.lifted)

    def play(self, s: Island, seat: int, action: Action) -> None:
        self.sailing.ship.put(s, seat, action.a, moved=True)

    def choice_key(self) -> str:
        return "place_ship"

    def obstacle(self, s: Island, action: Action) -> Reason:
        if action.kind != "move":
            return NOT_NOW
        if action.a == self.lifted:
            return reasons.SAME_PLACE
        return self.sailing.ship.obstacle(s, self.seat, action)
