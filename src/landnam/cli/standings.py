"""A run's results, for reading."""

import sys

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from landnam.kernel.event import Json


def print_standings(results: Json) -> None:
    headings = ("wins", "share", "95% interval")
    bots = _table("bot", *headings, "mean score", "mean ms", "max ms")
    for bot in results["bots"]:
        times = f"{bot['mean_decision_ms']:.2f}", f"{bot['max_decision_ms']:.0f}"
        bots.add_row(Text(bot["name"]), *_wins(bot), f"{bot['mean_score']:.2f}", *times)
    seats = _table("seat", *headings)
    for number, seat in enumerate(results["seats"]):
        seats.add_row(str(number), *_wins(seat))
    Console().print(bots, "", seats, "")
    least, low, median, high, most = results["turn_quartiles"]
    print(f"{results['finished']} of {results['games']} games finished. Seed {results['seed']}.")
    print(f"Turns: median {median}, middle half {low} to {high}, range {least} to {most}.")
    print("Actions:", ", ".join(f"{kind} {count}" for kind, count in results["actions"].items()))
    if test := results.get("sequential"):
        first, second = test["bots"] if test["better"] != test["bots"][1] else test["bots"][::-1]
        if test["better"]:
            print(f"{first} is better than {second}, at the 5% level.")
        else:
            print(f"Neither {first} nor {second} is shown to be better.")
    if results["interrupted"]:
        print("The run was interrupted. These are the games that had ended.")


def print_faults(results: Json) -> None:
    for bot in results["bots"]:
        if bot["faults"]:
            games = f"{bot['faults']} of {results['games']} games"
            fault = " ".join(bot["first_fault"].split())
            print(
                f"Bot {bot['name']} failed in {games}, and random took its seat. {fault}",
                file=sys.stderr,
            )


def _table(first: str, *figures: str) -> Table:
    columns = [Column(heading, justify="right", no_wrap=True) for heading in figures]
    return Table(Column(first, overflow="fold"), *columns, box=None)


def _wins(entry: Json) -> tuple[str, ...]:
    low, high = entry["win_interval"]
    return f"{entry['wins']:g}", f"{entry['win_rate']:.1%}", f"{100 * low:.1f}-{high:.1%}"
