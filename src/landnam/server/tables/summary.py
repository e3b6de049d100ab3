"""What others are told of a table without opening it: its line in a list, and its result."""

from landnam.kernel.game import Game
from landnam.server.protocol.people import SeatSummary, TableSummary
from landnam.server.storage.results import Ending
from landnam.server.storage.store import TableConfig
from landnam.server.storage.summaries import Listed, Summary
from landnam.server.tables import seating, waiting


def of(config: TableConfig, game: Game | None) -> Summary:
    """It holds only what a spectator sees. Before the start it needs no game."""
    shown = {
        "game": config.opening[0]["game"],
        "options": config.options,
        "map": map_name(config),
        "status": "gathering",
        "turn": 0,
        "scores": [],
        "waiting_for": [],
        "waits_on": [],
        "winners": [],
    }
    if game is not None and not waiting.is_gathering(config):
        status = "over" if game.is_over else "paused" if waiting.is_paused(config) else "playing"
        shown |= {
            "status": status,
            "turn": game.turn,
            "scores": [game.engine.state.shown_score(seat) for seat in range(game.players)],
            "waiting_for": waiting.holding_up(config, game) if status == "playing" else [],
            "waits_on": waiting.waits_on(config, game),
            "winners": game.winners,
        }
    return Summary(config.club, shown["status"] == "over", shown)


def as_seen_by(person: str, table: Listed) -> TableSummary:
    seat = seating.held_by(person, table.seats)
    shown = dict(table.shown)
    waits_on = shown.pop("waits_on")
    return TableSummary(
        **shown,
        id=table.id,
        club=table.club,
        made_at=table.made_at,
        moved_at=table.moved_at,
        seats=[
            SeatSummary(name=x.name, bot=x.bot, colour=colour)
            for x, colour in zip(table.seats, seating.colours(table.seats), strict=True)
        ],
        seat=seat,
        is_my_move=seat in waits_on,
    )


def ending(config: TableConfig, game: Game) -> Ending | None:
    """Only a club keeps results."""
    if config.club is None or not game.is_over:
        return None
    name = config.opening[0]["game"]
    return Ending(
        config.club, config.id, name, game.turn, game.scores, game.winners, may_be_rated(config)
    )


def may_be_rated(config: TableConfig) -> bool:
    return config.club is not None and not (config.hints or plays_on(config))


def is_rated(config: TableConfig) -> bool:
    """Until the start, more members may come."""
    members = {seat.member for seat in config.seats} - {None}
    return may_be_rated(config) and (waiting.is_gathering(config) or len(members) > 1)


def plays_on(config: TableConfig) -> bool:
    return config.past is not None and not config.uploaded


def map_name(config: TableConfig) -> str | None:
    return None if config.map is None else config.opening[0]["board"]["name"]
