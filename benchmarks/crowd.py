"""A real server on loopback, and tables of four people who play at random over WebSockets."""

import asyncio
import json
import random
import resource
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, database: str, most_bytes: int | None = None) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.database = database
        self._most_bytes = most_bytes

    def start(self) -> None:
        """Returns once it serves. One address stands in for many here, so its rate is free."""
        flags = ["--no-browser", "--requests-per-minute", "10000000", "--max-tables", "10000"]
        flags += ["--port", str(self.port), "--database", self.database]
        command = [sys.executable, "-m", "landnam", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        if self._most_bytes is not None:
            resource.prlimit(self.process.pid, resource.RLIMIT_AS, (self._most_bytes,) * 2)
        while self.process.poll() is None:
            try:
                self.ask("/healthz")
            except OSError:
                time.sleep(0.01)
            else:
                return
        sys.exit("The server did not start.")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def ask(self, path: str, body: Json | None = None, person: str | None = None) -> Json:
        data = None if body is None else json.dumps(body).encode()
        headers = {} if person is None else {"Landnam-Person": person}
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", data, headers)
        with _DIRECT.open(request, timeout=60) as answer:
            found: Json = json.load(answer)
        return found

    async def dial(
        self, table: str, token: str | None, person: str | None = None
    ) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.port}/api/tables/{table}/socket"
        line = await connect(url, proxy=None, ping_interval=None, open_timeout=60, max_size=None)
        hello = {"type": "hello", "token": token, "salt": secrets.token_hex()}
        await line.send(json.dumps(hello if person is None else hello | {"person": person}))
        return line


class Club:
    def __init__(self, server: Server, members: int) -> None:
        self.people = founder, *others = [secrets.token_hex(24) for _ in range(members)]
        founded = server.ask("/api/clubs", {"name": "Club", "founder": "0"}, founder)
        self.id: str = founded["id"]
        for number, person in enumerate(others, 1):
            joining = {"invite": founded["invite"], "name": str(number)}
            server.ask(f"/api/clubs/{self.id}/members", joining, person)


class Table:
    def __init__(self, server: Server, seed: int, club: Club | None = None) -> None:
        """A club's game is to three points, so that many results are written."""
        wanted: Json = {"game": "base", "options": {}, "name": "A", "others": [None] * 3}
        self._people: list[str | None] = [None] * 4
        if club:
            wanted |= {"club": club.id, "options": {"points_to_win": 3}}
            self._people = [*club.people[:4]]
        made = server.ask("/api/tables", wanted, self._people[0])
        self.id: str = made["table"]
        self.club = club
        joined = [
            server.ask(f"/api/tables/{self.id}/seats", {"name": name}, person)
            for name, person in zip("BCD", self._people[1:], strict=True)
        ]
        self._tokens = [ticket["token"] for ticket in (made, *joined)]
        self._server, self._random = server, random.Random(seed)
        self._lines: list[ClientConnection] = []
        self._texts: list[str | bytes] = [""] * 4
        self._table: Json = {}
        self.events: list[Json] = []
        """As the first seat has been told them."""

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def winners(self) -> list[int]:
        return list(self._table["winners"])

    async def connect(self) -> None:
        keys = zip(self._tokens, self._people, strict=True)
        self._lines = [await self._server.dial(self.id, *each) for each in keys]
        for seat in range(4):
            while not all(other["online"] for other in (await self._hear(seat))["table"]["seats"]):
                pass
        for seat, line in enumerate(self._lines):
            await line.send('{"type":"ping"}')
            while (await self._hear(seat))["type"] != "pong":
                pass

    def hang_up(self) -> None:
        for line in self._lines:
            line.transport.abort()

    def next_command(self) -> tuple[int, Json]:
        seat = self._table["waiting_for"][0]
        prompt = json.loads(self._texts[seat])["prompt"]
        choices = [each for each in prompt["choices"] if each["picks"] and not each["closed"]]
        choice = self._random.choice(choices)
        picks = [pick["action"] for pick in choice["picks"] for _ in range(pick.get("limit") or 1)]
        actions = self._random.sample(picks, choice["count"])
        name = secrets.token_hex(8)
        return seat, {"type": "act", "id": name, "prompt": prompt["id"], "actions": actions}

    async def play(self, seat: int, command: Json) -> float:
        """Returns the seconds until all four have the update, and the mover the reply."""
        began = time.perf_counter()
        await self._lines[seat].send(json.dumps(command))
        await self._await_done(seat)
        for other in range(4):
            if other != seat:
                self._texts[other] = await self._lines[other].recv()
        seconds = time.perf_counter() - began
        if seat != 0:
            self._note(json.loads(self._texts[0]))
        return seconds

    async def repeat(self, seat: int, command: Json) -> None:
        """For a command whose reply was lost, which may or may not have been stored."""
        await self._lines[seat].send(json.dumps(command))
        await self._await_done(seat)
        self.hang_up()
        await self.connect()

    async def _await_done(self, seat: int) -> None:
        while (reply := await self._hear(seat))["type"] == "update":
            pass
        if reply["type"] != "done":
            raise RuntimeError(f"A legal move was refused: {reply}")

    async def _hear(self, seat: int) -> Json:
        text = await asyncio.wait_for(self._lines[seat].recv(), 60)
        message: Json = json.loads(text)
        if message["type"] == "update":
            self._texts[seat] = text
            if seat == 0:
                self._note(message)
        return message

    def _note(self, update: Json) -> None:
        self._table = update["table"]
        if update["full"]:
            self.events = []
        self.events += update["events"]
