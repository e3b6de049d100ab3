"""A bot that tries each move in an imagined game, and takes the one that leaves it best off."""

import landnam


class Greedy(landnam.Bot):
    def choose(self, observation: landnam.Observation) -> landnam.Action:
        seat, world = observation.seat, observation.imagine()

        def worth(action: landnam.Action) -> tuple[int, int, float]:
            game = world.copy()
            game.play(seat, action)
            view = game.view(seat)
            own = {piece["at"] for piece in view.get("pieces", ()) if piece["seat"] == seat}
            lands = [land for site in sites if site["id"] in own for land in site.get("hexes", ())]
            numbers = [view["hexes"][land]["number"] for land in lands]
            pips = sum(6 - abs(7 - number) for number in numbers if number)
            return game.scores[seat], pips, observation.random.random()

        sites = observation.layout.get("sites", ())
        return max(observation.legal_actions, key=worth)
