"""The review of a game, for a terminal or a program."""

import json
from pathlib import Path
from typing import Annotated

import typer

import landnam
from landnam.cli.output import complain
from landnam.importers.games import reading
from landnam.kernel.errors import InvalidRecord
from landnam.kernel.event import Json
from landnam.review import report

COSTLIEST = 3
"""How many of each seat's mistakes it prints. The JSON has them all."""


def review(
    record: Annotated[Path, typer.Argument(help="Or a colonist.io replay, or a JSettlers log.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print all of it as JSON.")] = False,
) -> None:
    """Show what luck and play did to each player's chances, and their costliest decisions."""
    try:
        data = reading.contents(record)
        is_foreign = reading.is_foreign(data)
        if data and not (is_foreign or reading.is_record(data)):
            raise InvalidRecord("It is no Landnam record, colonist.io replay or JSettlers log.")
        game = reading.from_bytes(data) if is_foreign else landnam.load(record)
    except InvalidRecord as error:
        complain(f"{record}: {error}")
        raise typer.Exit(1) from None
    found = report.review(game)
    if as_json:
        print(json.dumps(found))
        return
    for seat, summary in enumerate(found["seats"]):
        result = f"{game.scores[seat]} points{', won' * (seat in game.winners)}"
        print(f"Seat {seat}{_name(game, seat)} ({result}): accuracy {summary['accuracy']:.0%}")
        changes = [f"{cause} {change:+.0%}" for cause, change in summary["changes"].items()]
        print("  Change in the chance of winning:", ", ".join(changes))
        own = [mistake for mistake in found["mistakes"] if mistake["seat"] == seat]
        for mistake in sorted(own, key=lambda each: -each["cost"])[:COSTLIEST]:
            _print(mistake)


def _name(game: landnam.Game, seat: int) -> str:
    """It is quoted, so that a name cannot steer the terminal."""
    setup = game.engine.history.setup
    return f", {setup.names[seat]!r}" if setup and setup.names else ""


def _print(mistake: Json) -> None:
    better = ", then ".join(filter(None, [mistake["better"], mistake["then"]]))
    where = f"Move {mistake['move']}, turn {mistake['turn']}"
    print(f"  {where}: {mistake['played']} cost {mistake['cost']:.1%}. Better: {better}.")
    print("   ", *[why["text"] for why in mistake["reasons"]])
