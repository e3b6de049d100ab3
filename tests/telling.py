"""Who was told what."""


class Telling:
    """The part of a table that reads its game's log."""

    def told(self, kind, seat=None):
        """The facts of each event of a kind so far, as a seat or a spectator has them."""
        events = (event for event in self.game.events(seat) if event["kind"] == kind)
        return [{fact: x for fact, x in event.items() if fact != "kind"} for event in events]

    def confided(self, kind):
        """For each event of a kind: by seat, the facts that it has and a spectator has not."""
        by_seat = [self.told(kind, seat) for seat in range(self.game.players)]
        return [
            {
                seat: {fact: x for fact, x in own.items() if fact not in public}
                for seat, own in enumerate(seen)
                if own != public
            }
            for public, *seen in zip(self.told(kind), *by_seat, strict=True)
        ]
