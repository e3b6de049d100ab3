import { useEffect, useRef } from "preact/hooks";
import { dismissNotices } from "../shared/device/push";
import { fetchTable } from "../shared/net/api";
import { keepMakerKey, keepSeat, makerKeys, ticketsFor } from "../shared/net/tickets";
import { route, tablePath } from "../shared/router";
import { useListener } from "../shared/ui/hooks";
import { seatHeld } from "./seats/seatNumbers";
import { Visit } from "./session";

/** Keeps our seats at a rematch. Its dice commitment is noted when we go there. */
export async function followToRematch(table: string, rematch: string) {
  const info = (await fetchTable(rematch)).value;
  if (!info) return;
  keepMakerKey(rematch, makerKeys.get()[table]);
  for (const held of ticketsFor(table)) {
    const { token } = held;
    const isKept = () => ticketsFor(rematch).some((kept) => kept.token === token);
    if (isKept()) continue;
    const seat = await seatHeld(info, held);
    // The seat may have moved to another device at the rematch, and so have a newer token.
    if (seat === null) continue;
    // Another tab may have kept it meanwhile, and sent its salt.
    if (isKept()) continue;
    keepSeat({ table: rematch, seat, token });
  }
}

/** A connection for each seat on this device. With none or several, a spectator's is added. */
export function useVisits(table: string) {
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
  const dismiss = () => void dismissNotices(tablePath(table));
  useEffect(dismiss, [table]);
  useListener(document, "visibilitychange", dismiss);
  return visits as [Visit, ...Visit[]];
}
