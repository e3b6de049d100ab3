import { useEffect, useMemo, useRef } from "preact/hooks";
import { fetchTable } from "../net/api";
import { keepTicket, ticketsFor } from "../net/tickets";
import { inFragment, route, setFragment } from "../router";
import { useListener } from "../ui/hooks";
import { Visit } from "./session";

/** A seat that arrives from another device brings its token in the address. */
function takeMovedSeat(table: string) {
  const [seat, token] = [inFragment("seat"), inFragment("token")];
  if (seat === null || token === null) return;
  keepTicket({ table, seat: Number(seat), token, commitment: null }, "");
  setFragment("");
}

/** The same tokens hold the same seats at a rematch. Its commitment is seen before salt is made. */
export async function followToRematch(table: string, rematch: string) {
  const info = (await fetchTable(rematch)).value;
  for (const held of info ? ticketsFor(table) : []) {
    keepTicket({ ...held, table: rematch, commitment: info?.commitment ?? null });
  }
}

/** A visit for each seat that this device holds, and one to watch by unless there is just one. */
export function useVisits(table: string) {
  useMemo(() => takeMovedSeat(table), [table]);
  useListener(window, "hashchange", () => takeMovedSeat(table));
  const open = useRef(new Map<string | undefined, Visit>()).current;
  const held = route.value.side === "screen" ? [] : ticketsFor(table);
  const wanted = held.length === 1 ? held : [...held, undefined];
  const visits = wanted.map((ticket) => {
    const visit = open.get(ticket?.token) ?? new Visit(table, ticket);
    open.set(ticket?.token, visit);
    return visit;
  });
  for (const [token, visit] of open) {
    if (visits.includes(visit)) continue;
    visit.connection.close();
    open.delete(token);
  }
  useEffect(() => () => void [...open.values()].map((visit) => visit.connection.close()), [open]);
  const wake = () => visits.map((visit) => visit.connection.wake());
  useListener(window, "online", wake);
  useListener(document, "visibilitychange", wake);
  return visits as [Visit, ...Visit[]];
}
