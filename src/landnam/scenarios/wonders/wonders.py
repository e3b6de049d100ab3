"""Claiming a wonder, building its levels, and winning by them (SCN-59 to SCN-65)."""

from typing import Final, cast

from landnam.island import reasons
from landnam.island.base.development import Development
from landnam.island.base.shores import NO_START
from landnam.island.choice import BUILD, Choice
from landnam.island.goods import Price
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.action import NO_OPTIONS, NOBODY, Action
from landnam.kernel.errors import Reason
from landnam.scenarios.wonders.events import WonderClaimed, WonderRaised
from landnam.scenarios.wonders.plans import LEVELS, Plan
from landnam.scenarios.wonders.requirements import Requirements
from landnam.scenarios.wonders.view import SecretsWithWonders, ViewWithWonders, Wonder

ONE_WONDER: Final = Reason("one_wonder", "You have claimed your wonder already.")
WONDER_TAKEN: Final = Reason("wonder_taken", "Another player has claimed that wonder.")
REQUIREMENT_UNMET: Final = Reason("requirement_unmet", "You do not meet that wonder's requirement.")
NOTHING_TO_CLAIM: Final = Reason("nothing_to_claim", "You meet no free wonder's requirement.")
NO_WONDER: Final = Reason("no_wonder", "Claim a wonder first.")
WONDER_FINISHED: Final = Reason("wonder_finished", "Your wonder is finished.")


class Wonders(Rule):
    def __init__(self, cards: Development, requirements: Requirements, plans: list[Plan]) -> None:
        rules = cards.rules
        super().__init__(rules)
        self.cards = cards
        self.requirements = requirements
        self.plans = plans
        self.claimed = rules.row([NOBODY] * rules.players)
        """By seat: the index of its wonder's plan."""
        self.levels = rules.row([0] * rules.players)
        self.proven = rules.row([0] * rules.players)
        """By seat: how many victory cards its claim has shown that it must hold."""
        self.closed = frozenset([site for each in requirements.sites.values() for site in each])
        ClaimWonder(self)
        BuildWonder(self)
        rules.placements |= {"wonder_claimed", "wonder_raised"}

    def plan_of(self, s: Island, seat: int) -> Plan | None:
        index = s.rows[self.claimed][seat]
        return None if index == NOBODY else self.plans[index]

    def level(self, s: Island, seat: int) -> int:
        return s.rows[self.levels][seat]

    def lead(self, s: Island, seat: int) -> int:
        """By how many levels a seat is ahead of its best opponent."""
        levels = s.rows[self.levels]
        return levels[seat] - max(levels[:seat] + levels[seat + 1 :])

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        """Nobody starts on a wonder's site (SCN-61, SIX-44)."""
        return NO_START if not s.turn and not piece.on_links and at in self.closed else None

    def rewards(self, s: Island, seat: int, action: Action) -> str | None:
        if action.kind != self.requirements.city.settlement.kind or self.plan_of(s, seat):
            return None
        for index, plan in enumerate(self.plans):
            for need in plan.needs:
                is_site = action.a in self.requirements.sites.get(need, [])
                if is_site and index not in s.rows[self.claimed]:
                    return "wonder"
        return None

    def grants_victory(self, s: Island, seat: int) -> bool:
        return self.level(s, seat) == LEVELS

    def withholds_victory(self, s: Island, seat: int) -> bool:
        return self.lead(s, seat) <= 0

    def card_returned(self, s: Island, seat: int) -> None:
        # The card may have been a victory card, so the others are sure of one fewer.
        s.rows[self.proven][seat] = max(0, s.rows[self.proven][seat] - 1)

    def sure_cards(self, s: Island) -> dict[int, list[int]]:
        """Nobody else knows whether the proven cards are old or new, so they count as old first."""
        cards = self.cards
        found: dict[int, list[int]] = {}
        for seat, proven in enumerate(s.rows[self.proven]):
            if proven:
                old = min(proven, sum(s.rows[cards.ready[seat]]))
                for row, count in ((cards.ready[seat], old), (cards.fresh[seat], proven - old)):
                    found[row] = cards.none.copy()
                    found[row][cards.victory] = count
        return found

    def show(self, s: Island, seat: int, view: View) -> None:
        cast(ViewWithWonders, view)["wonders"] = [self._shown(s, n) for n in range(len(self.plans))]
        for standing, level in zip(view["players"], s.rows[self.levels], strict=True):
            standing["counters"]["wonder_level"] = level
        names = self.rules.graph.site_names
        for kind, sites in self.requirements.sites.items():
            for site in sites:
                # They go first, so that a picture has them under the buildings.
                view["pieces"].insert(0, {"kind": kind, "at": names[site], "seat": None})
        if view["me"] is not None:
            needs = [need for plan in self.plans for need in plan.needs]
            counts = {need: self.requirements.count(s, seat, need) for need in needs}
            cast(SecretsWithWonders, view["me"])["wonder_needs"] = counts

    def _shown(self, s: Island, index: int) -> Wonder:
        plan, claimed = self.plans[index], s.rows[self.claimed]
        builder = claimed.index(index) if index in claimed else None
        return {
            "name": plan.name,
            "needs": plan.needs.copy(),
            "cost": s.names(plan.cost),
            "seat": builder,
            "level": 0 if builder is None else self.level(s, builder),
        }


class ClaimWonder(Choice):
    """Claiming a free wonder whose requirement one meets (SCN-64, SCN-65)."""

    widget = "options"

    def __init__(self, wonders: Wonders) -> None:
        super().__init__(wonders.rules, "claim_wonder", BUILD)
        self.wonders = wonders
        self.is_purchase = False
        self.actions = self.rules.actions_on(self.kind, [plan.name for plan in wonders.plans])

    def hindrance(self, s: Island, seat: int, index: int) -> Reason | None:
        wonders = self.wonders
        if wonders.plan_of(s, seat):
            return ONE_WONDER
        if index in s.rows[wonders.claimed]:
            return WONDER_TAKEN
        is_met = wonders.requirements.are_met(s, seat, wonders.plans[index])
        return None if is_met else REQUIREMENT_UNMET

    def options(self, s: Island, seat: int) -> list[Action]:
        return [action for action in self.actions if not self.hindrance(s, seat, action.a)]

    def closed(self, s: Island, seat: int) -> Reason:
        return ONE_WONDER if self.wonders.plan_of(s, seat) else NOTHING_TO_CLAIM

    def obstacle(self, s: Island, seat: int, action: Action) -> Reason:
        return self.hindrance(s, seat, action.a) or self.closed(s, seat)

    def play(self, s: Island, seat: int, action: Action) -> None:
        wonders = self.wonders
        plan = wonders.plans[action.a]
        s.rows[wonders.claimed][seat] = action.a
        s.rows[wonders.proven][seat] = max(0, plan.needs.get("points", 0) - s.points[seat])
        s.tell(WonderClaimed(kind="wonder_claimed", seat=seat, wonder=plan.name))


class BuildWonder(Choice):
    """Paying for the next level of one's wonder (SCN-64)."""

    def __init__(self, wonders: Wonders) -> None:
        super().__init__(wonders.rules, "build_wonder", BUILD)
        self.wonders = wonders
        self.action = self.rules.action(self.kind, self.kind)

    def cost_now(self, s: Island, seat: int) -> Price:
        plan = self.wonders.plan_of(s, seat)
        return () if plan is None or self.wonders.level(s, seat) == LEVELS else plan.cost

    def options(self, s: Island, seat: int) -> list[Action]:
        cost = self.cost_now(s, seat)
        return [self.action] if cost and s.can_pay(seat, cost) else NO_OPTIONS

    def closed(self, s: Island, seat: int) -> Reason:
        if self.cost_now(s, seat):
            return reasons.CANNOT_PAY
        return WONDER_FINISHED if self.wonders.plan_of(s, seat) else NO_WONDER

    def play(self, s: Island, seat: int, action: Action) -> None:
        wonders = self.wonders
        plan = wonders.plans[s.rows[wonders.claimed][seat]]
        s.pay(seat, plan.cost)
        s.rows[wonders.levels][seat] += 1
        level = wonders.level(s, seat)
        s.tell(WonderRaised(kind="wonder_raised", seat=seat, wonder=plan.name, level=level))
        s.note_gain(seat)
