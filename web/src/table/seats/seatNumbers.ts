import type { TableInfo } from "../../protocol";
import { holdsSeat } from "../../shared/net/api";
import { type Held, noteSeat, ticketsFor } from "../../shared/net/tickets";

/** The seat that the token holds, which a waiting room may have moved. Null if it holds none. */
export async function seatHeld({ id, seats }: TableInfo, { seat: before, token }: Held) {
  const people = seats.flatMap(({ name, bot }, seat) => (name !== null && !bot ? seat : []));
  for (const seat of people.toSorted((a, b) => Number(b === before) - Number(a === before))) {
    if (await holdsSeat({ table: id, seat, token })) return seat;
  }
  return null;
}

/** Brings this browser's seat numbers up to date, for what must know them before it connects. */
export async function renumberSeats(table: TableInfo) {
  for (const held of ticketsFor(table.id)) {
    const seat = await seatHeld(table, held);
    if (seat !== null) noteSeat(held, seat);
  }
}
