"""Whether the dice of a loaded game are proven. Loading has checked each outcome already."""

from landnam import catalogue
from landnam.island.rules import map_file
from landnam.kernel import backstage
from landnam.kernel.errors import InvalidOptions, InvalidRecord, Reason
from landnam.kernel.game import Game

UNPLEDGED = Reason("unpledged", "The dice are not proven: the record has no commitment.")
UNSALTED = Reason("unsalted", "The dice are not proven: no player added randomness.")


def dice_of(game: Game) -> Reason:
    proof = backstage.luck(game).proof
    if proof is None:
        return UNPLEDGED
    if proof["resumed"] is not None and proof["map"] is not None:
        raise InvalidRecord("A game that was taken up from another has no map in its proof.")
    if proof["resumed"] is None:
        _check_board(game, proof["map"])
    if not any(proof["salts"]):
        return UNSALTED
    pledge = f"for the commitment {proof['commitment']}"
    if proof["resumed"] is None:
        return Reason("proven", f"The board and the dice are proven {pledge}.")
    return Reason(
        "resumed",
        f"The dice are proven {pledge}, but for the board and the first {proof['resumed']} "
        "outcomes, which come from an earlier game.",
    )


def _check_board(game: Game, map_text: str | None) -> None:
    setup = backstage.history(game).setup
    assert setup is not None
    try:
        plan = None if map_text is None else map_file.parse(map_text)
        again = catalogue.deal_game(
            setup.game, setup.players, setup.options, backstage.luck(game).key, True, plan
        )
    except InvalidOptions as error:
        raise InvalidRecord(f"The proof's map cannot be dealt: {error}") from None
    dealt = backstage.history(again).setup
    if dealt is None or dealt.board != setup.board:
        raise InvalidRecord("The board is not the one that the record's own key deals.")
