"""Checking records, and making them from other programs' games."""

from pathlib import Path
from typing import Annotated

import typer

import landnam
from landnam import audit
from landnam.cli.output import check_free, complain, write_whole
from landnam.importers.games import reading
from landnam.kernel import backstage, record
from landnam.kernel.errors import InvalidRecord
from landnam.kernel.game import Game


def verify(records: list[Path]) -> None:
    """Check every line of records against the rules, and say whether the dice are proven."""
    faulty = False
    for path in records:
        try:
            game = landnam.load(path)
            dice = audit.dice_of(game).text
        except InvalidRecord as error:
            complain(f"{path}: {error}")
            faulty = True
        else:
            print(f"{path}: ok, {_summary(game)}. {dice}")
    if faulty:
        raise typer.Exit(1)


def import_(
    file: Path,
    output: Annotated[Path, typer.Option("--output", "-o", help="The record to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace it if it exists.")] = False,
) -> None:
    """Turn a colonist.io replay or a JSettlers log into a record."""
    try:
        game = reading.read(file)
    except InvalidRecord as error:
        complain(f"{file}: {error}")
        raise typer.Exit(1) from None
    check_free(file, output, force)
    write_whole(output, record.text(backstage.whole_record(game)))
    print(f"{output}: {_summary(game)}, scores {' '.join(map(str, game.scores))}.")


def _summary(game: Game) -> str:
    winners = " and ".join(map(str, game.winners))
    return f"{game.turn} turns, {f'won by seat {winners}' if game.is_over else 'unfinished'}"
