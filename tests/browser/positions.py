"""Finding a position for a test, by playing seeded games at random until it arises."""

import random

import landnam


def position(wanted, players=3, **options):
    """The first game in which seat 0 owes a decision and `wanted(view, action_texts)` holds."""
    for seed in range(100):
        game = landnam.new_game("base", players, seed=seed, **options)
        chooser = random.Random(seed)
        while not game.is_over and game.turn < 100:
            seat = game.waiting_for[0]
            actions = [str(action) for action in game.legal_actions(seat)]
            if seat == 0 and wanted(game.view(0), actions):
                return game
            game.play(seat, chooser.choice(actions))
    raise LookupError("No game reached that position.")


def allowing(start):
    """A position in which seat 0 has a legal action that starts with these words."""
    return position(
        lambda view, actions: view["turn"] > 0 and any(text.startswith(start) for text in actions)
    )


def hand_of(game, seat):
    return game.view(seat)["me"]["hand"]


def shared_win():
    """A game that ran out of things to build, with seat 0 among several winners."""
    for seed in range(200):
        game = landnam.new_game("base", 4, seed=seed, points_to_win=20)
        chooser = random.Random(seed)
        while not game.is_over:
            seat = game.waiting_for[0]
            game.play(seat, chooser.choice(game.legal_actions(seat)))
        if len(game.winners) > 1 and 0 in game.winners:
            return game
    raise LookupError("No game ended in a tie.")
