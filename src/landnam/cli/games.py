import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from landnam.catalogue import by_group


def games(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the games, their player counts and their options."""
    if as_json:
        print(json.dumps([entry.to_json() for entry in by_group()], indent=2))
        return
    console = Console()
    for entry in by_group():
        title = f"{entry.name}: {entry.players[0]}-{entry.players[-1]} players"
        if entry.house_rule_players:
            title += f" ({', '.join(map(str, entry.house_rule_players))} is a house rule)"
        if entry.reconstructed:
            title += ", partly reconstructed"
        if not entry.options:
            console.print(f"{title}. No options.")
            continue
        table = Table(
            "option", "values", "default", "", title=title, title_justify="left", box=None
        )
        for option in entry.options:
            note = "house rule" if option.house_rule else ""
            if option.min_players > entry.players[0]:
                note = f"{option.min_players}+ players"
            default = option.unset if option.default is None else str(option.default).lower()
            table.add_row(option.name, option.describe(), default, note)
        if entry.takes_map:
            table.add_row("map", "the path of a map file", "off", "")
        console.print(table)
