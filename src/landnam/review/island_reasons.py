"""Why one position on an island is better for a seat than another."""

from collections.abc import Iterator

from landnam.bots.island.forecast import Forecaster
from landnam.bots.island.value.game_worths import worths_of
from landnam.island.goods import RESOURCES
from landnam.island.state import Island
from landnam.review.attribution import Difference, weightiest
from landnam.review.judge import RIVAL, USEFUL_CARDS, Why, scores_more

DENIES_WIN = Why("denies_win", "It does not give a rival the cards to win at once.")
HARBOUR = Why("harbour", "It gives you a harbour that suits what you produce.")
RACE = Why("race", "It puts you ahead in the race for a site.")
SITE = Why("site", "It opens the way to better sites for a settlement.")
REWARD = Why("reward", "It brings you nearer to a reward on the board.")
UNBLOCKED = Why("unblocked", "It keeps the robber off your own land.")
LEADER = Why("leader", "It does more to hold back the leader.")
RIVALS_SITE = Why("rivals_site", "It gets in the way of a rival's next settlement.")
MORE_CARDS = Why("more_cards", "It leaves you more cards to build with.")
SAVING = {
    "victory": Why("saving.victory", "It leaves you nearer to the cards that win the game."),
    "city": Why("saving.city", "It leaves you nearer to the cards for a city."),
    "settlement": Why("saving.settlement", "It leaves you nearer to the cards for a settlement."),
    "development": Why("saving.card", "It leaves you nearer to buying a development card."),
}
"""By the first word of a purchase's name."""

_POINTS = ("points", "to go", "progress", "lead", "settlements", "cities", "best city")
_POINTS_TOO = ("second city", "settlements left", "cities left", "hidden points")
_RISK = ("over the limit", "excess")
_HARBOURS = ("bank income", "harbour income", "general harbour", "harbours")
_LITTLE = 2
"""An income of so many half pips hardly counts."""

Found = Iterator[tuple[float, Why | None]]


def between(better: Island, worse: Island, seat: int, forecaster: Forecaster) -> list[Why]:
    features = forecaster.features
    rows = zip(features.rows(better, False), features.rows(worse, False), strict=True)
    differences = [Difference(forecaster.net, features.guesses, *pair) for pair in rows]
    own = differences[seat]
    found = [*_of_board(own), *_of_hand(own, better.rules.goods)]
    for merit in [merit for worth in worths_of(better.rules).all for merit in worth.merits()]:
        if own.more(merit.unless_less) >= 0:
            found.append((own.gain(merit.features), Why(merit.key, merit.text)))
    evaluator = forecaster.player.evaluator(seat, False)
    rivals = {rival: evaluator.threat(worse, rival) for rival in worse.rules.seats_after(seat)}
    for rival, threat in rivals.items():
        leads = all(worse.points[rival] > worse.points[x] for x in worse.rules.seats if x != rival)
        found += [(threat * gain, why) for gain, why in _of_rival(differences[rival], leads)]
    reasons = weightiest(found)
    if own.more("over the limit") < 0:
        # The net spreads this risk over the whole hand, but it is what a player should hear.
        count = sum(worse.hands[seat])
        text = f"It does not leave you with {count} cards, of which a seven would take half."
        return [*reasons[:1], Why("risk", text, count)]
    return reasons


def _of_board(own: Difference) -> Found:
    points = [*_POINTS, *_POINTS_TOO, *own.named("within")]
    yield own.gain(points), scores_more(own.more("points")) if own.more("points") > 0 else None
    income = [x for x in own.named("income", "some", "numbers", "richest") if x not in _HARBOURS]
    yield own.gain(income), _of_income(own)
    has_harbour = own.more("harbours") > 0 or own.more("general harbour") > 0
    yield own.gain(_HARBOURS), HARBOUR if has_harbour else None
    sites = own.named("site", "sites", "road room", "ship room", "loose ends")
    is_ahead = own.more("safe sites") > 0 and own.worse["contested site"] > 0
    yield own.gain(sites), RACE if is_ahead else SITE
    yield own.gain(own.named("bonus", "find", "abroad")), REWARD
    yield own.gain(own.named("robbed")), UNBLOCKED if own.more("robbed") < 0 else None


def _of_income(own: Difference) -> Why | None:
    gains = {good: own.more(f"income {good}") for good in RESOURCES}
    lacking = [x for x in RESOURCES if own.worse[f"income {x}"] <= _LITTLE < gains[x]]
    # A starting settlement that is yet to come may still bring it.
    if lacking and not own.worse["founding"]:
        good = max(lacking, key=gains.__getitem__)
        return Why("lacking", f"It brings you {good}, which you would otherwise lack.", good=good)
    if own.more("income") > _LITTLE:
        count = (own.more("income") + 1) // 2
        return Why("income", f"It brings about {count} more cards in every 36 rolls.", count)
    good = max(gains, key=gains.__getitem__)
    why = Why("good", f"It brings more {good}, which is worth most to you.", good=good)
    return why if gains[good] > 0 else None


def _of_hand(own: Difference, goods: tuple[str, ...]) -> Found:
    nearness = [name.removesuffix("ready") + "near" for name in own.named("ready")]
    nearer = [name for name in nearness if own.more(name) > 0]
    why = MORE_CARDS if own.more("hand") > 0 else None
    if nearer:
        purchase = max(nearer, key=lambda name: own.gain([name]))
        why = SAVING.get(purchase.partition(" ")[0], why or USEFUL_CARDS)
    cards = ["hand", *[f"hand {good}" for good in goods], "kinds", "swaps", *_RISK]
    yield own.gain({*cards, *nearness, *own.named("ready", "victory")}), why


def _of_rival(theirs: Difference, leads: bool) -> Found:
    """Less what changes for a rival only because the seat itself has scored."""
    sites = theirs.named("site", "sites", "road room", "ship room")
    sites = [name for name in sites if name != "sites each" and "vacant" not in name]
    yield -theirs.gain(sites), RIVALS_SITE
    shared = {*sites, *theirs.named("rival", "lead", "vacant", "threat", "deck", "challenged")}
    yield -theirs.gain([x for x in theirs.better if x not in shared]), LEADER if leads else RIVAL
