"""All that older records, stored tables and trained policies need. docs/promises.md has the rules.

Nothing in these lists is ever changed or reordered.
"""

import hashlib
import json
from typing import Any, Final

from landnam.cards.ruleset import CardRules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.event import Json
from landnam.kernel.family import Older
from landnam.kernel.ruleset import Ruleset

RULES_REVISION = 2
"""A correction that changes play raises this, and adds an entry to FORMER_RULES."""


def _parts(rules: Ruleset, name: str) -> list[Any]:
    """By the name of their class, because nothing here may import a scenario."""
    return [part for part in rules.components if type(part).__name__ == name]


def _no_standstill(rules: Ruleset) -> None:
    rules.standstill_rounds = 0


def _a_treasure_raises_the_helpers_seven(rules: Ruleset) -> None:
    for helper in _parts(rules, "SafeFromSeven"):
        helper.limit = Island.hand_limit


def _a_paired_part_shares_the_rolls_helper(rules: Ruleset) -> None:
    for roster in _parts(rules, "Roster"):
        roster.use_per_part = False


def _swapped_targets_on_treasure_islands(rules: Ruleset) -> None:
    if isinstance(rules, IslandRules) and rules.game == "treasure-islands":
        is_swapped = "knights" in rules.scenarios and not rules.is_target_chosen
        rules.target += {3: 1, 4: -1}[rules.players] if is_swapped else 0


def _a_harbour_must_be_taken(rules: Ruleset) -> None:
    for harbours in _parts(rules, "SpareHarbours"):
        harbours.declines = []


def _no_wish_for_another_gift(rules: Ruleset) -> None:
    for gifts in _parts(rules, "Gifts"):
        gifts.wishes = []


def _only_a_knight_puts_off_the_overrun(rules: Ruleset) -> None:
    for overrun in _parts(rules, "Overrun"):
        overrun.has_hope = lambda rule, s: rule.is_held(s, "knight")


def _both_sides_hold_an_exchange(rules: Ruleset) -> None:
    if isinstance(rules, CardRules):
        rules.box.gives_back_drawn = False


FORMER_RULES: Final[dict[int, Older]] = {
    1: (
        _no_standstill,
        _a_treasure_raises_the_helpers_seven,
        _a_paired_part_shares_the_rolls_helper,
        _swapped_targets_on_treasure_islands,
        _a_harbour_must_be_taken,
        _no_wish_for_another_gift,
        _only_a_knight_puts_off_the_overrun,
        _both_sides_hold_an_exchange,
    )
}
"""By revision: what gives a ruleset back the rules that the next revision corrected."""


def rules_of(revision: int) -> Older:
    """What turns today's rules into those of a revision. The newest correction is undone first."""
    later = sorted((number for number in FORMER_RULES if number >= revision), reverse=True)
    return tuple([restore for number in later for restore in FORMER_RULES[number]])


RELEASED_BOXES: Final = {
    "dice": ("f8e9f95975508d5ddb4a480182d785a3",),
    "dice-plus": ("192984f56e93284bab7cd452b88b8699",),
    "cards": ("4150fa7c248166d71850d77a9a4aa659",),
}
"""By game: a digest of each sheet or box that a release has written into its headers."""


def is_released_box(game: str, board: Json) -> bool:
    return game in RELEASED_BOXES and _digest(board) in RELEASED_BOXES[game]


def _digest(board: Json) -> str:
    return hashlib.sha256(json.dumps(board, sort_keys=True).encode()).hexdigest()[:32]


_FIRST_EVENTS: Final = (
    "accepted activated award_lost award_taken bank_short barbarians_advanced "
    "barbarians_attacked barter_offered bartered blocked built canal_finished canal_joined "
    "canal_tile_played card_drawn card_played card_returned card_seen chased chit_taken "
    "city_event declined demanded destiny_flipped dice_reshuffled discarded discovered "
    "displaced dragon_landed dragon_slain dragons_gathered drew dug event_rolled exhausted "
    "fleet_loaded fought gave gave_back gave_to_market gift_declined gift_offered gold_traded "
    "had_no_commodity had_none hand_seen harbour_placed harbour_taken held_back "
    "helper_displayed helper_exchanged helper_flipped helper_taken helper_used improved "
    "island_settled joker_used knight_given_up knight_removed levied lifted marched "
    "merchant_moved metropolis_built monopoly_named moved networks_joined nothing_to_steal "
    "number_moved numbered numbers_swapped offered overrun paid paired_part_began pillaged "
    "pirate_moved presented produced progress_drawn progress_played progress_put_back "
    "progress_stolen promoted pulled redeemed removed reshuffled retreated robber_moved rolled "
    "rolled_for_start spied starts stocked stole surrendered threw token_drawn token_returned "
    "took took_from_market traded traded_with_bank treasure_found treasure_kept treasure_used "
    "turn_began turn_scored victory_card_drawn withdrawn won "
)
FIRST_EVENTS: Final = frozenset(_FIRST_EVENTS.split())
"""Every record has these kinds of event wherever they happened. It may lack any later kind."""

ENCODED_ASKS: Final = {
    "dice": "roll reroll build",
    "cards": (
        "trade build discard take_from_market give_to_market give_back browse brigands destiny"
    ),
    "island": (
        "found_settlement found_city found_road found_road_or_ship roll act build special_build "
        "paired discard move_robber move_robber_or_pirate pick_victim free_road free_road_or_ship "
        "take name_good answer_offer bank_run gold move_ship use_or_keep take_harbour "
        "place_harbour move_number rob_anyone land_dragon slay answer_gift rob_or_spare favour "
        "return_token name_demand demand give_back pay paid_road compensation lift_road move_road "
        "spared_discard seven_bonus keep_card pick_leader take_from_hand build_for_knight "
        "pick_desert swap_card flip_or_exchange exchange_helper march retreat place_metropolis "
        "pillage hold_back aqueduct set_dice crane free_wall swap_number cheap_city free_promotion "
        "bishop target desert free_knight remove_line rebuild oust steal_card wedding name_cargo "
        "place_merchant give_commodity put_back pick_deck move_pirate"
    ),
}
"""The decisions that every encoding of a family has a place for. Later ones are appended."""

ENCODED_PARTS: Final = (
    *("chits", "chests", "lairs", "kept_treasures", "knights", "barbarians"),
    *("helpers", "guilds", "dragons", "canal"),
)
"""The order of the scenarios' first encoded parts. Later ones follow, in the registry's order."""
