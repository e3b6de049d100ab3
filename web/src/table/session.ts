import { type Signal, signal } from "@preact/signals";
import type { Advice, Reason } from "../protocol";
import { socketUrl } from "../shared/net/api";
import { type Command, Connection, type Line } from "../shared/net/connection";
import { forgetTicket, type Held, noteBots, noteSeat } from "../shared/net/tickets";
import { reasonText } from "../shared/text";
import { notify } from "../shared/ui/Notice";
import { merge, type TableState } from "./state";

/** What the parts of a table can ask of the server. */
export interface Session {
  /** A move is on its way, and the prompt on screen may be out of date. */
  moving: Signal<boolean>;
  /** Resolves to whether it was done. A refusal is shown to the player. */
  send(command: Command): Promise<boolean>;
  /** Answers the prompt with that id, unless an answer is already on its way. */
  act(prompt: string, actions: string[]): Promise<boolean>;
  advise(prompt: string): Promise<Advice | null>;
  /** A token that takes the seat to the device that first uses it. */
  transferToken(): Promise<string | null>;
}

/** One seat's connection to a table, or a spectator's, with the state that it has received. */
export class Visit implements Session {
  readonly state = signal<TableState | null>(null);
  readonly line = signal<Line>("connecting");
  readonly turnedAway = signal<Reason | null>(null);
  readonly connection: Connection;
  readonly moving = signal(false);
  private leaving = false;

  constructor(
    table: string,
    readonly ticket?: Held,
  ) {
    const hello = { token: ticket?.token ?? null, salt: ticket?.salt };
    this.connection = new Connection(socketUrl(table), hello, {
      update: (update) => {
        this.state.value = merge(this.state.value, update);
        if (ticket && update.seat !== null) noteSeat(ticket, update.seat);
        noteBots(update.table);
      },
      line: (line) => {
        this.line.value = line;
      },
      turnedAway: (reason) => {
        if (this.leaving && reason.key === "bad_token") forgetTicket(ticket?.token, table);
        else this.turnedAway.value = reason;
      },
    });
  }

  /** Resolves to the refusal, if there is one, for a form that shows it in its own place. */
  async attempt(command: Command) {
    this.leaving = command.type === "vacate" && command.seat === this.state.value?.seat;
    const reply = await this.connection.send(command);
    return reply.type === "refused" ? reply.reason : null;
  }

  async send(command: Command) {
    const refusal = await this.attempt(command);
    if (refusal) notify(reasonText(refusal));
    return !refusal;
  }

  async act(prompt: string, actions: string[]) {
    if (this.moving.value) return false;
    this.moving.value = true;
    const done = await this.send({ type: "act", prompt, actions });
    this.moving.value = false;
    return done;
  }

  async advise(prompt: string) {
    const reply = await this.connection.send({ type: "advise", prompt });
    return reply.type === "advice" ? reply : null;
  }

  async transferToken() {
    const reply = await this.connection.send({ type: "move_seat" });
    if (reply.type === "refused") notify(reasonText(reply.reason));
    return reply.type === "heir" ? reply.token : null;
  }
}
