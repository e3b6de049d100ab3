"""Checking, drawing and importing map files."""

import os
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from landnam import registry
from landnam.cli import drawing
from landnam.cli.output import check_free, complain, write_whole
from landnam.cli.playtest import playtest
from landnam.importers import pioneers
from landnam.island.goods import SEA
from landnam.island.maps.map import Map
from landnam.island.maps.source import InvalidMap, read_text
from landnam.island.setup import map_file, settings
from landnam.kernel.errors import LandnamError

app = typer.Typer(help="Check, draw, test and import map files.")
app.command("test")(playtest)


@app.command()
def check(
    file: Path,
    svg: Annotated[
        Path | None, typer.Option(help="Where to draw it.", show_default="beside the file")
    ] = None,
) -> None:
    """Name each mistake in a map file, and draw its board."""
    text = ""
    try:
        text = read_text(file)
        plan = map_file.parse(text)
    except InvalidMap as error:
        _name_faults(file, error)
        if (sketch := map_file.sketch(text)) is not None:
            _draw(sketch, file, svg)
        raise typer.Exit(1) from None
    print(f"{file}: ok, {_summary(plan)}")
    _draw(plan, file, svg)


@app.command("import")
def import_(
    file: Path,
    output: Annotated[Path, typer.Option("--output", "-o", help="The map file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace it if it exists.")] = False,
) -> None:
    """Turn a Pioneers map (.game) into a map file."""
    try:
        imported = pioneers.convert(read_text(file))
    except InvalidMap as error:
        _refuse(file, error)
    check_free(file, output, force)
    write_whole(output, imported.text)
    for warning in imported.warnings:
        complain(f"{file}: warning: {warning}")
    print(f"{output}: {_summary(map_file.parse(imported.text))}")


def _name_faults(file: Path, error: InvalidMap) -> None:
    for fault in error.faults:
        complain(f"{file}: {fault}")


def _refuse(file: Path, error: InvalidMap) -> NoReturn:
    _name_faults(file, error)
    raise typer.Exit(1)


def _summary(plan: Map) -> str:
    rules = [settings.settle(plan.rules, players) for players in plan.players]
    points = "/".join(dict.fromkeys(str(each["points"]) for each in rules))
    seas = plan.terrain.count(SEA)
    facts = [
        f"{'/'.join(map(str, plan.players))} players",
        f"{points} points",
        f"{len(plan.terrain)} hexes" + (f" ({seas} of them open sea)" if seas else ""),
        f"{len(plan.harbours)} harbour{'s' * (len(plan.harbours) != 1)}",
        *(
            name
            for each in registry.scenarios().values()
            for name in each.notable
            if rules[-1][name]
        ),
    ]
    return ", ".join([plan.name, *facts] if plan.name else facts)


def _draw(plan: Map, file: Path, asked: Path | None) -> None:
    """A picture that was not asked for by name cannot fail the check."""
    path = asked or file.with_suffix(".svg")
    try:
        if os.path.lexists(path) and not _is_our_drawing(path):
            raise LandnamError(f"{path} is not Landnam's drawing, so it stays. Use --svg PATH.")
        write_whole(path, drawing.draw(plan))
    except LandnamError as error:
        if asked:
            raise
        complain(f"landnam: {error}")
    else:
        print(f"Drawn in {path}")


def _is_our_drawing(path: Path) -> bool:
    signature = drawing.SIGNATURE.encode()
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(signature)) == signature
    except OSError:
        return False
