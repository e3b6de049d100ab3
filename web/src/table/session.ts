import { signal } from "@preact/signals";
import { socketUrl } from "../net/api";
import { type Command, Connection, type Line } from "../net/connection";
import type { Reason } from "../protocol";
import { reasonText } from "../text";
import { notify } from "../ui/Notice";
import { merge, type TableState } from "./state";

export const HOST = 0;

/** One visit to one table. */
export class Session {
  readonly state = signal<TableState | null>(null);
  readonly line = signal<Line>("connecting");
  readonly turnedAway = signal<Reason | null>(null);
  readonly connection: Connection;
  /** A move is on its way, and the prompt on screen may be out of date. */
  readonly moving = signal(false);

  constructor(table: string, token: string | null) {
    this.connection = new Connection(socketUrl(table), token, {
      update: (update) => {
        this.state.value = merge(this.state.value, update);
      },
      line: (line) => {
        this.line.value = line;
      },
      turnedAway: (reason) => {
        this.turnedAway.value = reason;
      },
    });
  }

  /** Resolves to whether it was done. A refusal is shown to the player. */
  async send(command: Command) {
    const refusal = await this.connection.send(command);
    if (refusal) notify(reasonText(refusal));
    return !refusal;
  }

  /** Answers the prompt with that id, unless an answer is already on its way. */
  async act(prompt: string, actions: string[]) {
    if (this.moving.value) return false;
    this.moving.value = true;
    const done = await this.send({ type: "act", prompt, actions });
    this.moving.value = false;
    return done;
  }
}
