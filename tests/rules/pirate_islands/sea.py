"""A table at the Pirate Islands, and the digest's courses."""

from tests.table import Table

GAME = "pirate-islands"

# SCN-47, by colour: the first ship, the ways on to the beachhead, and those on to the fortress.
COURSES = (
    (
        "A5/SW",
        (
            "A4/E A4/NE A4/NW A3/NE A3/NW",
            "A4/SE A4/SW A3/E A3/NE A3/NW",
            "A4/SE A4/SW A3/SE A3/SW A2/E",
        ),
        ("A2/NE A2/NW A1/NE",),
    ),
    ("D5/NW", ("C5/SW C4/SE C4/SW C3/SE C3/SW",), ("C2/E B2/SW B1/SE", "C2/SE C2/SW C1/E")),
    ("D5/SW", ("D4/SE D4/SW D3/SE D3/SW D2/SE",), ("E2/E E2/SE E2/SW", "D2/SW D1/SE E1/E")),
    (
        "G5/NW",
        (
            "G4/E G4/SE G4/SW G3/SE G3/SW",
            "F5/SW F4/SE G3/E G3/SE G3/SW",
            "F5/SW F4/SE F4/SW F3/SE G2/E",
        ),
        ("G2/SE G2/SW G1/SE",),
    ),
)
RED = f"A5/SW {COURSES[0][1][0]} {COURSES[0][2][0]}".split()


class Sea(Table):
    """Only the printed pieces are down, and seat 0 is about to roll."""

    def __init__(self, players=4, game=GAME, **options):
        super().__init__(players, game, **options)

    def campaign(self, seat):
        return self.view["campaigns"][seat]

    def sail(self, seat, ships=99):
        """Make a seat's line so long, or whole."""
        while self.campaign(seat)["ships"] < ships and (ahead := self.campaign(seat)["ahead"]):
            self.put(seat, "ship", ahead[0][0])

    def arm(self, seat, warships):
        self.sail(seat, warships)
        with self.editing() as s:
            s.rows[self.rule_named("Lines").warships][seat] = warships

    def weaken(self, seat, strength):
        with self.editing() as s:
            s.rows[self.rule_named("Fortresses").strengths][seat] = strength

    def aim(self, water, steps=1):
        """Put the fleet so many hexes short of one."""
        course = self.layout["rules"]["fleet"]
        with self.editing() as s:
            stage = (course.index(water) - steps) % len(course)
            s.rows[self.rule_named("PirateFleet").stage][0] = stage

    def dice(self, first, second):
        self.play(self.active, "roll")
        return self.chance(f"dice {first} {second}")

    def begin(self, fleet="E3"):
        """Roll a 2, with which the fleet stops on a hex where it should find nobody."""
        self.aim(fleet)
        self.dice(1, 1)

    def attack(self, seat, die):
        self.play(seat, "attack fortress")
        return self.chance(f"die {die}")

    def counter(self, seat, name):
        return self.standing(seat)["counters"][name]

    def warships(self, seat):
        return {p["at"] for p in self.view["pieces"] if p["seat"] == seat and p.get("warship")}


def kinds(events):
    return [event["kind"] for event in events]


def told(events, kind):
    """The facts of the one event of a kind."""
    (found,) = (event for event in events if event["kind"] == kind)
    return {fact: value for fact, value in found.items() if fact != "kind"}
