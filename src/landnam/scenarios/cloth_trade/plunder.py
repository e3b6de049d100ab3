"""Only a village's partner moves the pirate, who takes a card or cloth (SCN-39)."""

from typing import Final

from landnam.island.cards import Steal
from landnam.island.hooks import Rule
from landnam.island.state import Island
from landnam.island.step import Forced
from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.scenarios.cloth_trade.events import ClothStolen
from landnam.scenarios.cloth_trade.villages import Villages
from landnam.scenarios.seafarers.pirate import Pirate, Terms

NO_PARTNER: Final = Reason("no_partner", "Only a village's partner may move the pirate.")
NO_LOOT: Final = Reason(
    "no_loot", "The pirate takes only what an opponent with a ship beside him has."
)


class Plunder(Rule):
    def __init__(self, villages: Villages, pirate: Pirate) -> None:
        super().__init__(villages.rules)
        self.villages = villages
        self.pirate = pirate
        self.cloth_robs = self.rules.actions_on("rob cloth", range(self.rules.players), "rob_cloth")
        pirate.terms = PartnersOnly(self)

    def loot(self, s: Island, seat: int) -> list[Action]:
        found = []
        for victim in self.pirate.victims(s, seat):
            if any(s.hands[victim]):
                found.append(self.pirate.robs[victim])
            if self.villages.cloth.of(s, victim):
                found.append(self.cloth_robs[victim])
        return found


class PartnersOnly(Terms):
    def __init__(self, plunder: Plunder) -> None:
        self.plunder = plunder

    def barred(self, s: Island, seat: int) -> Reason | None:
        return None if self.plunder.villages.has_partnership(s, seat) else NO_PARTNER

    def robs(self, s: Island, seat: int) -> bool:
        if not self.plunder.loot(s, seat):
            return False
        s.push(PickLoot(seat, self.plunder))
        return True


class PickLoot(Forced):
    asks = "pick_loot"
    widget = "player"

    def __init__(self, seat: int, plunder: Plunder) -> None:
        super().__init__(seat)
        self.plunder = plunder

    def picks(self, s: Island) -> list[Action]:
        return self.plunder.loot(s, self.seat)

    def play(self, s: Island, seat: int, action: Action) -> None:
        if action.kind == "rob":
            s.push(Steal(seat, action.a, self.plunder.pirate.draws))
            return
        s.tell(ClothStolen(kind="cloth_stolen", seat=seat, other=action.a))
        self.plunder.villages.cloth.add(s, action.a, -1)
        self.plunder.villages.cloth.add(s, seat, 1)

    def choice_key(self) -> str:
        return "rob"

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NO_LOOT if action.kind in ("rob", "rob_cloth") else NOT_NOW
