import json

import pytest

import landnam
from tests.conformance.play import play_on
from tests.maps.samples import COVE


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "cove.toml"
    path.write_text(COVE)
    game = landnam.new_game("base", 3, seed=2, map=str(path))
    path.unlink()
    return game


def test_a_record_needs_no_map_file(game, tmp_path):
    path = tmp_path / "game.jsonl"
    play_on(game, 300).save(path)
    assert "cove.toml" not in path.read_text()
    assert play_on(landnam.load(path), 100).view(1) == play_on(game, 100).view(1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda header: header["options"].update(map="cove.toml"),
        lambda header: header["board"].pop("hexes"),
        lambda header: header["board"].update(hidden=[]),
        lambda header: header["board"].update(tokens=[7]),
        lambda header: header["board"].update(robber="B4"),
        lambda header: header["board"].update(pirate="B2"),
        lambda header: header["board"].update(home=["Z9"]),
        lambda header: header["board"]["rules"].pop("ships"),
        lambda header: header["board"]["rules"].update(ships=10**9),
        lambda header: header["board"]["hexes"][0].update(column=50),
        lambda header: header["board"]["hexes"][0].update(terrain="swamp"),
        lambda header: header["board"]["hexes"][0].update(number=None),
        lambda header: header["board"]["marks"][0].update(at=5),
    ],
)
def test_a_damaged_board_is_an_invalid_record(game, tmp_path, damage):
    path = tmp_path / "game.jsonl"
    game.save(path)
    header, *rest = map(json.loads, path.read_text().splitlines())
    damage(header)
    path.write_text("\n".join(map(json.dumps, [header, *rest])))
    with pytest.raises(landnam.InvalidRecord, match="Line 1: "):
        landnam.load(path)
