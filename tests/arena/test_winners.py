"""A winner may have fewer points than others, and is the winner all the same."""

from landnam.arena.match import play_and_keep
from landnam.arena.plan import Plan
from landnam.rl.course import Course


def test_the_arena_and_the_environments_follow_the_winners_and_not_the_points():
    plan = Plan("wonders", ("normal",) * 4, {"player_trades": False}, 0, 300)
    played = (play_and_keep(plan, number) for number in range(20))
    outcome, game = next((x, g) for x, g in played if g.scores[g.winners[0]] < max(g.scores))
    won = [seat in game.winners for seat in range(4)]
    assert outcome.wins == won
    course = Course("wonders", 4, 300, None, {})
    course.game = game
    assert [course.reward(seat) for seat in range(4)] == [1 if x else -1 for x in won]
