"""An island game's rules: its graph, its modules, and the hook lists compiled from them."""

import json
from typing import TYPE_CHECKING, Final

from landnam.island.board import Board, Shape, marks_json
from landnam.island.goods import FOG, RESOURCES, SEA
from landnam.island.graph import graph_of
from landnam.island.hooks import Rule
from landnam.island.state import CoreRows, Island
from landnam.island.step import DONE, IslandDecision
from landnam.island.view import view_of
from landnam.kernel import errors
from landnam.kernel.action import Action
from landnam.kernel.errors import IllegalAction
from landnam.kernel.event import Json
from landnam.kernel.ruleset import Hidden, Ruleset
from landnam.kernel.state import State

if TYPE_CHECKING:
    from landnam.island.choice import Choice, Shortlist
    from landnam.island.piece import Piece

_PERMISSION_SETS: Final = 256


class IslandRules(Ruleset):
    """Make one, construct modules on it, then `seal` it. It never changes after that."""

    def __init__(self, game: str, players: int, shape: Shape, bank: dict[str, int]) -> None:
        super().__init__(game, players, tuple(bank))
        self.shape = shape
        self.graph = graph_of(shape.cells)
        self.marks = shape.marks
        self.has_sea = bool(shape.terrains & {SEA, FOG})
        self.target = 10
        self.is_target_chosen = False
        """Whether the table named the target, in place of the game's own."""
        self.scenarios: tuple[str, ...] = ()
        """The names of those that play, as the registry has them."""
        self.supply = max(bank.values())
        self.wares: dict[str, int] = {}
        """Public things that players may trade beside cards, each with its row of counts."""
        self.hand_limit = 7
        self.modules: list[Rule] = []
        self.pieces: list[Piece] = []
        self.lines: list[Piece] = []
        """The pieces that lie on links."""
        self.turn_choices: dict[str, Choice] = {}
        """By the kind of their actions."""
        self.sources: dict[str, int] = {}
        """The row of each source of public points."""
        self.actions[DONE.text] = DONE
        self.takes = tuple(self.actions_on("take", RESOURCES))
        self.placements.add("moved")
        self.side_effects |= {"lifted", "produced", "nothing_to_steal"}
        self.core = CoreRows(self, list(bank.values()))
        self.hand_rows = tuple(range(self.core.hands, self.core.hands + players))
        self.hidden.append(Hidden(self.hand_rows, tuple(range(players))))
        self.menus: list[list[Shortlist | None]] = [[] for _ in range(_PERMISSION_SETS)]
        """By permissions, and by the outline of the hand."""

    def marked(self, *kinds: str) -> list[int]:
        return [mark.site for mark in self.marks if mark.kind in kinds]

    def source(self, name: str) -> int:
        """Reserve a row for points from one source."""
        self.sources[name] = self.row([0] * self.players)
        return self.sources[name]

    def seal(self) -> None:
        self.on_part_began = self._overriding("part_began")
        self.on_part_ended = self._overriding("part_ended")
        self.on_turn_ended = self._overriding("turn_ended")
        self.on_placed = self._overriding("placed")
        self.on_founded = self._overriding("founded")
        self.on_dice_thrown = self._overriding("dice_thrown")
        self.on_robber_arrived = self._overriding("robber_arrived")
        self.on_found_barren_hex = self._overriding("found_barren_hex")
        self.dice_weighers = self._overriding("weigh_dice")
        self.founding_conditions = self._overriding("founding_condition")
        self.robber_holders = self._overriding("holds_robber")
        self.robber_bars = self._overriding("bars_robber")
        self.victory_conditions = self._overriding("withholds_victory")
        self.victory_granters = self._overriding("grants_victory")
        self.card_provers = self._overriding("sure_cards")
        self.on_card_returned = self._overriding("card_returned")
        self.on_produced = self._overriding("produced")
        self.on_discards_due = self._overriding("discards_due")
        self.vetoes = self._overriding("forbids")
        self.road_stoppers = self._overriding("stops_roads")
        self.rewarders = self._overriding("rewards")
        self.gold_givers = self._overriding("extra_gold")
        self.site_blockers = self._overriding("blocks_site")
        self.line_closers = self._overriding("closes_ship_line")
        self.ship_pinners = self._overriding("pins_ship")
        self.link_disablers = self._overriding("disables_link")
        self.limit_raisers = self._overriding("hand_limit_bonus")
        self.on_board_changed = self._overriding("board_changed")
        self.harbour_givers = self._overriding("harbour_rates")
        self.rate_givers = self._overriding("improve_rates")
        self.on_seven_rolled = self._overriding("seven_rolled")
        self.blockers = self._overriding("blocks")
        self.hinders_lines = bool(self.road_stoppers or self.link_disablers or self.site_blockers)
        self.has_plain_roads = len(self.lines) == 1 and not self.hinders_lines
        """Whether every site that a seat reaches is one that its roads lead on from."""
        self.hiders = self._overriding("hidden_points")

    def _overriding(self, hook: str) -> list[Rule]:
        return [m for m in self.modules if getattr(type(m), hook) is not getattr(Rule, hook)]

    def allowed(self, permissions: int) -> "list[Choice]":
        """The choices that a part of a turn has."""
        return [choice for choice in self.turn_choices.values() if choice.needs & permissions]

    def lay_out(self, board: Board) -> Island:
        """The state before anything has run. Call `settle` on it once a listener is attached."""
        s = Island(self, [row.copy() for row in self.blank_rows])
        s.terrain[:] = board.terrain
        s.numbers[:] = board.numbers
        for link, good in sorted(board.harbours.items()):
            s.harbours.extend((link, good))
        for module in self.modules:
            module.set_up(s, board)
        return s

    def interpret(self, s: State, seat: int, text: str) -> Action:
        assert isinstance(s, Island)
        for module in self.modules:
            composed = module.compose(s, seat, text)
            if composed is not None:
                return composed
        step = s.decision()
        assert isinstance(step, IslandDecision)
        action = self.actions.get(" ".join(self.graph.own_name(word) for word in text.split()))
        choice = self.turn_choices.get(text.partition(" ")[0])
        if action is None and choice is not None:
            action = choice.read(text)
        if action is None:
            raise IllegalAction(text, errors.UNKNOWN_ACTION)
        if action in step.options(s, seat):
            return action
        raise IllegalAction(text, step.refusal(s, seat, action))

    def layout(self) -> Json:
        return {
            "family": "island",
            "name": self.shape.name,
            "rules": json.loads(self.shape.rules),
            "scenarios": list(self.scenarios),
            "goods": list(self.goods),
            "wares": list(self.wares),
            "standstill_rounds": self.standstill_rounds or None,
            **self.graph.to_json(),
            "numberless": [self.graph.hex_names[land] for land in self.shape.numberless],
            "marks": marks_json(self.graph, [mark for mark in self.marks if mark.name]),
        }

    def view(self, s: State, seat: int) -> Json:
        assert isinstance(s, Island)
        return dict(view_of(s, seat))

    def choices(self, s: State, seat: int) -> list[Json]:
        assert isinstance(s, Island)
        step = s.decision()
        if not isinstance(step, IslandDecision):
            return []
        own = step.prompts(s, seat)
        taken = {choice["key"] for choice in own}
        standing = [
            choice.prompt(s, seat, step.bars(s, seat, choice.needs))
            for choice in self.turn_choices.values()
            if choice.listed(s, seat) and choice.kind not in taken
        ]
        found = own + standing
        picks = [pick for each in found if each["widget"] == "board" for pick in each["picks"]]
        for pick in picks + [second for first in picks for second in first.get("then", ())]:
            action = self.actions[pick["action"]]
            earned = [name for rule in self.rewarders if (name := rule.rewards(s, seat, action))]
            if earned:
                pick["earns"] = earned
        return found

    def census(self, s: State) -> dict[str, int]:
        assert isinstance(s, Island)
        found = {
            name: s.bank[good] + sum(hand[good] for hand in s.hands)
            for good, name in enumerate(self.goods)
        }
        for piece in self.pieces:
            for seat in range(self.players):
                standing = len(piece.standing(s, seat))
                found[f"{piece.name} {seat}"] = s.rows[piece.stock][seat] + standing
        for module in self.modules:
            found.update(module.census(s))
        return found
