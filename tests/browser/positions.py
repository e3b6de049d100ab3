"""Finding a position for a test, by playing seeded games at random until it arises."""

import random

import landnam
from landnam import catalogue
from landnam.kernel import luck


def decisions(players=3, game="base", **options):
    """Each game as it stands when seat 0 owes a decision, with that seat's actions."""
    for seed in range(100):
        played = landnam.new_game(game, players, seed=seed, **options)
        chooser = random.Random(seed)
        while not played.is_over and played.turn < 100:
            seat = played.waiting_for[0]
            actions = [str(action) for action in played.legal_actions(seat)]
            if seat == 0:
                yield played, actions
            played.play(seat, chooser.choice(actions))
    raise LookupError("No game reached that position.")


def position(wanted, **setup):
    """The first game in which seat 0 owes a decision and `wanted(view, action_texts)` holds."""
    return next(game for game, actions in decisions(**setup) if wanted(game.view(0), actions))


def allowing(start, also=lambda game: True, **setup):
    """A position in which seat 0 has a legal action that starts with these words."""
    return next(
        game
        for game, actions in decisions(**setup)
        if game.turn > 0 and any(text.startswith(start) for text in actions) and also(game)
    )


def earning(reward, verb, **setup):
    """A position in which seat 0 has a move on the board that is marked with this reward."""

    def marked(game):
        choices = game.engine.state.rules.choices(game.engine.state, 0)
        return any(reward in pick.get("earns", ()) for each in choices for pick in each["picks"])

    return allowing(verb, marked, **setup)


def voyage(game, ask, also=lambda game: True, players=3):
    """A position in which seat 0 is asked this. Everyone prefers to build, and to keep treasure."""
    for seed in range(100):
        played, chooser = landnam.new_game(game, players, seed=seed), random.Random(seed)
        while not played.is_over and played.turn < 250:
            seat, s = played.waiting_for[0], played.engine.state
            if seat == 0 and s.decision().ask(s)[0] == ask and also(played):
                return played
            actions = played.legal_actions(seat)
            eager = [x for x in actions if x.kind in ("settlement", "city", "keep_treasure")]
            ships = [x for x in actions if x.kind == "ship"]
            played.play(seat, chooser.choice(eager or ships or actions))
    raise LookupError("No game reached that position.")


def picks_of(game, key):
    """What the page is offered in one of seat 0's choices."""
    choices = game.engine.state.rules.choices(game.engine.state, 0)
    return [pick for choice in choices if choice["key"] == key for pick in choice["picks"]]


def finished(game, players, **options):
    """A game played to its end."""
    game = landnam.new_game(game, players, seed=0, **options)
    chooser = random.Random(0)
    while not game.is_over:
        seat = game.waiting_for[0]
        game.play(seat, chooser.choice(game.legal_actions(seat)))
    return game


def hand_of(game, seat):
    return game.view(seat)["me"]["hand"]


def shared_win():
    """A game that ran out of things to build, with seat 0 among several winners.

    Random players are so slow that under later rules a standstill would come first.
    """
    for seed in range(200):
        key = luck.new_key(seed)
        game = catalogue.deal_game("base", 4, {"points_to_win": 20}, key, False, revision=1)
        chooser = random.Random(seed)
        while not game.is_over:
            seat = game.waiting_for[0]
            game.play(seat, chooser.choice(game.legal_actions(seat)))
        if len(game.winners) > 1 and 0 in game.winners:
            return game
    raise LookupError("No game ended in a tie.")
