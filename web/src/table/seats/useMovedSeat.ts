import { useEffect, useState } from "preact/hooks";
import { fetchTable, transferSeat } from "../../shared/net/api";
import { remembered } from "../../shared/net/storage";
import { type Held, keepSeat, newToken, type Receipt, ticketsFor } from "../../shared/net/tickets";
import { inFragment, setFragment, tablePath } from "../../shared/router";
import { reasonText } from "../../shared/text";
import { useListener } from "../../shared/ui/hooks";
import { notify } from "../../shared/ui/Notice";
import { renumberSeats } from "./seatNumbers";

/** By link: the new token that this browser chose. It is kept until the server has answered. */
const chosen = remembered<Record<string, string>>("landnam.transfers", {});
const FINAL_REASONS = ["link_used", "no_table", "malformed"];

/** The receipt travels too, so that the new device can check the dice. */
export function seatLink(table: string, heir: string, held: Held | undefined) {
  const fields = new URLSearchParams({ token: heir });
  if (held?.commitment && held.salt) {
    fields.set("commitment", held.commitment);
    fields.set("salt", held.salt);
    if (typeof held.resumed === "number") fields.set("resumed", String(held.resumed));
  }
  return `${tablePath(table)}#${fields}`;
}

function receiptInLink(): Receipt {
  const [commitment, salt] = [inFragment("commitment"), inFragment("salt")];
  const isWhole = /^[0-9a-f]{64} [0-9a-f]{1,64}$/.test(`${commitment} ${salt}`);
  const resumed = /^\d+$/.test(inFragment("resumed") ?? "") ? Number(inFragment("resumed")) : null;
  return isWhole ? { commitment, salt: salt as string, resumed } : {};
}

async function takeSeat(table: string, heir: string) {
  const receipt = receiptInLink();
  const token = chosen.get()[heir] ?? newToken();
  chosen.update((all) => ({ ...all, [heir]: token }));
  // The new ticket replaces any with its number, which a waiting room may have changed.
  const info = ticketsFor(table).length > 0 && (await fetchTable(table)).value;
  if (info) await renumberSeats(info);
  const { value, refusal } = await transferSeat(table, { heir, token });
  if (value) keepSeat({ table, seat: value.seat as number, token, ...receipt });
  else notify(reasonText(refusal));
  // After any other refusal the seat may have moved all the same, and a reload asks again.
  if (value || FINAL_REASONS.includes(refusal.key)) {
    chosen.update(({ [heir]: _, ...others }) => others);
    setFragment("");
  }
}

/** Takes the seat that the address brings from another device. True while that is under way. */
export function useMovedSeat(table: string) {
  const [heir, setHeir] = useState(inFragment("token"));
  useListener(window, "hashchange", () => setHeir(inFragment("token")));
  useEffect(() => {
    if (heir !== null) takeSeat(table, heir).then(() => setHeir(null));
  }, [table, heir]);
  return heir !== null;
}
