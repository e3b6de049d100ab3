"""Which moves may be taken back: placements that showed nobody anything new."""

from landnam.kernel.event import Json

_PLACEMENTS = {"built", "moved", "robber_moved", "pirate_moved", "marched", "activated", "promoted"}
_HARMLESS = _PLACEMENTS | {
    *("paid", "lifted", "produced", "turn_began", "withdrawn", "nothing_to_steal"),
    *("award_taken", "award_lost", "island_settled", "chit_taken", "canal_joined", "dug"),
}


def is_possible(lines: list[Json]) -> bool:
    """An event that is not listed here may have revealed something, as any chance does."""
    kinds = {event["kind"] for line in lines for event in line["events"]}
    by_chance = any("chance" in line for line in lines)
    return not by_chance and bool(kinds & _PLACEMENTS) and kinds <= _HARMLESS
