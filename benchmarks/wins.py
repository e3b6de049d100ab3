"""How the benchmarks print a count of wins."""

from landnam.arena.evidence import interval


def wins_and_interval(wins: float, games: int) -> tuple[str, str]:
    low, high = interval(wins, games)
    return f"{wins:g} of {games}", f"{100 * low:.0f}-{100 * high:.0f}%"
