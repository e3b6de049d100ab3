"""Each bot against three of the next weaker: 200 base games, and a sequential test of the rest."""

import argparse
import json
import subprocess
import sys

from landnam.catalogue import GAMES

TRIALS: dict[str, tuple[str, ...]] = {name: (name, "--sequential") for name in GAMES}
TRIALS["base"] = ("base", "--games", "200")
TRIALS["knights"] = ("base", "--set", "knights=true", "--sequential")
WEAKER = {"expert": "normal", "normal": "easy"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", choices=WEAKER, default=list(WEAKER))
    parser.add_argument("--trials", nargs="+", choices=TRIALS, default=list(TRIALS))
    arguments, more = parser.parse_known_args()
    print("| Bot | Game | Games | Wins | 95% interval | Shown better | Seconds in a game |")
    for bot in arguments.bots:
        for trial in arguments.trials:
            bots = ",".join([bot, *[WEAKER[bot]] * 3])
            flags = [*TRIALS[trial], "--bots", bots, "--seed", "1", "--json", *more]
            printed = subprocess.check_output([sys.executable, "-m", "landnam", "simulate", *flags])
            results = json.loads(printed)
            if any(each["faults"] for each in results["bots"]):
                sys.exit("A bot failed, so the result means nothing.")
            first = results["bots"][0]
            cells = (
                *(bot, trial, results["games"], f"{first['win_rate']:.1%}"),
                "-".join(f"{100 * end:.1f}" for end in first["win_interval"]),
                results.get("sequential", {"better": ""})["better"],
                f"{first['seconds_per_game']:.2f}",
            )
            print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
