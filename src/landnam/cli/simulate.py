import json
import os
import re
import secrets
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress, track
from rich.table import Table
from rich.text import Text

from landnam.arena.match import Plan
from landnam.arena.simulate import Summary, outcomes
from landnam.bots import coach
from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.event import Json
from landnam.kernel.luck import new_key


def simulate(
    game: str,
    bots: Annotated[
        str,
        typer.Option(help="One per seat, with commas: normal, expert, random or file.py:Class."),
    ],
    games: Annotated[int, typer.Option(min=1, max=10**7)] = 100,
    seed: Annotated[int | None, typer.Option(show_default="random")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="A game's option.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, show_default="every core")] = None,
    max_turns: Annotated[int, typer.Option(min=1, help="A longer game is unfinished.")] = 1000,
    records: Annotated[Path | None, typer.Option(help="A folder for each game's record.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against each other, rotating their seats."""
    plan = Plan(
        game,
        tuple(name.strip() for name in bots.split(",")),
        dict(read_setting(text) for text in settings or ()),
        secrets.randbelow(10**9) if seed is None else seed,
        max_turns,
        records,
    )
    errors = Console(stderr=True)
    _solve_first(plan, errors)
    summary = Summary(plan)
    played = outcomes(plan, games, jobs or os.cpu_count() or 1)
    shown = track(played, "Playing", games, console=errors, transient=True)
    for outcome in shown if errors.is_terminal else played:
        summary.add(outcome)
    if as_json:
        print(json.dumps(summary.to_json(), indent=2))
    else:
        _print(summary.to_json())


def _solve_first(plan: Plan, errors: Console) -> None:
    """Once, so that the processes do not each do it."""
    s = plan.deal(new_key(0))._state
    if "expert" in plan.bots and coach.is_solved(s):
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
            task = bar.add_task("Solving the game, this once", total=1.0, visible=False)
            coach.prepare(s, lambda share: bar.update(task, completed=share, visible=True))


def read_setting(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InvalidOptions(f"--set takes OPTION=VALUE, not {brief(text)}.")
    if re.fullmatch(r"[+-]?[0-9]{1,18}", value):
        return name, int(value)
    return name, {"true": True, "false": False}.get(value.lower(), value)


def _print(summary: Json) -> None:
    table = Table("bot", box=None)
    for heading in ("wins", "share", "mean score", "ms per decision"):
        table.add_column(heading, justify="right")
    for bot in summary["bots"]:
        table.add_row(
            Text(bot["name"]),
            f"{bot['wins']:g}",
            f"{bot['wins'] / summary['games']:.1%}",
            f"{bot['mean_score']:.2f}",
            f"{bot['mean_decision_ms']:.3f}",
        )
    Console().print(table)
    print(
        f"{summary['finished']} of {summary['games']} games finished, in a median of "
        f"{summary['median_turns']:g} turns. Seed {summary['seed']}."
    )
    print("Actions:", ", ".join(f"{kind} {count}" for kind, count in summary["actions"].items()))
