"""Dealing a table's game, which is done twice.

When the table is made, a trial deal shows that its options can be played, and serves as an example
of the board. The real deal must wait until every person has sent their part of the dice's key.
"""

from landnam import catalogue
from landnam.island.setup import map_file
from landnam.kernel import luck, proof
from landnam.kernel.errors import InvalidOptions, Reason
from landnam.kernel.event import Json
from landnam.kernel.fault import fault_in
from landnam.kernel.game import Game
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import TableConfig
from landnam.server.tables import seating


def new_dice_secret(seed: int | None, resumed: bool = False) -> Json:
    return {"secret": luck.new_key(seed).hex(), "resumed": resumed}


def deal(name: str, players: int, options: Json, map_text: str | None, key: bytes) -> Game:
    try:
        plan = None if map_text is None else map_file.parse(map_text)
        return catalogue.deal_game(name, players, options, key, False, plan)
    except InvalidOptions as error:
        raise Refusal(Reason("invalid_options", str(error)), fault=fault_in(error)) from None


def trial(name: str, players: int, options: Json, map_text: str | None) -> Game:
    return deal(name, players, options, map_text, luck.new_key(None))


def with_new_dice(game: Game, key: bytes) -> Game:
    return Game(game.engine.copy(luck.Luck(key, game.engine.luck.drawn), manual_chance=False))


def start(config: TableConfig, before: Game) -> tuple[Game, list[Json]]:
    """The real game, whose key follows from the secret and everyone's salt, and its opening."""
    assert config.dice_secret is not None
    salts, bots = [seat.salt or "" for seat in config.seats], seating.first_bots(config.seats)
    if not config.dice_secret["resumed"]:
        sealed = proof.sealed(config.dice_secret["secret"], salts, bots, None, config.map)
        name = config.opening[0]["game"]
        game = deal(name, len(salts), config.options, config.map, proof.key_of(sealed))
        game.engine.luck.proof = sealed
        return game, game.engine.opening()
    sealed = proof.sealed(config.dice_secret["secret"], salts, bots, before.engine.luck.drawn, None)
    game = with_new_dice(before, proof.key_of(sealed))
    game.engine.luck.proof = sealed
    return game, [game.engine.header(), *config.opening[1:]]
