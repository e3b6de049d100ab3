"""A live table. Changes take turns, and each is stored before anyone sees it."""

import asyncio
import contextlib
import logging
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Sequence
from typing import Any

from landnam import catalogue
from landnam.kernel import backstage, proof, record
from landnam.kernel.errors import IllegalAction
from landnam.kernel.event import Json
from landnam.kernel.replay import rewound
from landnam.server import dealing, metrics, refusals, seating, settings, store
from landnam.server.allowance import Allowance
from landnam.server.clock import Clocks
from landnam.server.ledger import Ledger, Reopened, reopen
from landnam.server.orders import Orders
from landnam.server.protocol import Status
from landnam.server.refusals import Refusal
from landnam.server.scribe import Scribe, Work
from landnam.server.store import Move, Remark, Seat

log = logging.getLogger("landnam")

_REMEMBERED = 64
_WHY_NOT = {
    "gathering": refusals.NOT_STARTED,
    "paused": refusals.PAUSED,
    "stopped": refusals.STOPPED,
}


class Table:
    def __init__(self, found: Reopened, scribe: Scribe) -> None:
        self.id = found.terms.id
        self.readings = 0
        self._adopt(found)
        self.solving: float | None = None
        self.is_solved = False
        self.is_stopped = False
        self.is_gone = False
        self.used_at = time.monotonic()
        self.online: Counter[int | None] = Counter()
        self.orders = [Orders() for _ in self.seats]
        self.clocks = Clocks()
        self.watchers: set[asyncio.Event] = set()
        """Each is set whenever anything about the table changes."""
        self._obeyed = deque[tuple[int, str]](maxlen=_REMEMBERED)
        """The latest commands, for those that are not stored with their ids."""
        self._lock = asyncio.Lock()
        self._scribe = scribe
        self._voices = [
            Allowance(settings.REMARKS_PER_SECOND, settings.REMARK_BURST) for _ in self.seats
        ]

    def _adopt(self, found: Reopened) -> None:
        self.terms, self.chat, self.game = found.terms, found.chat, found.game
        self.ledger: Ledger = found.ledger
        self._epoch: int | None = found.epoch
        self.readings += 1

    @property
    def is_in_doubt(self) -> bool:
        """Whether its own last write failed, and so may or may not have been stored."""
        return self._epoch is None

    @contextlib.asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Gives the table to one change, as the database has it."""
        async with self._lock:
            if self._epoch != self._scribe.epoch and not self.is_gone:
                await self._read_again()
            if self.is_gone:
                raise Refusal(refusals.NO_TABLE)
            yield

    async def write(self, work: Work) -> None:
        """Call it while `changing`."""
        try:
            await self._scribe.write(work, self._epoch)
        except BaseException:
            self._epoch = None
            self.changed()
            raise

    async def _read_again(self) -> None:
        try:
            found = await reopen(self._scribe, self.id)
        except Refusal as refusal:
            self.is_gone = refusal.reason == refusals.NO_TABLE
            self.is_stopped |= refusal.reason == refusals.DAMAGED
            if self.is_gone or self.is_stopped:
                self.changed()
            raise
        if (found.terms, found.chat, found.ledger.size) == (
            self.terms,
            self.chat,
            self.ledger.size,
        ):
            self._epoch = found.epoch
        else:
            self._adopt(found)
            self.changed()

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
        pledge = self.terms.pledge or backstage.luck(self.game).proof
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
            "take_backs": self.ledger.take_backs,
            "solving": self.solving,
            "turn": self.game.turn,
            "waiting_for": self.game.waiting_for if status == "playing" else [],
            "winners": self.game.winners,
            "rematch": terms.rematch,
        }

    def prompt_id(self, seat: int) -> str:
        """Changes when the seat moves or the turn does, but not when others act beside it."""
        return f"{self.game.turn}.{self.ledger.moves_by[seat] + self.ledger.take_backs}"

    def has_obeyed(self, seat: int, command: str) -> bool:
        """Moves and remarks ask again while `changing`, since a twin may have gone just ahead."""
        return (seat, command) in self.ledger.commands or (seat, command) in self._obeyed

    def note_obeyed(self, seat: int, command: str) -> None:
        if not self.has_obeyed(seat, command):
            self._obeyed.append((seat, command))

    def may_take_back(self, seat: int | None) -> bool:
        return self.status == "playing" and any(move.seat == seat for move in self.ledger.revocable)

    def changed(self) -> None:
        self.used_at = time.monotonic()
        # With nobody there, timers would pass turn after turn for ever.
        waited = self.game.waiting_for if self.status == "playing" and self.is_attended else []
        timed = [n for n in waited if not (self.seats[n].bot or self.seats[n].stand_in)]
        self.clocks.follow(self.game.turn, self.terms.timer, timed)
        for watcher in self.watchers:
            watcher.set()

    def stop(self) -> None:
        """Stop this table alone. Call it while handling the fault."""
        log.exception("A fault has stopped a table", extra={"table": self.id})
        metrics.FAULTS.inc()
        self.is_stopped = True
        self.changed()

    async def act(self, seat: int, command: str, prompt: str, actions: Sequence[str]) -> None:
        async with self.changing():
            if self._is_new(seat, command, prompt):
                game = self.game.copy()
                before = len(backstage.history(game).moves)
                try:
                    for action in actions:
                        game.play(seat, action)
                    lines = record.moves(backstage.history(game), before)
                except IllegalAction as refused:
                    raise Refusal(refused.reason) from None
                except Exception as fault:
                    self.stop()
                    raise Refusal(refusals.STOPPED) from fault
                await self._add(Move(seat, command, lines))
                self.game = game
                self.changed()

    async def take_back(self, seat: int, command: str, prompt: str) -> None:
        async with self.changing():
            if self._is_new(seat, command, prompt):
                if not self.may_take_back(seat):
                    raise Refusal(refusals.TOO_LATE)
                made = len(backstage.history(self.game).moves)
                kept = made - len(self.ledger.revocable[-1].lines)
                game = await asyncio.to_thread(rewound, self.game, kept, catalogue.open_game)
                await self._add(Move(seat, command, []))
                self.game = game
                self.changed()

    async def say(self, seat: int, command: str, text: str) -> None:
        async with self.changing():
            if self.has_obeyed(seat, command):
                return
            if len(self.chat) >= settings.MAX_REMARKS:
                raise Refusal(refusals.CHAT_FULL)
            if not self._voices[seat].spend():
                raise Refusal(refusals.TOO_FAST)
            after = 0 if self.status == "gathering" else len(backstage.history(self.game).events)
            remark = Remark(seat, command, text, after)
            await self.write(lambda db: store.add_remark(db, self.id, len(self.chat), remark))
            self.chat.append(remark)
            self.ledger.commands.add((seat, command))
            self.changed()

    async def delete(self) -> None:
        """Call it while `changing`."""
        await self.write(lambda db: store.delete(db, self.id))
        log.info("A table was deleted", extra={"table": self.id})
        self.is_gone = True
        self.changed()

    async def amend(self, **changes: Any) -> None:
        """While `changing`: alter the terms, and start the game if that brings everyone here."""
        terms, game = self.terms._replace(**changes), self.game
        if terms.pledge and seating.all_here(terms.seats):
            game = await asyncio.to_thread(dealing.start, terms, game)
            terms = terms._replace(pledge=None, opening=backstage.opening(game))
        if terms != self.terms:
            await self.write(lambda db: store.amend(db, self.terms, terms))
            self.terms, self.game = terms, game
            self.changed()

    async def reseat(self, number: int, seat: Seat) -> None:
        await self.amend(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _is_new(self, seat: int, command: str, prompt: str) -> bool:
        if self.has_obeyed(seat, command):
            return False
        if self.status in _WHY_NOT:
            raise Refusal(_WHY_NOT[self.status])
        if prompt != self.prompt_id(seat):
            raise Refusal(refusals.STALE)
        if self.ledger.size >= settings.MAX_MOVES:
            raise Refusal(refusals.TOO_LONG)
        return True

    async def _add(self, move: Move) -> None:
        await self.write(lambda db: store.add_move(db, self.id, self.ledger.size, move))
        self.ledger.note(move)
        metrics.MOVES.inc()
