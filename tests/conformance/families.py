"""What each family of games promises beyond the kernel: its models, its sums and its ending."""

from pydantic import TypeAdapter

from landnam.server.models.views import CardsLayout, CardsView, DiceLayout, DiceView, Layout, View


def assert_none_negative(*counts):
    assert all(n >= 0 for by_name in counts for n in by_name.values())


def is_won_on_points(game):
    endings = ("exhausted", "overrun", "standstill", "cloth_ran_out")
    return any(event["kind"] in endings for event in game.events(None))


class Islands:
    layout, view = TypeAdapter(Layout), TypeAdapter(View)

    def assert_adds_up(self, game, view, seat):
        assert_none_negative(view["bank"], view["piles"])
        for player in view["players"]:
            assert_none_negative(player["stock"], player["sources"])
        own = view["players"][seat]
        assert own["hand_size"] == sum(view["me"]["hand"].values())
        assert own["points"] + view["me"]["hidden_points"] == game.scores[seat]

    def assert_fairly_won(self, game):
        view, s = game.view(None), game.engine.state
        in_the_running = [n for seat, n in enumerate(game.scores) if not s.is_withheld(seat)]
        needed = max(in_the_running or game.scores) if is_won_on_points(game) else view["target"]
        for seat in game.winners:
            dragons = view["players"][seat]["sources"].get("dragons", 0)
            has_slain = dragons == game.layout["rules"]["dragons_to_win"]
            has_built = view["players"][seat]["counters"].get("wonder_level") == 4
            assert game.scores[seat] >= needed or has_slain or has_built


class Dice:
    layout, view = TypeAdapter(DiceLayout), TypeAdapter(DiceView)

    def assert_adds_up(self, game, view, seat):
        assert_none_negative(view["dice"], view["kept"], view["spent"])
        on_the_table = sum(view["dice"].values()) + sum(view["spent"].values())
        has_rolled = view["ask"] is None or view["ask"]["key"] != "roll"
        assert on_the_table == (view["dice_in_turn"] if has_rolled else 0)
        assert [player["points"] for player in view["players"]] == game.scores

    def assert_fairly_won(self, game):
        turns, target = game.layout["turns"], game.layout["target"]
        needed = target if target and not is_won_on_points(game) else max(game.scores)
        assert game.winners == [seat for seat, score in enumerate(game.scores) if score >= needed]
        assert target or game.turn == turns * game.players


class Cards:
    layout, view = TypeAdapter(CardsLayout), TypeAdapter(CardsView)

    def assert_adds_up(self, game, view, seat):
        assert_none_negative(view["market"], view["discards"], view["pools"], view["events_left"])
        for player in view["players"]:
            assert_none_negative(player["cards"], player["sources"])
        assert view["players"][seat]["hand_size"] == sum(view["me"]["hand"].values())
        assert [player["points"] for player in view["players"]] == game.scores

    def assert_fairly_won(self, game):
        needed = max(game.scores) if is_won_on_points(game) else game.layout["target"]
        assert game.winners == [seat for seat, score in enumerate(game.scores) if score >= needed]


FAMILIES = {"island": Islands(), "dice": Dice(), "cards": Cards()}
