"""Every action of a dice game."""

from landnam.dice.faces import FACES, GOLD, HANDFULS
from landnam.dice.sheet import Sheet
from landnam.kernel.ruleset import Ruleset


class Actions:
    def __init__(self, rules: Ruleset, sheet: Sheet) -> None:
        self.roll = rules.action("roll", "roll")
        self.end = rules.action("end", "end")
        self.faces = rules.actions_on("die", FACES)
        self.rerolls = {
            handful: rules.action(f"reroll {rules.spelled(handful)}", "reroll", number)
            for number, handful in enumerate(HANDFULS)
            if number
        }
        self.builds = {
            place.name: rules.action(f"{place.kind} {place.name}", place.kind, number)
            for number, place in enumerate(sheet.places)
        }
        self.gold = rules.actions_on("gold for", FACES[:GOLD], "gold")
        self.jokers = {
            joker.name: [
                rules.action(
                    f"joker {joker.name} {was} to {FACES[made]}", "joker", n, 8 * old + made
                )
                for old, was in enumerate(FACES)
                for made in joker.makes
                if made != old  # DICE-15
            ]
            for n, joker in enumerate(sheet.jokers)
        }


def turning(number: int) -> tuple[int, int]:
    """The old face and the new one, from the second number of a joker's action."""
    return number >> 3, number & 7
