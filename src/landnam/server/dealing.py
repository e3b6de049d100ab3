"""Laying a table's game out: on trial when it is made, and for real when everyone has come."""

from landnam import catalogue
from landnam.island.rules import map_file
from landnam.kernel import backstage, luck, proof
from landnam.kernel.errors import InvalidOptions, Reason
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.server.refusals import Refusal
from landnam.server.store import Terms


def new_pledge(seed: int | None, resumed: bool = False) -> Json:
    return {"secret": luck.new_key(seed).hex(), "resumed": resumed}


def deal(name: str, players: int, options: Json, map_text: str | None, key: bytes) -> Game:
    try:
        plan = None if map_text is None else map_file.parse(map_text)
        return catalogue.deal_game(name, players, options, key, False, plan)
    except InvalidOptions as error:
        raise Refusal(Reason("invalid_options", str(error))) from None


def with_new_dice(game: Game, key: bytes) -> Game:
    return backstage.with_dice(game, luck.Luck(key, backstage.luck(game).drawn))


def start(terms: Terms, trial: Game) -> Game:
    """The real game, whose key follows from the pledge and everyone's salt."""
    assert terms.pledge is not None
    salts = [seat.salt or "" for seat in terms.seats]
    resumed = backstage.luck(trial).drawn if terms.pledge["resumed"] else None
    sealed = proof.sealed(
        terms.pledge["secret"], salts, resumed, terms.map if resumed is None else None
    )
    key = proof.key_of(sealed)
    if resumed is None:
        game = deal(terms.opening[0]["game"], len(salts), terms.options, terms.map, key)
    else:
        game = with_new_dice(trial, key)
    backstage.luck(game).proof = sealed
    return game
