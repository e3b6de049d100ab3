import type { TableInfo, Ticket } from "../../protocol";
import { remembered } from "./storage";

/** What a player notes before the game, to hold the proof of the dice against afterwards. */
export interface Receipt {
  /** The server's dice commitment as we saw it before the game, and the salt that we added. */
  commitment?: string | null;
  salt?: string;
  /** How many outcomes the table said that it takes from an earlier game. Null if it is new. */
  resumed?: number | null;
  /** The seats in which bots began. */
  bots?: number[];
}

/** A seat that this browser holds. */
export interface Held extends Receipt {
  table: string;
  seat: number;
  token: string;
}

export const tickets = remembered<Held[]>("landnam.tickets", []);
/** The key to each table that this browser made, which can delete it. */
export const makerKeys = remembered<Record<string, string>>("landnam.made", {});

/** The seats that this browser holds at a table. People who share the device have one each. */
export const ticketsFor = (table: string) =>
  tickets
    .get()
    .filter((held) => held.table === table)
    .sort((a, b) => a.seat - b.seat);

/** Forgets a ticket by its token, so that a newer ticket to the same seat stays. */
export const forgetTicket = (token: string | undefined, table: string) =>
  tickets.update((all) => all.filter((held) => held.token !== token || held.table !== table));

export function forgetTable(table: string) {
  tickets.update((all) => all.filter((held) => held.table !== table));
  makerKeys.update(({ [table]: _, ...others }) => others);
}

export const randomHex = (bytes: number) =>
  [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

export const newToken = () => randomHex(24);

/** Call this only once the server has accepted the token, since it replaces any other. */
export function keepSeat(held: Held) {
  const kept = { ...held, salt: held.salt ?? randomHex(16) };
  const isSame = (other: Held) => other.table === held.table && other.seat === held.seat;
  tickets.update((all) => [kept, ...all.filter((other) => !isSame(other))]);
}

/** A waiting room may have moved the seat. The receipt stays with the token. */
export function noteSeat({ table, token }: Held, seat: number) {
  const isStale = (held: Held) =>
    held.table === table && held.token === token && held.seat !== seat;
  if (!tickets.get().some(isStale)) return;
  tickets.update((all) => all.map((held) => (isStale(held) ? { ...held, seat } : held)));
}

export function keepMakerKey(table: string, key: string | null | undefined) {
  if (key) makerKeys.update((keys) => ({ ...keys, [table]: key }));
}

export function keepTicket({ table, seat, token, commitment, resumed, maker_key }: Ticket) {
  keepMakerKey(table, maker_key);
  if (seat !== null && token !== null) keepSeat({ table, seat, token, commitment, resumed });
}

export const firstBots = ({ seats }: TableInfo) =>
  seats.flatMap(({ bot, resigned }, seat) => (bot && !resigned ? seat : []));

/** Notes the bots' seats at the start, so that the server cannot later pass one off as a person. */
export function noteBots(table: TableInfo) {
  const lacks = (held: Held) => held.table === table.id && !held.bots;
  if (table.status === "gathering" || !tickets.get().some(lacks)) return;
  const bots = firstBots(table);
  tickets.update((all) => all.map((held) => (lacks(held) ? { ...held, bots } : held)));
}
