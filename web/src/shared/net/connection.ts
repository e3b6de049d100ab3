import type { Hello, Protocol, Reason, Update } from "../../protocol";
import { secret } from "./person";

type Unsent<T> = T extends { id: string } ? Omit<T, "id"> : never;
export type Command = Unsent<Protocol["from_client"]>;
type Reply = Extract<Protocol["from_server"], { id: unknown }>;
export type Line = "connecting" | "open" | "lost";

export interface Listener {
  update(update: Update): void;
  line(line: Line): void;
  /** The server has refused us at this table, so there is no point in retrying. */
  turnedAway(reason: Reason): void;
}

export const QUIET_MS = 15_000;
export const PATIENCE_MS = 6_000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 5_000;
const FINAL_REASONS = ["no_table", "bad_token", "damaged", "crowded", "server_full"];

// crypto.randomUUID is missing on the plain-http pages of a home network.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The server sends notices to a player whose page is out of sight. */
const sight = () => ({ hidden: globalThis.document?.hidden });

/** A socket to one table. It reconnects, and sends each command again until it is answered. */
export class Connection {
  private socket: WebSocket | null = null;
  private greeted = false;
  private closed = false;
  private failures = 0;
  /** The only timer, which waits for the next retry, the next ping or an overdue answer. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private unanswered = new Map<string, { text: string; settle(reply: Reply): void }>();

  constructor(
    private url: string,
    private hello: Omit<Hello, "type" | "person" | "hidden">,
    private listener: Listener,
  ) {
    this.dial();
  }

  send(command: Command): Promise<Reply> {
    return new Promise((settle) => {
      const id = newId();
      const text = JSON.stringify({ ...command, id });
      this.unanswered.set(id, { text, settle });
      if (this.greeted) this.ask(text);
    });
  }

  /** Checks the line now, as after the device has slept. */
  wake() {
    if (this.greeted) this.ping();
    else if (!this.socket && !this.closed) this.dial();
  }

  close() {
    this.closed = true;
    this.hangUp();
  }

  private dial() {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    socket.onopen = () =>
      this.ask(JSON.stringify({ type: "hello", ...this.hello, person: secret(), ...sight() }));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.retry();
    this.after(PATIENCE_MS, () => this.retry());
  }

  private receive(message: Protocol["from_server"]) {
    this.after(QUIET_MS, () => this.ping());
    if (message.type === "update") {
      this.listener.update(message);
      if (!this.greeted) this.resume();
    } else if ("id" in message && message.id !== null) {
      this.settle(message.id, message);
    } else if (message.type === "refused" && FINAL_REASONS.includes(message.reason.key)) {
      this.close();
      this.listener.turnedAway(message.reason);
    }
  }

  private resume() {
    this.greeted = true;
    this.failures = 0;
    this.listener.line("open");
    for (const { text } of this.unanswered.values()) this.ask(text);
  }

  private settle(id: string, reply: Reply) {
    this.unanswered.get(id)?.settle(reply);
    this.unanswered.delete(id);
  }

  private ping() {
    this.ask(JSON.stringify({ type: "ping", ...sight() }));
  }

  /** Everything we send gets an answer, so silence means a dead line. */
  private ask(text: string) {
    this.socket?.send(text);
    this.after(PATIENCE_MS, () => this.retry());
  }

  private retry() {
    this.hangUp();
    this.listener.line("lost");
    this.after(Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS), () => this.dial());
  }

  private hangUp() {
    clearTimeout(this.timer);
    this.greeted = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(delay: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
