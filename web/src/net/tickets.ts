import type { Ticket } from "../protocol";
import { remembered } from "./storage";

/** A seat that this browser holds. */
export interface Held {
  table: string;
  seat: number;
  token: string;
  /** The server's pledge as we saw it before the game, and what we then added to the dice. */
  commitment?: string | null;
  salt?: string;
}

export const tickets = remembered<Held[]>("landnam.tickets", []);

/** There are several where people share this device. */
export const ticketsFor = (table: string) =>
  tickets
    .get()
    .filter((held) => held.table === table)
    .sort((a, b) => a.seat - b.seat);

export function forgetTickets(table: string, seat?: number) {
  const goes = (held: Held) => held.table === table && held.seat === (seat ?? held.seat);
  tickets.set(tickets.get().filter((held) => !goes(held)));
}

const newSalt = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

export function keepTicket({ table, seat, token, commitment }: Ticket, salt = newSalt()) {
  if (seat === null || token === null) return;
  if (ticketsFor(table).some((held) => held.token === token)) return;
  forgetTickets(table, seat);
  tickets.set([{ table, seat, token, commitment, salt }, ...tickets.get()]);
}
