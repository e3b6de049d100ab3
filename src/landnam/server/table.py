"""A live table. Changes take turns, and each is stored before anyone sees it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, ParamSpec, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from landnam import catalogue
from landnam.kernel import record
from landnam.kernel.errors import IllegalAction
from landnam.kernel.event import Json
from landnam.kernel.replay import replay
from landnam.server import refusals, seating
from landnam.server.protocol import Pace
from landnam.server.refusals import Refusal
from landnam.server.store import Move, Remark, Seat, Store, StoredTable

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger("landnam")


async def durably(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call the store without holding up other tables."""
    try:
        return await asyncio.to_thread(work, *args, **kwargs)
    except SQLAlchemyError as error:
        log.error("The database failed: %s", error)
        raise Refusal(refusals.NOT_STORED) from error


class Table:
    def __init__(self, stored: StoredTable, store: Store) -> None:
        lines = [*stored.opening, *(line for move in stored.moves for line in move.lines)]
        self.game = replay(enumerate(lines, 1), catalogue.open_game, ends=False)
        self.id = stored.id
        self.name: str = stored.opening[0]["game"]
        self.options = stored.options
        self.map = stored.map
        self._map_name = None if stored.map is None else stored.opening[0]["board"]["name"]
        self.pace = stored.pace
        self.hints = stored.hints
        self.solving: float | None = None
        self.is_solved = False
        self.rematch = stored.rematch
        self.seats = stored.seats
        self.chat = stored.chat
        self.paused = False
        self.online: Counter[int | None] = Counter()
        self.watchers: set[asyncio.Event] = set()
        """Each is set whenever anything about the table changes."""
        self.lock = asyncio.Lock()
        self._store = store
        self._moves_by = Counter(move.seat for move in stored.moves)
        self._commands = {(x.seat, x.command) for x in stored.moves}
        self._commands |= {(x.seat, x.command) for x in stored.chat}

    @property
    def status(self) -> Literal["gathering", "playing", "over", "paused"]:
        if Seat() in self.seats:
            return "gathering"
        if self.paused:
            return "paused"
        return "over" if self.game.is_over else "playing"

    def info(self) -> Json:
        return {
            "id": self.id,
            "game": self.name,
            "options": self.options,
            "map": self._map_name,
            "seats": [
                {"name": seat.name, "bot": seat.bot, "online": bool(seat.bot or self.online[n])}
                for n, seat in enumerate(self.seats)
            ],
            "status": self.status,
            "pace": self.pace,
            "hints": self.hints,
            "solving": self.solving,
            "turn": self.game.turn,
            "waiting_for": self.game.waiting_for if self.status == "playing" else [],
            "winners": self.game.winners,
            "rematch": self.rematch,
        }

    def prompt_id(self, seat: int) -> str:
        """Changes when the seat moves or the turn does, but not when others act beside it."""
        return f"{self.game.turn}.{self._moves_by[seat]}"

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def pause(self) -> None:
        """Stop this table alone. Call it while handling the fault."""
        log.exception("A fault has paused table %s", self.id)
        self.paused = True
        self.changed()

    async def act(self, seat: int, command: str, prompt: str, actions: Sequence[str]) -> None:
        async with self.lock:
            if (seat, command) in self._commands:
                return
            if self.status in ("gathering", "paused"):
                raise Refusal(refusals.PAUSED if self.paused else refusals.NOT_STARTED)
            if prompt != self.prompt_id(seat):
                raise Refusal(refusals.STALE)
            game = self.game.copy()
            before = len(game._history.moves)
            try:
                for action in actions:
                    game.play(seat, action)
            except IllegalAction as refused:
                raise Refusal(refused.reason) from None
            except Exception as fault:
                self.pause()
                raise Refusal(refusals.PAUSED) from fault
            move = Move(seat, command, record.moves(game._history, before))
            await durably(self._store.add_move, self.id, self._moves_by.total(), move)
            self.game = game
            self._moves_by[seat] += 1
            self._commands.add((seat, command))
            self.changed()

    async def say(self, seat: int, command: str, text: str) -> None:
        async with self.lock:
            if (seat, command) in self._commands:
                return
            after = 0 if self.status == "gathering" else len(self.game._history.events)
            remark = Remark(seat, command, text, after)
            await durably(self._store.add_remark, self.id, len(self.chat), remark)
            self.chat.append(remark)
            self._commands.add((seat, command))
            self.changed()

    async def join(self, name: str) -> tuple[int, str]:
        async with self.lock:
            if Seat() not in self.seats:
                raise Refusal(refusals.TABLE_FULL)
            number = self.seats.index(Seat())
            seat, token = seating.person(name)
            await self._fill(number, seat)
            return number, token

    async def seat_bot(self, number: int, kind: str) -> None:
        async with self.lock:
            seat = seating.bot(kind, number)
            if not 0 <= number < len(self.seats) or self.seats[number] not in (Seat(), seat):
                raise Refusal(refusals.SEAT_TAKEN)
            await self._fill(number, seat)

    async def set_pace(self, pace: Pace) -> None:
        async with self.lock:
            await durably(self._store.set_pace, self.id, pace)
            self.pace = pace
            self.changed()

    async def _fill(self, number: int, seat: Seat) -> None:
        await durably(self._store.set_seat, self.id, number, seat)
        self.seats[number] = seat
        self.changed()
