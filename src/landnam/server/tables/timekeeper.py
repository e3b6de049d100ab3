"""A table's clocks: those of `clocks.py` at a live table, and of `deadlines.py` at a slow one."""

from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.server.storage.store import TableConfig
from landnam.server.storage.timing import Timing
from landnam.server.tables import deadlines, waiting
from landnam.server.tables.clocks import Clocks, stretch_of
from landnam.server.tables.deadlines import Deadlines, Deed
from landnam.server.tables.uptime import Uptime


class Timekeeper:
    def __init__(self, stored: Timing, uptime: Uptime) -> None:
        self._uptime = uptime
        self._live = Clocks(stored.clocks)
        self.adopt(stored)

    def adopt(self, stored: Timing) -> None:
        self.stored = stored
        self._deadlines = Deadlines.stored_in(stored)

    def after(self, config: TableConfig, game: Game, deed: Deed | None) -> Timing:
        """What to store with a change that leaves the table with this config and game."""
        if config.dice_secret or game.is_over:
            return Timing()
        if not waiting.is_slow(config):
            return Timing(self._live.banks(bank_of(config), game.players))
        following = deadlines.following(self._deadlines, config, game, self._uptime.read(), deed)
        return Timing(following.to_json(), following.wake_at(config, game))

    def note(self, deed: Deed | None) -> None:
        """Tells the live clocks of a move that has just been stored."""
        if deed is not None and deed.kind == "moved":
            self._live.moved(deed.seat)
        elif deed is not None and deed.kind == "timed_out":
            self._live.overdue[deed.seat] = self._live.stretch

    def follow(self, config: TableConfig, game: Game, is_running: bool) -> None:
        """Brings the live clocks up to date. Deadlines change only with what is stored."""
        waited = game.waiting_for if is_running and not waiting.is_slow(config) else []
        timed = [n for n in waited if not (config.seats[n].bot or config.seats[n].stand_in)]
        # Otherwise an offer could use up the reserve of someone who has stepped out.
        drawing = [game.engine.state.active] if waiting.has_offers(game) else timed
        self._live.follow(stretch_of(game), config.timer, timed, bank_of(config), drawing)

    def left(self, seat: int) -> float | None:
        """The seconds until the table moves for the seat, while its clock runs."""
        if self._deadlines is None:
            return self._live.left(seat)
        return self._deadlines.left(seat, self._uptime.read())

    def is_late(self, seat: int) -> bool:
        """Whether the table has begun to move for the seat, which has not moved since."""
        if self._deadlines is None:
            return seat in self._live.overdue and self._live.overdue[seat] == self._live.stretch
        return self._deadlines.seats[seat].is_late

    def missed(self, seat: int) -> int:
        return 0 if self._deadlines is None else self._deadlines.seats[seat].missed

    def runs_unattended(self, config: TableConfig) -> bool:
        return self._deadlines is not None and not self._deadlines.is_abandoned(config)

    def to_json(self, config: TableConfig, seat: int) -> Json:
        """These fields of a `SeatInfo`."""
        has_bank = bank_of(config) and not config.seats[seat].bot
        return {
            "clock": self._live.turn_left(seat) if self._deadlines is None else self.left(seat),
            "bank": self._live.bank_left(seat) if has_bank else None,
            "missed": self.missed(seat),
        }


def bank_of(config: TableConfig) -> int | None:
    """A table keeps its setting, but has a bank only beside a live timer."""
    return config.bank if config.timer and not waiting.is_slow(config) else None
