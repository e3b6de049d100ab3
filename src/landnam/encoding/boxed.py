"""The views of the dice games and of the card game."""

from landnam.encoding.fields import BySeat, Counts, Field, Flag, Legend, Record, numbers
from landnam.kernel.event import Json


def dice_fields(legend: Legend, layout: Json) -> Record:
    jokers = [land["id"] for land in layout["hexes"]]
    places = [place["id"] for place in layout["roads"] + layout["sites"]]
    places += [knight for land in layout["hexes"] for knight in land["knights"]]

    def sheet(seat: str) -> Field:
        fields = numbers(legend, seat, "points", "army", "route")
        for name, kinds in (("built", places), ("jokers", jokers), ("used_jokers", jokers)):
            fields[name] = Counts(legend, f"{seat} {name}", kinds, True)
        return Record(fields)

    fields = numbers(legend, "", "rolls_left", "dice_in_turn")
    for name in ("dice", "kept", "spent"):
        fields[name] = Counts(legend, name, layout["faces"])
    fields["players"] = BySeat(legend, "", sheet)
    return Record(fields)


def card_fields(legend: Legend, layout: Json, view: Json) -> Record:
    items = [item["name"] for item in layout["items"]]

    def tableau(seat: str) -> Field:
        fields = numbers(legend, seat, "points", "hand_size", "exchanges", "draws")
        fields["cards"] = Counts(legend, f"{seat} cards", items)
        return Record(fields)

    fields = numbers(legend, "", "deck", "exchanges")
    for name in ("market", "discards"):
        fields[name] = Counts(legend, name, layout["goods"])
    for name in ("pools", "events_left"):
        fields[name] = Counts(legend, name, view[name])
    fields["clockwise"] = Flag(legend, "clockwise")
    fields["used"] = Counts(legend, "used", [x["name"] for x in layout["items"] if x["expansion"]])
    fields["me"] = Record({"hand": Counts(legend, "hand", layout["goods"])})
    fields["players"] = BySeat(legend, "", tableau)
    return Record(fields)
