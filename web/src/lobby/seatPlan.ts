import type { GameInfo, Ticket } from "../protocol";
import { type Answer, joinTable } from "../shared/net/api";
import { keepTicket } from "../shared/net/tickets";
import { go, tablePath } from "../shared/router";
import { t } from "../shared/text";
import { nameOr } from "./NameField";
import { nameToSend, type Rules, type Settled } from "./rules";

/** Who is meant for a seat: a bot, or a friend. One who shares this device has a name already. */
export interface Occupant {
  bot: string | null;
  here?: string;
}

export const FRIEND: Occupant = { bot: null };

export interface SeatPlan extends Pick<Rules, "hints" | "timer" | "bank" | "pace"> {
  /** By seat. Mine is null. */
  occupants: (Occupant | null)[];
  /** Whether this device only shows the table, and leaves my seat to a phone. */
  screen: boolean;
  club?: string;
  /** My name in the club. */
  defaultName?: string;
}

export const guestName = (seat: number) => t("lobby.guest_name", { number: seat + 1 });

const isHere = (occupant: Occupant | null, screen: boolean) =>
  !screen && occupant?.bot === null && occupant.here !== undefined;

/** The seats that are kept for people on other devices. */
const friendsIn = ({ occupants, screen }: SeatPlan) =>
  occupants.filter((each) => each?.bot === null && !isHere(each, screen)).length;

export function requestOf(plan: SeatPlan) {
  const { occupants, screen, hints, timer, bank, pace, club, defaultName } = plan;
  return {
    name: screen ? null : defaultName || nameOr(t("lobby.default_name")),
    seat: occupants.indexOf(null),
    others: occupants.flatMap((occupant) => (occupant ? [occupant.bot] : [])),
    hints,
    timer,
    bank,
    pace,
    club,
    waiting_room: screen || Boolean(club) || friendsIn(plan) > 0,
  };
}

export const tableRequest = (games: GameInfo[], settled: Settled, plan: SeatPlan & Rules) => ({
  game: nameToSend(games, settled),
  map: settled.own ? plan.map?.text : null,
  options: settled.options,
  ...requestOf(plan),
});

export function startText(plan: SeatPlan) {
  const { occupants, screen, club } = plan;
  if (club) return t("room.open_table");
  if (screen) return t("screen.start");
  if (occupants.length === 1) return t("lobby.start_solo");
  const friends = friendsIn(plan);
  const shared = friends === 0 && occupants.some((each) => isHere(each, screen));
  return shared ? t("lobby.start_here") : t("lobby.start", { friends });
}

/** Seats those who share this device at a new table, and goes there. Resolves to any refusal. */
export async function sitDown({ value, refusal }: Answer<Ticket>, { occupants, screen }: SeatPlan) {
  if (!value) return refusal;
  keepTicket(value);
  for (const [seat, occupant] of occupants.entries()) {
    if (!isHere(occupant, screen)) continue;
    const name = occupant?.here?.trim() || guestName(seat);
    const joined = (await joinTable(value.table, { name, seat })).value;
    if (joined) keepTicket(joined);
  }
  go(tablePath(value.table, screen ? "screen" : undefined));
  return undefined;
}
