"""Testing a map file with bots."""

import contextlib
import json
import multiprocessing
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from landnam.arena.processes import cores, follow_parent
from landnam.cli.output import complain
from landnam.cli.simulate import INTERRUPTED
from landnam.island.maps.source import InvalidMap
from landnam.island.setup import map_file
from landnam.playtest.games import Played, play
from landnam.playtest.report import GAMES, SEED, report, usual_players

_SIGNS = {"problem": "!", "note": "-", "unsure": "?", "fine": "+"}


def playtest(
    file: Path,
    games: Annotated[int, typer.Option(min=1, max=100_000)] = GAMES,
    players: Annotated[int | None, typer.Option(show_default="nearest to 4")] = None,
    seed: int = SEED,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, show_default="every core")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Let bots play a map, and say whether it is fair and what is amiss."""
    try:
        plan = map_file.load(file)
    except InvalidMap as error:
        for fault in error.faults:
            complain(fault)
        raise typer.Exit(1) from None
    players = usual_players(plan) if players is None else players
    played, is_piped = list[Played](), not sys.stderr.isatty()
    pool = multiprocessing.get_context("spawn").Pool(min(games, jobs or cores()), follow_parent)
    # After Ctrl-C, the games so far are still worth a report.
    with pool, contextlib.suppress(KeyboardInterrupt):
        outcomes = pool.imap(partial(play, plan, players, seed), range(games))
        with Progress(console=Console(stderr=True), transient=True, disable=is_piped) as progress:
            played += progress.track(outcomes, games, description="Playing")
    if played and as_json:
        print(json.dumps(report(plan, played)))
    elif played:
        found = report(plan, played)
        rates = ", ".join(f"{seat['win_rate']:.0%}" for seat in found["seats"])
        print(f"{file}: {found['games']} games of {players} bots. Wins by seat: {rates}.")
        for each in found["findings"]:
            print(_SIGNS[each["tone"]], each["text"])
    if len(played) < games:
        raise typer.Exit(INTERRUPTED)
