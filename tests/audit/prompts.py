"""What the page is offered must be what the engine allows, and must come true."""

from collections import Counter
from functools import lru_cache

PROBES = 6
"""How many refused actions of a kind are tried."""
WITH_A_SEQUEL = ("move ship", "move knight", "swap 1 with deck", "swap 1 with market")
WOKEN_BY_A_ROLL = ("hilda", "marianne", "thorolf", "sean")
"""The button of such a helper says how it works, whatever else is in the way."""
EARNED = {
    "chit": lambda event: event["kind"] == "chit_taken",
    "canal_tile": lambda event: event["kind"] == "canal_joined",
    "island": lambda event: event["kind"] == "island_settled" and event["points"],
    "cloth": lambda event: event["kind"] == "partnered" and event["cloth"],
    "gift_point": lambda event: event.get("gift") == "point",
    "gift_card": lambda event: event.get("gift") == "card",
    "gift_harbour": lambda event: event.get("gift") == "harbour",
}


def legal(s, seat):
    return {action.text: action for action in s.top.options(s, seat)}


def assert_offered_as_allowed(s, seat, choices):
    allowed = legal(s, seat)
    listed = [choice for choice in choices if choice["widget"] != "offer"]
    assert sorted(pick["action"] for x in listed for pick in x["picks"]) == sorted(allowed)
    assert len({choice["key"] for choice in choices}) == len(choices)
    for choice in listed:
        key, widget, picks = choice["key"], choice["widget"], choice["picks"]
        assert bool(picks) != bool(choice["closed"]), choice
        assert widget != "button" or len(picks) <= 1, choice
        assert widget == "cards" or choice["count"] == 1, choice
        if picks and any(action.kind == key for action in allowed.values()):
            assert {allowed[pick["action"]].kind for pick in picks} >= {key}, choice
        for pick in picks:
            if (
                widget in ("button", "board", "player", "options", "cards", "gift")
                and "give" not in pick
            ):
                assert pick["target"] == pick["action"].split()[-1], choice
            assert widget != "player" or pick["target"].isdigit(), choice
            assert widget == "button" or pick["action"] != "done", choice
            assert widget == "board" or "earns" not in pick, choice


def assert_cards_counted(view, choices):
    """A choice of cards says how many are due, and how many there are of each."""
    asked = view["ask"]["params"]
    for choice in (choice for choice in choices if choice["widget"] == "cards"):
        owed = asked["owed"][view["seat"]] if "owed" in asked else 1
        assert choice["count"] == asked.get("left", asked.get("count", owed))
        limits = {pick["target"]: pick["limit"] for pick in choice["picks"]}
        if choice["picks"][0]["action"].startswith(("give", "discard")):
            assert limits.items() <= view["me"]["hand"].items()
        elif asked.get("other") is None:
            assert limits.items() <= view.get("bank", view.get("market")).items()
        else:
            assert sum(limits.values()) == view["players"][asked["other"]]["hand_size"]


def assert_refusals_fit(s, seat, others):
    """At a decision within a turn: the rest of the turn must wait, and so must the others."""
    step, allowed = s.top, legal(s, seat)
    assert step.refusal(s, seat, s.ruleset.actions["end"]).key == "not_now"
    for other in others:
        expected = "not_now" if other == s.active and hasattr(s, "bank") else "not_your_move"
        assert {step.refusal(s, other, x).key for x in [*allowed.values()][:PROBES]} == {expected}


def assert_closed_for_the_reason_refused(s, seat, choices):
    """Where a choice has only one action, the button and the refusal say the same."""
    by_kind = _single_actions(s.ruleset)
    for choice in (choice for choice in choices if choice["key"] not in WOKEN_BY_A_ROLL):
        if choice["closed"] and choice["widget"] == "button" and choice["key"] in by_kind:
            refusal = s.top.refusal(s, seat, by_kind[choice["key"]])
            assert choice["closed"]["key"] == refusal.key, choice


@lru_cache(maxsize=16)
def _single_actions(rules):
    kinds = Counter(action.kind for action in rules.actions.values())
    return {action.kind: action for action in rules.actions.values() if kinds[action.kind] == 1}


def assert_came_true(choices, text, events, after, seat):
    """The price, the sequel and the reward that the page showed for the move that was made."""
    found = [(x, pick) for x in choices for pick in x["picks"] if pick["action"] == text]
    for choice, pick in found:
        told = {event["kind"]: event for event in events}
        if price := pick.get("give") or choice["cost"]:
            for kind, fact in (
                ("paid", "cards"),
                ("traded_with_bank", "cards"),
                ("gift_offered", "give"),
            ):
                assert kind not in told or told[kind][fact] == price
        if "traded_with_bank" in told:
            assert (pick["give"], pick["get"]) == tuple(
                told["traded_with_bank"][x] for x in ("cards", "back")
            )
        if pick.get("then") or text.startswith(WITH_A_SEQUEL):
            assert {each["action"] for each in pick["then"]} == set(legal(after, seat))
        if choice["widget"] == "board":
            earned = {name for name, fits in EARNED.items() if any(map(fits, events))}
            assert earned == EARNED.keys() & pick.get("earns", ())
