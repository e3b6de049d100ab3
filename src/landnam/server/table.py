"""A live table. Changes take turns, and each is stored before anyone sees it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from landnam import catalogue
from landnam.kernel import proof, record
from landnam.kernel.errors import IllegalAction
from landnam.kernel.event import Json
from landnam.kernel.replay import replay, rewound
from landnam.server import dealing, refusals, seating, take_back
from landnam.server.clock import Clocks
from landnam.server.orders import Orders
from landnam.server.protocol import Status
from landnam.server.refusals import Refusal
from landnam.server.store import Move, Remark, Seat, Store, StoredTable

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger("landnam")

_WHY_NOT = {
    "gathering": refusals.NOT_STARTED,
    "paused": refusals.PAUSED,
    "stopped": refusals.STOPPED,
}


async def durably(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call the store without holding up other tables."""
    try:
        return await asyncio.to_thread(work, *args, **kwargs)
    except SQLAlchemyError as error:
        log.error("The database failed: %s", error)
        raise Refusal(refusals.NOT_STORED) from error


class Table:
    def __init__(self, stored: StoredTable, store: Store) -> None:
        self.terms = stored.terms
        self.id = stored.terms.id
        self.chat = stored.chat
        self.take_backs = 0
        self.solving: float | None = None
        self.is_solved = False
        self.is_stopped = False
        self.online: Counter[int | None] = Counter()
        self.orders = [Orders() for _ in self.seats]
        self.clocks = Clocks()
        self.watchers: set[asyncio.Event] = set()
        """Each is set whenever anything about the table changes."""
        self.lock = asyncio.Lock()
        self._store = store
        self._moves_by: Counter[int] = Counter()
        self._commands = {(said.seat, said.command) for said in stored.chat}
        self._revocable: list[Move] = []
        """The last moves, all by one seat, that may be taken back."""
        standing: list[Move] = []
        for move in stored.moves:
            self._note(move)
            if move.lines:
                standing.append(move)
            else:
                standing.pop()
        lines = [*self.terms.opening, *(line for move in standing for line in move.lines)]
        self.game = replay(enumerate(lines, 1), catalogue.open_game, ends=False)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.terms.seats

    @property
    def status(self) -> Status:
        if self.terms.uploaded:
            return "uploaded"
        if self.terms.pledge or seating.OPEN in self.seats:
            return "gathering"
        if self.is_stopped:
            return "stopped"
        return "over" if self.game.is_over else "paused" if self.terms.paused else "playing"

    @property
    def commitment(self) -> str | None:
        pledge = self.terms.pledge or self.game._luck.proof
        return proof.commitment(pledge["secret"]) if pledge else None

    @property
    def is_attended(self) -> bool:
        return any(self.online[seat] for seat in range(len(self.seats)))

    def info(self) -> Json:
        terms, header, status = self.terms, self.terms.opening[0], self.status
        seats = [
            {
                "name": seat.name,
                "bot": seat.bot,
                "online": bool(seat.bot or self.online[number]),
                "stand_in": seat.stand_in,
                "resigned": seat.resigned,
                "clock": self.clocks.left(number),
            }
            for number, seat in enumerate(self.seats)
        ]
        return {
            "id": self.id,
            "game": header["game"],
            "options": terms.options,
            "map": None if terms.map is None else header["board"]["name"],
            "seats": seats,
            "host": seating.host(self.seats),
            "status": status,
            "commitment": self.commitment,
            "pace": terms.pace,
            "hints": terms.hints,
            "timer": terms.timer,
            "take_backs": self.take_backs,
            "solving": self.solving,
            "turn": self.game.turn,
            "waiting_for": self.game.waiting_for if status == "playing" else [],
            "winners": self.game.winners,
            "rematch": terms.rematch,
        }

    def prompt_id(self, seat: int) -> str:
        """Changes when the seat moves or the turn does, but not when others act beside it."""
        return f"{self.game.turn}.{self._moves_by[seat] + self.take_backs}"

    def may_take_back(self, seat: int | None) -> bool:
        return self.status == "playing" and any(move.seat == seat for move in self._revocable)

    def changed(self) -> None:
        # With nobody there, timers would pass turn after turn for ever.
        waited = self.game.waiting_for if self.status == "playing" and self.is_attended else []
        timed = [n for n in waited if not (self.seats[n].bot or self.seats[n].stand_in)]
        self.clocks.follow(self.game.turn, self.terms.timer, timed)
        for watcher in self.watchers:
            watcher.set()

    def stop(self) -> None:
        """Stop this table alone. Call it while handling the fault."""
        log.exception("A fault has stopped table %s", self.id)
        self.is_stopped = True
        self.changed()

    async def act(self, seat: int, command: str, prompt: str, actions: Sequence[str]) -> None:
        async with self.lock:
            if self._is_new(seat, command, prompt):
                game = self.game.copy()
                before = len(game._history.moves)
                try:
                    for action in actions:
                        game.play(seat, action)
                except IllegalAction as refused:
                    raise Refusal(refused.reason) from None
                except Exception as fault:
                    self.stop()
                    raise Refusal(refusals.STOPPED) from fault
                await self._add(Move(seat, command, record.moves(game._history, before)))
                self.game = game
                self.changed()

    async def take_back(self, seat: int, command: str, prompt: str) -> None:
        async with self.lock:
            if self._is_new(seat, command, prompt):
                if not self.may_take_back(seat):
                    raise Refusal(refusals.TOO_LATE)
                kept = len(self.game._history.moves) - len(self._revocable[-1].lines)
                game = await asyncio.to_thread(rewound, self.game, kept, catalogue.open_game)
                await self._add(Move(seat, command, []))
                self.game = game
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

    async def amend(self, **changes: Any) -> None:
        """Change the terms, and start the game if that brings everyone here. Hold the lock."""
        terms, game = self.terms._replace(**changes), self.game
        if terms.pledge and seating.all_here(terms.seats):
            game = await asyncio.to_thread(dealing.start, terms, game)
            terms = terms._replace(pledge=None, opening=dealing.opening_of(game))
        if terms != self.terms:
            await durably(self._store.amend, self.terms, terms)
            self.terms, self.game = terms, game
            self.changed()

    async def reseat(self, number: int, seat: Seat) -> None:
        """Hold the lock."""
        await self.amend(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _is_new(self, seat: int, command: str, prompt: str) -> bool:
        if (seat, command) in self._commands:
            return False
        if self.status in _WHY_NOT:
            raise Refusal(_WHY_NOT[self.status])
        if prompt != self.prompt_id(seat):
            raise Refusal(refusals.STALE)
        return True

    async def _add(self, move: Move) -> None:
        await durably(self._store.add_move, self.id, self._moves_by.total(), move)
        self._note(move)

    def _note(self, move: Move) -> None:
        self._moves_by[move.seat] += 1
        self._commands.add((move.seat, move.command))
        if not move.lines:
            self.take_backs += 1
            self._revocable.pop()
        elif take_back.is_possible(move.lines):
            self._revocable = [*(x for x in self._revocable if x.seat == move.seat), move]
        else:
            self._revocable = []
