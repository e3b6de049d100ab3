import { useEffect, useState } from "preact/hooks";
import { fetchTable } from "../../shared/net/api";
import { findMySeat } from "../../shared/net/me";
import { type Held, keepSeat, ticketsFor } from "../../shared/net/tickets";
import { route } from "../../shared/router";
import { renumberSeats } from "./seatNumbers";

const lacksReceipt = ({ commitment }: Held) => commitment === undefined;

/**
 * Notes the dice commitment just before this device sends a salt. Only a seat's first salt counts,
 * so there is nothing to check if the person has been at the table on another device.
 */
async function noteReceipts(table: string) {
  if (!ticketsFor(table).some(lacksReceipt)) return;
  const info = (await fetchTable(table)).value;
  if (!info) return;
  if (info.status === "gathering") await renumberSeats(info);
  for (const held of ticketsFor(table).filter(lacksReceipt)) {
    const isFirst = info.status === "gathering" && !info.seats[held.seat]?.arrived;
    const commitment = isFirst && !info.plays_on ? info.commitment : null;
    keepSeat({ ...held, commitment, resumed: null, salt: undefined });
  }
}

/** Takes up the seat that the person has here from another device. True until it has asked. */
export function useOwnSeat(table: string) {
  const isScreen = route.value.side === "screen";
  const isSeatless = ticketsFor(table).length === 0;
  const [isAsking, setAsking] = useState(
    !isScreen && (isSeatless || ticketsFor(table).some(lacksReceipt)),
  );
  useEffect(() => {
    if (isScreen) return;
    const found = isSeatless ? findMySeat(table) : Promise.resolve();
    found.then(() => noteReceipts(table)).then(() => setAsking(false));
  }, [table, isScreen]);
  return isAsking;
}
