"""The modules of Cities & Knights, as its cards and scenarios are handed them."""

from typing import NamedTuple

from landnam.island.rules.base.preset import Basics
from landnam.island.rules.base.robber import Robber
from landnam.island.rules.knights.cities import Cities
from landnam.island.rules.knights.improvements import Improvements
from landnam.island.rules.knights.knights import Knights
from landnam.island.rules.knights.muster import Promote, Recruit
from landnam.island.rules.knights.orders import MoveKnight
from landnam.island.rules.knights.progress import Card, Progress
from landnam.island.ruleset import IslandRules


class Realm(NamedTuple):
    base: Basics
    robber: Robber
    cities: Cities
    improvements: Improvements
    knights: Knights
    recruit: Recruit
    promote: Promote
    move: MoveKnight
    progress: Progress


class RealmCard(Card):
    def __init__(self, realm: Realm, name: str) -> None:
        super().__init__(realm.progress, name)
        self.realm = realm
        self.prepare(self.rules)

    def prepare(self, rules: IslandRules) -> None:
        """Reserve the rows and make the actions that the effect needs."""
