import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection, PATIENCE_MS, QUIET_MS } from "./connection";

let sockets: FakeSocket[];

class FakeSocket {
  sent: { type: string; id?: string }[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  greet() {
    this.onopen?.();
    this.say({ type: "update", full: true });
  }
}

const latest = () => sockets.at(-1) as FakeSocket;

function connect() {
  const listener = { update: vi.fn(), line: vi.fn(), turnedAway: vi.fn() };
  const connection = new Connection("ws://table", { token: "secret" }, listener);
  return { connection, listener };
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
});
afterEach(() => vi.clearAllTimers());

test("says hello before any command", () => {
  connect().connection.send({ type: "rematch" });
  latest().greet();
  expect(latest().sent).toMatchObject([{ type: "hello", token: "secret" }, { type: "rematch" }]);
});

test("resends only the unanswered commands, with their ids", async () => {
  const { connection } = connect();
  latest().greet();
  connection.send({ type: "say", text: "first" });
  const second = connection.send({ type: "say", text: "second" });
  const [, answered, unanswered] = latest().sent;
  latest().say({ type: "done", id: answered.id });
  latest().onclose?.();
  vi.advanceTimersToNextTimer();
  latest().greet();
  expect(latest().sent.slice(1)).toEqual([unanswered]);
  latest().say({ type: "done", id: unanswered.id });
  expect((await second).type).toBe("done");
});

test("hands a refusal to the sender", async () => {
  const { connection } = connect();
  latest().greet();
  const sent = connection.send({ type: "rematch" });
  const reason = { key: "not_over", text: "Not yet." };
  latest().say({ type: "refused", id: latest().sent[1].id, reason });
  expect(await sent).toMatchObject({ reason });
});

test("waits longer after each failure, up to a limit", () => {
  connect();
  const waits = Array.from({ length: 7 }, () => {
    const before = Date.now();
    latest().onclose?.();
    vi.advanceTimersToNextTimer();
    return Date.now() - before;
  });
  expect(waits).toEqual([300, 600, 1200, 2400, 4800, 5000, 5000]);
});

test("redials at once when woken", () => {
  const { connection } = connect();
  latest().onclose?.();
  connection.wake();
  expect(sockets).toHaveLength(2);
});

test("pings a quiet line, and drops it if no answer comes", () => {
  const { listener } = connect();
  latest().greet();
  vi.advanceTimersByTime(QUIET_MS);
  latest().say({ type: "pong" });
  vi.advanceTimersByTime(QUIET_MS);
  expect(latest().sent.map(({ type }) => type)).toEqual(["hello", "ping", "ping"]);
  expect(listener.line).toHaveBeenLastCalledWith("open");
  vi.advanceTimersByTime(PATIENCE_MS);
  expect(listener.line).toHaveBeenLastCalledWith("lost");
});

test("gives up on a table that turns us away", () => {
  const { connection, listener } = connect();
  latest().say({ type: "refused", id: null, reason: { key: "no_table", text: "" } });
  connection.wake();
  vi.runAllTimers();
  expect(listener.turnedAway).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});

test("tells the server whether the page is out of sight", () => {
  const page = { hidden: true };
  vi.stubGlobal("document", page);
  const { connection } = connect();
  latest().greet();
  page.hidden = false;
  connection.wake();
  expect(latest().sent).toMatchObject([
    { type: "hello", hidden: true },
    { type: "ping", hidden: false },
  ]);
});
