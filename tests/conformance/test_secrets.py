"""Nobody sees another seat's secrets, and what a seat imagines fits what it has seen."""

import pickle
from collections import Counter
from functools import cache
from random import Random

import landnam
from landnam.kernel.action import NOBODY
from landnam.kernel.event import SECRET
from landnam.kernel.hidden import redeal
from landnam.kernel.luck import Luck
from tests.conformance.play import (
    SETUPS,
    caught_up,
    census,
    choices,
    eager_move,
    every_setup,
    play_on,
    positions,
    random_move,
    viewers,
)

TRIES = 8
MOVES_BEFORE_FORK = 1_200
MOVES_AFTER_FORK = 12
MOVES_TO_A_SECRET = 200
MOST_POSITIONS = 30


def all_shown(game, seat):
    shown = {"view": game.view(seat), "events": game.events(seat), "waiting": game.waiting_for}
    if seat is not None:
        shown["legal"] = game.legal_actions(seat)
        shown["choices"] = choices(game, seat)
        shown["observation"] = pickle.dumps(landnam.observe(game, seat))
    return shown


def assert_alike(game, other, seat):
    ours, theirs = all_shown(game, seat), all_shown(other, seat)
    assert [part for part in ours if ours[part] != theirs[part]] == [], f"shown to {seat}"


def redealt(game, seat, random):
    viewer = NOBODY if seat is None else seat
    other = game.copy()
    s = other.engine.state
    # Cards that were seen to reach a hand, or were offered from it, are no secret.
    known = other.engine.history.witness(viewer).known
    by_row = dict(zip(s.ruleset.hand_rows, known, strict=False))
    redeal(s, viewer, Luck(random.randbytes(32)), by_row)
    return other


@every_setup
def test_who_is_asked_next_never_depends_on_a_secret(setup):
    random = Random(0)
    for game in positions(setup):
        for seat in game.waiting_for[:1]:
            other = redealt(game, seat, random)
            for action in {action.kind: action for action in game.legal_actions(seat)}.values():
                ours, theirs = game.copy(manual_chance=True), other.copy(manual_chance=True)
                ours.play(seat, action)
                theirs.play(seat, action)
                assert ours.waiting_for == theirs.waiting_for or ours.is_over or theirs.is_over


@every_setup
def test_dealing_the_hidden_cards_again_changes_nothing_that_is_shown(setup):
    random, changed = Random(0), False
    games = [game for game in positions(setup) if not game.is_over]
    for game in games:
        for seat in (random.choice(game.waiting_for), random.choice(viewers(game))):
            other = redealt(game, seat, random)
            changed |= other.engine.state.rows != game.engine.state.rows
            assert_alike(game, other, seat)
        # At a large table all the sampled positions may come before the first secret.
        if game is games[-1] and not changed and must_have_secrets(setup):
            later = play_on(game.copy(), MOVES_TO_A_SECRET)
            games += [] if later.is_over or len(games) > MOST_POSITIONS else [later]
    assert changed or not must_have_secrets(setup)


def must_have_secrets(setup):
    """Guards against testing nothing. With options, a game may end before anything is hidden."""
    return bool(setup.start().engine.state.ruleset.hidden) and not setup.options


def involved(event):
    roles = ("seat", "other") if event["kind"] == "progress_stolen" else ("seat", "giver", "taker")
    return {event[role] for role in roles if event.get(role) is not None}


def two_draws(game, random):
    """Two cards that could be drawn blind. One that nobody draws is turned up for all to see."""
    draws = [outcome for outcome in game.chance_outcomes() if outcome.startswith("draw ")]
    if len(draws) < 2:
        return None
    pair = game.copy(), game.copy()
    for fork, draw in zip(pair, random.sample(draws, 2), strict=True):
        event, *_ = fork.supply_chance(draw)
    return (*pair, event) if involved(event) else None


def two_choices(game, random):
    """Two choices of a thing that the next event names only to its witnesses."""
    seat = game.waiting_for[0]
    if len(legal := game.legal_actions(seat)) < 2:
        return None
    pair, backs = (game.copy(), game.copy()), set()
    for fork, action in zip(pair, random.sample(legal, 2), strict=True):
        before = len(game.engine.history.events)
        fork.play(seat, action)
        event = next(iter(fork.engine.history.events[before:]), {})
        if SECRET not in event or repr(str(action).split()[-1]) not in repr(event[SECRET]):
            return None
        backs.add(event.get("deck"))
    return (*pair, event) if len(backs) == 1 else None  # A card's back is no secret.


@cache
def secret_forks(setup):
    """Pairs of games that differ only in one secret, with the event that told of it."""
    game, random = setup.start(manual_chance=True), Random(0)
    found, tries = [], Counter()
    for _ in range(MOVES_BEFORE_FORK // 3 if setup.is_a_variant() else MOVES_BEFORE_FORK):
        if game.is_over:
            break
        # One of each sort, however rare one of them is.
        sort = type(game.engine.state.top)
        if tries[sort] < TRIES:
            fork = (two_choices if game.waiting_for else two_draws)(caught_up(game), random)
            tries[sort] += TRIES if fork else 1
            if fork and not (fork[0].is_over or fork[1].is_over):
                found.append(fork)
        if game.waiting_for:
            game.play(*eager_move(game, random))
        else:
            game.engine.land(game.engine.state.top.draw(game.engine.state, random.getrandbits(32)))
    return found


def play_in_step(game, other, random):
    """Make the same move in both, if there is one. Says whether the table saw the same happen."""
    before = len(game.engine.history.events)
    if game.waiting_for:
        seat, action = random_move(game, random)
        try:
            other.play(seat, action)
        except landnam.IllegalAction:
            return False
        game.play(seat, action)
    else:
        both = [outcome for outcome in game.chance_outcomes() if outcome in other.chance_outcomes()]
        if not both:
            return False
        outcome = random.choice(both)
        game.supply_chance(outcome)
        other.supply_chance(outcome)
    return game.events(None, before) == other.events(None, before) and not game.is_over


@every_setup
def test_another_secret_drawn_or_chosen_changes_nothing_for_the_others(setup):
    random = Random(0)
    for *pair, event in secret_forks(setup):
        game, other = (fork.copy() for fork in pair)
        outsiders = [seat for seat in viewers(game) if seat not in involved(event)]
        for seat in (None, random.choice(outsiders[:-1] or [None])):
            assert_alike(game, other, seat)
        for _ in range(MOVES_AFTER_FORK):
            if not play_in_step(game, other, random):
                break
            assert game.waiting_for == other.waiting_for
            seat = random.choice(outsiders)
            assert game.view(seat) == other.view(seat)
    assert secret_forks(setup) or not must_have_secrets(setup)


def test_the_forks_reach_every_sort_of_secret():
    reached = {
        (event["kind"], "drawn" if game.engine.history.movers[-1] == NOBODY else "chosen")
        for setup in SETUPS
        for game, _, event in secret_forks(setup)
    }
    drawn = ("card_drawn", "stole", "token_drawn", "card_seen", "treasure_found", "progress_drawn")
    drawn += ("drew", "pulled")
    chosen = ("card_drawn", "stole", "token_returned", "card_returned", "gave_back")
    chosen += ("progress_put_back", "progress_stolen", "presented")
    assert reached >= {(kind, "drawn") for kind in drawn} | {(kind, "chosen") for kind in chosen}


@every_setup
def test_an_events_secret_reaches_only_the_seats_that_it_involves(setup):
    game = positions(setup)[-1]
    public = game.events(None)
    for seat in range(game.players):
        for theirs, open_to_all in zip(game.events(seat), public, strict=True):
            assert theirs == open_to_all or seat in involved(open_to_all)


@every_setup
def test_an_observation_shows_what_the_game_shows(setup):
    for n, game in enumerate(positions(setup)):
        seat = n % game.players
        observation = landnam.observe(game, seat)
        assert observation.view == game.view(seat)
        assert list(observation.events) == game.events(seat)
        assert observation.legal_actions == game.legal_actions(seat)


@every_setup
def test_an_imagined_game_fits_the_seats_view_and_can_be_played(setup):
    for n, game in enumerate(positions(setup)):
        if game.is_over:
            continue
        for seat in {game.waiting_for[0], n % game.players}:
            imagined = landnam.observe(game, seat).imagine(seed=n)
            assert imagined.view(seat) == game.view(seat)
            assert imagined.legal_actions(seat) == game.legal_actions(seat)
            assert census(imagined) == census(game)
            assert census(play_on(imagined, 15)) == census(game)
