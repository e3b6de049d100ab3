"""The sheet's bit arithmetic against walking the drawn roads."""

from hypothesis import given, settings
from hypothesis import strategies as st

from landnam.dice.sheet import sheet_of
from tests.rules.dice.positions import ROADS, SITES, START

KNIGHTS = {
    "island-one": [f"K{n}" for n in range(1, 7)],
    "island-two": ["K1", "K2", "K3", "K4", "K5", "D1a", "D1b", "D2a", "D2b"],
}


def open_by_looking(file, built):
    reached = {*START, *(end for road in ROADS if road in built for end in ROADS[road])}
    found = {road for road, ends in ROADS.items() if reached & {*ends}}
    found |= {site for site, corner in SITES.items() if corner in reached}
    found = (found | {*KNIGHTS[file]}) - built
    if file == "island-one":
        for letter in "SCK":
            left = [x for x in (*SITES, *KNIGHTS[file]) if x[0] == letter and x not in built]
            found -= set(sorted(left, key=lambda name: int(name[1:]))[1:])
    return found


def longest_from(corner, roads):
    onward = [(road, end) for road in roads if corner in road for end in road if end != corner]
    return max((1 + longest_from(end, roads - {road}) for road, end in onward), default=0)


@settings(max_examples=40)
@given(st.sampled_from(list(KNIGHTS)), st.randoms(use_true_random=True))
def test_open_places_and_the_longest_line_while_a_sheet_fills(file, random):
    """DICE-10 to DICE-13, PLUS-6, PLUS-11."""
    sheet, built, bits = sheet_of(file), set(), 0
    while found := open_by_looking(file, built):
        assert {place.name for place in sheet.open_places(bits)} == found
        name = random.choice(sorted(found))
        built.add(name)
        bits |= sheet.named[name].bit
        roads = {START, *(ROADS[road] for road in built & ROADS.keys())}
        assert sheet.road_length(bits) == longest_from(START[0], roads)
    assert built == set(sheet.named)
