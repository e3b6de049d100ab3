"""What a playtest shows of the seats, the game's length and the resources."""

from collections import Counter
from collections.abc import Iterator
from statistics import quantiles

from landnam.arena import evidence
from landnam.island.goods import RESOURCES
from landnam.island.maps.map import Map
from landnam.kernel.event import Json
from landnam.playtest.finding import ENOUGH, Tone, finding, percent
from landnam.playtest.games import MAX_TURNS, PATIENCE, Played

FAVOURED = 1.35
"""A seat is favoured if it clearly wins more than its share, and at least so many times that."""
VAGUE = 0.2
"""While the best seat's true rate could lie so far above its share, there are too few games."""
SCARCE = 0.1
"""Of all resource cards. Ore and brick each have about 0.15 on the base board."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def of_seats(games: list[Played]) -> Iterator[Json]:
    finished = [game.wins for game in games if any(game.wins)]
    if not finished:
        return
    count, wins = len(finished), [sum(by_game) for by_game in zip(*finished, strict=True)]
    best, share = max(wins), 1 / len(wins)
    seat, fair, rate = wins.index(best), percent(share), percent(best / count)
    # Each seat has its own chance of looking favoured by luck.
    is_clear = evidence.odds_of_a_difference(best, count - best, share) * share > 1 / evidence.ERROR
    if is_clear and best >= FAVOURED * share * count:
        text = f"The {_ORDINALS[seat]} seat is favoured."
        text += " It won {rate}% of {count} finished games, where {fair}% is even."
        yield finding(
            "favoured_seat", "problem", text, seat=seat, rate=rate, count=count, fair=fair
        )
    elif evidence.interval(best, count)[1] > share + VAGUE:
        text = "There are too few games to tell whether the seats are even: {count} so far."
        yield finding("too_few_games", "unsure", text, count=count)
    else:
        text = "No seat stands out."
        text += " The best won {rate}% of {count} finished games, where {fair}% is even."
        yield finding("even_seats", "fine", text, rate=rate, count=count, fair=fair)


def of_endings(games: list[Played]) -> Iterator[Json]:
    endings = Counter(game.ending for game in games)
    played = [game for game in games if game.ending != "slow"]
    total = len(played)
    if count := endings["slow"]:
        text = "{count} of {total} games were broken off, since they took over {seconds} seconds."
        yield finding(
            "too_slow", "unsure", text, count=count, total=len(games), seconds=int(PATIENCE)
        )
    if total and not endings["won"] and (total >= ENOUGH or endings["short"] == total):
        best, target = max(game.best_score for game in played), played[0].target
        text = (
            "The target of {target} points is out of reach. The best score of any game was {best}."
        )
        yield finding("target_out_of_reach", "problem", text, target=target, best=best)
    elif count := endings["short"]:
        text = "{count} of {total} games ended short of the target, since nobody could go on."
        yield finding("ends_short", "problem", text, count=count, total=total)
    if count := endings["stalled"]:
        text = "{count} of {total} games stalled: they had not ended after {turns} turns."
        yield finding("stalls", "problem", text, count=count, total=total, turns=MAX_TURNS)
    if endings["won"] == len(games):
        yield finding("all_won", "fine", "Every game was played to its end.")


def of_length(games: list[Played]) -> Iterator[Json]:
    rounds = [game.turns / len(game.wins) for game in games if any(game.wins)]
    if len(rounds) > 1:
        low, usual, high = map(round, quantiles(rounds, method="inclusive"))
        text = "A game takes about {usual} rounds. Half of them took {low} to {high}."
        yield finding("length", "note", text, usual=usual, low=low, high=high)


def of_resources(plan: Map, games: list[Played]) -> Iterator[Json]:
    produced = sum((game.produced for game in games), Counter[str]())
    kinds = {kind for land in range(len(plan.terrain)) for kind in plan.terrains_at(land)}
    shares = {good: produced[good] / max(1, produced.total()) for good in RESOURCES}
    missing = [good for kind, good in enumerate(RESOURCES) if kind not in kinds]
    scarce = [good for good in RESOURCES if shares[good] < SCARCE and good not in missing]
    for good in missing:
        text = "The resource {good} is missing: no hex of this map produces it."
        yield finding("missing_resource", "problem", text, good=good)
    if len(games) < ENOUGH:
        return
    for good in scarce:
        text = "The resource {good} is scarce. It was {share}% of what the hexes paid."
        tone: Tone = "note" if produced[good] else "problem"
        yield finding("scarce_resource", tone, text, good=good, share=percent(shares[good]))
    if not missing and not scarce:
        yield finding("enough_resources", "fine", "The hexes pay enough of every resource.")
