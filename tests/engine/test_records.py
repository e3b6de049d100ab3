"""Saving a game, and reading files that are not what they should be."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import landnam
from landnam.kernel.record import MAX_BYTES


@pytest.fixture(scope="module")
def game():
    game, random = landnam.new_game("base", 3, seed=3, board="beginner"), Random(0)
    for _ in range(40):
        seat = game.waiting_for[0]
        game.play(seat, random.choice(game.legal_actions(seat)))
    return game


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("records") / "game.jsonl"


@pytest.fixture(scope="module")
def text(game, path):
    game.save(path)
    return path.read_text("utf-8")


def parsed(text):
    return [json.loads(line) for line in text.splitlines()]


def load(path, content):
    if isinstance(content, list):
        content = "".join(json.dumps(line) + "\n" for line in content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return landnam.load(path)


def complaint(path, content):
    with pytest.raises(landnam.InvalidRecord) as error:
        load(path, content)
    return str(error.value)


def test_a_record_is_a_header_the_moves_and_the_result(game, text):
    header, *moves, result = parsed(text)
    assert (header["version"], header["rules"], header["game"], header["seats"]) == (
        1,
        2,
        "base",
        3,
    )
    assert (header["options"]["board"], len(header["board"]["hexes"])) == ("beginner", 19)
    assert moves[0] == {"seat": 0, "action": "roll", "events": []}
    assert moves[1]["chance"].startswith("dice ")
    assert moves[1]["events"][0]["kind"] == "rolled"
    assert result == {"result": {"winners": [], "scores": game.scores, "moves": len(moves)}}


def test_a_record_replays_without_the_key_to_the_dice(game, path, text):
    lines = parsed(text)
    del lines[0]["chance"]
    assert load(path, lines).events(0) == game.events(0)


def test_a_game_saved_while_it_waits_for_chance_still_waits(path):
    game = landnam.new_game(board="beginner", manual_chance=True)
    game.play(0, "roll")
    game.save(str(path))
    loaded = landnam.load(str(path))
    assert loaded.chance_outcomes() == game.chance_outcomes()
    assert loaded.supply_chance() == game.supply_chance()


@pytest.mark.parametrize(
    "rewritten",
    [
        pytest.param(lambda text: text.encode("utf-8-sig"), id="BOM"),
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(lambda text: text.replace("\n", "\r\n").encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: text.encode("utf-16-be"), id="UTF-16 without BOM"),
        pytest.param(lambda text: "\n" + text.replace("\n", "\n \n\n"), id="blank lines"),
        pytest.param(str.rstrip, id="no last newline"),
    ],
)
def test_what_an_editor_does_to_a_file_makes_no_difference(path, text, rewritten):
    load(path, rewritten(text)).save(path)
    assert path.read_text("utf-8") == text


def test_blank_lines_count_in_the_line_number(path, text):
    assert complaint(path, "\r\n\r\n" + text.replace('"roll"', '"end"', 1)).startswith("Line 4:")


@pytest.mark.parametrize(
    ("line", "field", "value", "message"),
    [
        (1, "format", "chess", "not the header"),
        (1, "version", 2, "version 2"),
        (1, "rules", 3, "rules 3"),
        (1, "version", "1", "'version' cannot be"),
        (1, "game", "chess", "no game 'chess'"),
        (1, "seats", 9, "2 to 6 players"),
        (1, "options", {"fog": True}, "no option 'fog'"),
        (1, "board", {}, "no 'hexes'"),
        (1, "chance", {"key": "00", "manual": False}, "chance key"),
        (2, "seat", 1, "not your move"),
        (2, "seat", False, "'seat' cannot be"),
        (2, "action", "end", "Roll the dice first"),
        (2, "events", [{"kind": "won"}], "events written"),
        (3, "chance", "dice 7 7", "In turn 1 the record has 'dice 7 7', but its own dice give"),
        (1, "names", ["Ada"], "one text for each seat"),
        (3, "events", [], "events written"),
        (3, "events", [{"kind": "rolled", "total": 13}], "events written"),
    ],
)
def test_a_changed_line_is_named_with_the_reason(path, text, line, field, value, message):
    lines = parsed(text)
    lines[line - 1][field] = value
    said = complaint(path, lines)
    assert said.startswith(f"Line {line}: ")
    assert message in said


def test_a_false_result_and_anything_after_the_result_are_refused(path, text):
    lines = parsed(text)
    assert complaint(path, lines + lines).startswith(f"Line {len(lines) + 1}: Nothing may follow")
    lines[-1]["result"]["winners"] = [0]
    assert complaint(path, lines).startswith(f"Line {len(lines)}: The result")


def test_a_file_cut_off_after_any_line_says_where(path, text):
    lines = parsed(text)
    for count in range(1, len(lines)):
        assert f"cut off after line {count}:" in complaint(path, lines[:count])


@given(st.data())
def test_a_file_cut_off_inside_a_line_names_it(path, text, data):
    kept = text[: data.draw(st.integers(1, len(text) - 2))]
    assert f"line {len(kept.splitlines())}" in complaint(path, kept).lower()


def test_any_lost_or_repeated_move_is_noticed(path, text):
    lines = parsed(text)
    for n in range(1, len(lines) - 2, 3):
        assert complaint(path, lines[:n] + lines[n + 1 :]).startswith("Line ")
        assert complaint(path, lines[: n + 1] + lines[n:]).startswith("Line ")


def test_a_byte_that_is_not_text_is_placed(path, text):
    assert "Line 2 " in complaint(path, text.encode().replace(b'"roll"', b'"r\xffll"', 1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param("", "empty", id="empty"),
        pytest.param(" \n\n", "empty", id="blank"),
        pytest.param(b"\x89PNG\r\n\x1a\n", "not text", id="picture"),
        pytest.param("[1, 2]", "Line 1 ", id="list"),
        pytest.param("\n" * 20_000 + "{}", "Line 10001 follows 10000 blank", id="endless blanks"),
        pytest.param("{" + " " * 3_000_000 + "}", "Line 1 is longer", id="endless line"),
        pytest.param("[" * 100_000, "Line 1 ", id="deep"),
        pytest.param('{"version": ' + "9" * 10_000 + "}", "Line 1", id="huge number"),
    ],
)
def test_a_file_that_is_no_record(path, content, message):
    assert message in complaint(path, content)


def test_an_unknown_rule_is_answered_with_the_nearest_of_the_many_names(path, text):
    lines = parsed(text)
    lines[0]["board"]["rules"]["shx"] = 1
    choices = complaint(path, lines).partition("Choose from: ")[2].split(", ")
    assert (choices[0], len(choices), choices[-1]) == ("ships", 11, "….")


def test_an_oversized_file(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(landnam.InvalidRecord, match="larger than"):
        landnam.load(tmp_path / "huge")


def test_a_path_that_cannot_be_used(game, tmp_path):
    (tmp_path / "folder").mkdir()
    for path in (tmp_path / "missing" / "game.jsonl", tmp_path / "folder"):
        with pytest.raises(landnam.InvalidRecord, match="cannot be read"):
            landnam.load(path)
        with pytest.raises(landnam.InvalidRecord, match="Cannot write"):
            game.save(path)
    assert [left.name for left in tmp_path.iterdir()] == ["folder"]


def test_an_imagined_game_has_no_record(game, path):
    with pytest.raises(landnam.InvalidRecord, match="imagined"):
        landnam.observe(game, 0).imagine().save(path)


def assert_plays_or_is_refused(path, content):
    """Some changes, such as to a harbour that nobody used, leave a good record."""
    try:
        game = load(path, content)
    except landnam.InvalidRecord as error:
        said = str(error)
    else:
        json.dumps(game.view(0))
        assert all(game.legal_actions(seat) for seat in game.waiting_for)
        return
    assert "line " in said.lower()
    assert len(said) < 400
    assert "\n" not in said


def slots(value):
    """Every container within a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


WORDS = st.sampled_from(
    ["A1", "A1.N", "A1/E", "desert", "ore", "any", "roll", "dice 3 4", "paired"]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 13)
    | st.integers()
    | st.floats()
    | WORDS
    | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@given(st.randoms(use_true_random=True), VALUES)
@settings(max_examples=600)
def test_no_changed_or_missing_value_raises_anything_else(path, text, random, value):
    lines = parsed(text)
    container, key = random.choice(list(slots(random.choice([lines[0], lines]))))
    if random.random() < 0.2:
        del container[key]
    else:
        container[key] = value
    assert_plays_or_is_refused(path, lines)


@given(st.randoms(use_true_random=True), st.binary(max_size=6), st.integers(0, 40))
@settings(max_examples=200)
def test_no_damaged_bytes_raise_anything_else(path, text, random, noise, lost):
    data = text.encode()
    at = random.randrange(len(data))
    assert_plays_or_is_refused(path, data[:at] + noise + data[at + lost :])


def test_the_order_of_keys_means_nothing(game, path, text):
    lines = "".join(json.dumps(line, sort_keys=True) + "\n" for line in parsed(text))
    assert load(path, lines).view(0) == game.view(0)
