"""The list of scenarios. Shared code learns of a scenario only through here."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from landnam.island.setup.scenario import Scenario

# Each names a folder of `landnam/scenarios`. Rules join a game in this order, which decides the
# order of their actions and hooks, so a new scenario goes last.
NAMES: Final = (
    "geographies",
    "seafarers",
    "treasures",
    "greater_catan",
    "desert_dragons",
    "helpers",
    "best_friends",
    "knights",
    "great_canal",
    "enchanted_land",
    "harbourmaster",
    "four_islands",
    "fog_islands",
    "through_the_desert",
    "cloth_trade",
    "wonders",
    "pirate_islands",
    "forgotten_tribe",
    "new_world",
)


@cache
def parts(module: str) -> dict[str, ModuleType]:
    """By scenario: its module of this name, such as `worth`, for those that have one."""
    paths = {name: f"landnam.scenarios.{name}.{module}" for name in NAMES}
    return {name: import_module(path) for name, path in paths.items() if find_spec(path)}


@cache
def scenarios() -> "dict[str, Scenario]":
    """By name: what each folder's `scenario.py` declares."""
    return {name: module.SCENARIO for name, module in parts("scenario").items()}
