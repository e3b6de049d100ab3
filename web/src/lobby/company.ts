import { type Answer, joinTable } from "../net/api";
import { keepTicket } from "../net/tickets";
import type { Ticket } from "../protocol";
import { go, tablePath } from "../router";
import { t } from "../text";
import { nameOr } from "./NameField";

/** Who is meant for a seat: a bot, or a friend. One who shares this device has a name already. */
export interface Sitter {
  bot: string | null;
  here?: string;
}

export interface Company {
  /** By seat. Mine is null. */
  sitters: (Sitter | null)[];
  /** Whether this device only shows the table, and leaves my seat to a phone. */
  screen: boolean;
  hints: boolean;
  timer: number | null;
}

export const guestName = (seat: number) => t("lobby.guest_name", { number: seat + 1 });

export const requestOf = ({ sitters, screen, hints, timer }: Company) => ({
  name: screen ? null : nameOr(t("lobby.default_name")),
  seat: sitters.indexOf(null),
  others: sitters.flatMap((sitter) => (sitter ? [sitter.bot] : [])),
  hints,
  timer,
});

const isHere = (sitter: Sitter | null, screen: boolean) =>
  !screen && sitter?.bot === null && sitter.here !== undefined;

export function startText({ sitters, screen }: Company) {
  if (screen) return t("screen.start");
  if (sitters.length === 1) return t("lobby.start_solo");
  const friends = sitters.filter((each) => each?.bot === null && !isHere(each, screen)).length;
  const shared = friends === 0 && sitters.some((each) => isHere(each, screen));
  return shared ? t("lobby.start_here") : t("lobby.start", { friends });
}

/** Seats those who share this device at a new table, and goes there. Resolves to any refusal. */
export async function sitDown({ value, refusal }: Answer<Ticket>, { sitters, screen }: Company) {
  if (!value) return refusal;
  keepTicket(value);
  for (const [seat, sitter] of sitters.entries()) {
    if (!isHere(sitter, screen)) continue;
    const name = sitter?.here?.trim() || guestName(seat);
    const joined = (await joinTable(value.table, { name, seat })).value;
    if (joined) keepTicket(joined);
  }
  go(tablePath(value.table, screen ? "screen" : undefined));
  return undefined;
}
