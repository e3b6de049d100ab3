"""What the protocol says about a table, apart from its game."""

from landnam.kernel import proof
from landnam.kernel.event import Json
from landnam.server.protocol.table import Ticket
from landnam.server.tables import seating, summary
from landnam.server.tables.table import Table


def table_info(table: Table) -> Json:
    """The JSON of a `TableInfo`, which any spectator may see."""
    config, header, status = table.config, table.config.opening[0], table.status
    colours = seating.colours(table.seats)
    seats = [
        {
            "name": seat.name,
            "bot": seat.bot,
            "level": seating.SUBSTITUTE if seat.stand_in else seat.bot,
            "online": bool(seat.bot) or table.presence.is_here(number),
            "stand_in": seat.stand_in,
            "resigned": seat.resigned,
            **table.clocks.to_json(config, number),
            "colour": colours[number],
            "arrived": not table.is_gathering or bool(seat.bot) or seat.salt is not None,
        }
        for number, seat in enumerate(table.seats)
    ]
    return {
        "id": table.id,
        "game": header["game"],
        "options": config.options,
        "map": summary.map_name(config),
        "seats": seats,
        "host": seating.host(table.seats),
        "leader": table.leader,
        "waiting_room": config.waiting_room,
        "plays_on": summary.plays_on(config),
        "club": config.club,
        "rated": summary.is_rated(config),
        "status": status,
        "commitment": _commitment(table),
        "pace": config.pace,
        "hints": config.hints,
        "timer": config.timer,
        "bank": config.bank,
        "take_backs": table.saved.move_log.take_backs,
        "solving": table.solver.share,
        "turn": table.game.turn,
        "waiting_for": table.game.waiting_for if status == "playing" else [],
        "waits_on": table.waits_on(),
        "winners": table.game.winners,
        "rematch": config.rematch,
        "claims": table.claims.to_json(table.seats, table.presence),
    }


def ticket(table: Table, seat: int, token: str) -> Ticket:
    luck, dice_secret = table.game.engine.luck, table.config.dice_secret
    is_resumed = bool(dice_secret and dice_secret["resumed"])
    resumed = luck.drawn if is_resumed else (luck.proof or {}).get("resumed")
    return Ticket(
        table=table.id, seat=seat, token=token, commitment=_commitment(table), resumed=resumed
    )


def _commitment(table: Table) -> str | None:
    holder = table.config.dice_secret or table.game.engine.luck.proof
    return proof.commitment(holder["secret"]) if holder else None
