"""The commands, and turning a user's mistake into one line."""

import sys
from typing import Annotated

import typer

import landnam
import landnam.kernel.game
from landnam.cli import hosting, maps, records, seats
from landnam.cli.games import games
from landnam.cli.output import complain, escape_what_cannot_be_shown
from landnam.cli.review import review
from landnam.cli.simulate import simulate
from landnam.kernel.errors import LandnamError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def root(version: Annotated[bool, typer.Option("--version", help="Print it.")] = False) -> None:
    """The CATAN family by its printed rules. Without a command, it serves the page."""


app.command()(hosting.serve)
app.command()(hosting.backup)
app.command()(hosting.delete)
app.command()(seats.seat)
app.command()(games)
app.command()(simulate)
app.add_typer(maps.app, name="map")
app.command()(records.verify)
app.command()(review)
app.command("import")(records.import_)


def main() -> None:
    escape_what_cannot_be_shown()
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    if first == "--version":
        is_compiled = not landnam.kernel.game.__file__.endswith(".py")
        print(f"landnam {landnam.__version__} ({'compiled' if is_compiled else 'pure Python'})")
        return
    if first.startswith("-") and first not in ("-h", "--help"):
        arguments.insert(0, "serve")
    try:
        sys.exit(app(arguments, prog_name="landnam", standalone_mode=False))
    except LandnamError as error:
        complain(f"landnam: {error}")
        sys.exit(1)
    except typer.TyperException as error:
        complain(f"landnam: {error.format_message()}")
        sys.exit(2)
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)
