"""Every action of the card game."""

from typing import Final

from landnam.cards.box import GOODS, Box, Cards
from landnam.cards.payment import STAND_IN, payments
from landnam.kernel.action import Action
from landnam.kernel.ruleset import Ruleset

DECK: Final = -1
MARKET: Final = -2
"""Partners in an exchange, beside the seats."""


class Actions:
    def __init__(self, rules: Ruleset, box: Box) -> None:
        seats = range(rules.players)
        partners = {DECK: "deck", MARKET: "market"} | {seat: str(seat) for seat in seats}
        self.swaps = {
            partner: [
                rules.action(f"swap {count} with {name}", "swap", partner, count)
                for count in range(1, (box.items[0].pool + 1) // 2 + 1)
            ]
            for partner, name in partners.items()
        }
        self.browses = rules.actions_on("browse", seats)
        self.levies = rules.actions_on("levy", seats)
        self.discards = rules.actions_on("discard", GOODS)
        self.takes = rules.actions_on("take", GOODS)
        self.gives = rules.actions_on("give", GOODS)
        self.flip = rules.action("flip", "flip")
        self.done = rules.action("done", "done")
        self.end = rules.action("end", "end")
        self.draws = rules.actions_on("draw", GOODS)
        self.deals = rules.actions_on("turn up", GOODS, "turn_up")
        self.events = rules.actions_on("event", box.events)
        self.paid: list[Cards] = []
        """By the second number of a build."""
        self.builds: list[dict[Cards, Action]] = [{} for _ in box.items]
        for number, item in enumerate(box.items):
            for paid in payments(item.cost, (STAND_IN * sum(item.cost),) * len(GOODS), True):
                text = f"{item.name} for {rules.spelled(paid)}"
                self.builds[number][paid] = rules.action(text, item.name, number, len(self.paid))
                self.paid.append(paid)
