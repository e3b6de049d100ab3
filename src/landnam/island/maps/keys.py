"""Which keys a map file has, and noticing one that is under the wrong table."""

from collections.abc import Collection
from typing import Final

from landnam.island.maps.lines import Where
from landnam.island.maps.source import Source
from landnam.kernel.fault import Fault

TABLES: Final = ("rules", "pools", "harbours", "marks")
TOP_KEYS: Final = (
    *("format", "name", "story", "players", "grid", "home", "borders", "robber", "pirate"),
    *("starts", "spare_settlements_stay", "frame_pieces"),
)
POOL_KEYS: Final = ("hexes", "tokens", "harbours", "deal", "lay", "over", "keep_off", "robber")

_TOP: Final = "above the first [table]"
_RULES: Final = "under [rules]"
_POOL: Final = "under [pools.NAME]"


def check_placing(source: Source, rule_names: Collection[str]) -> None:
    """In TOML a key belongs to the heading above it, which is easily overlooked."""
    tables: list[tuple[Where, str]] = [((), _TOP), (("rules",), _RULES)]
    tables += [(("harbours",), ""), (("marks",), "")]
    tables += [(("pools", name), _POOL) for name in source.table(("pools",))]
    marks = source.table(("marks",))
    tables += [(("marks", kind), "") for kind in marks if isinstance(marks[kind], dict)]
    for where, here in tables:
        for key, value in source.table(where).items():
            home = _home_of(key, value, rule_names)
            if home not in (None, here):
                table = {_TOP: "none", _RULES: "[rules]", _POOL: "[pools.NAME]"}[str(home)]
                fault = Fault("misplaced", f"{{name}} belongs {home}.", name=key, table=table)
                source.fault((*where, key), fault)


def _home_of(key: str, value: object, rule_names: Collection[str]) -> str | None:
    if key == "pirate":  # Both a rule and a place.
        return _TOP if isinstance(value, str) else _RULES if isinstance(value, bool) else None
    if key == "robber":  # A place, or a pool's token.
        is_quoted_token = isinstance(value, str) and value.strip().isdigit()
        return None if is_quoted_token else _POOL if type(value) is int else _TOP
    if key in TABLES:
        return None
    homes = ((TOP_KEYS, _TOP), (rule_names, _RULES), (POOL_KEYS, _POOL))
    return next((home for keys, home in homes if key in keys), None)
