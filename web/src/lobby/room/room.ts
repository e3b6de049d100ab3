import type { SeatInfo, TableInfo } from "../../protocol";
import type { Visit } from "../../table/session";
import type { TableState } from "../../table/state";

/** A waiting room as this device sees it. Several people may share the device. */
export interface Room {
  state: TableState;
  table: TableInfo;
  /** The sessions of the seats that this device holds. */
  mine: Map<number, Visit>;
  /** The seat that speaks for this device: the leader's if that is here. Null for a visitor. */
  me: number | null;
  session: Visit;
  leads: boolean;
}

export function roomOf(visits: { session: Visit; state: TableState }[]): Room {
  const seated = visits.filter(({ state }) => state.seat !== null);
  const leading = seated.find(({ state }) => state.seat === state.table.leader);
  const { session, state } = leading ?? seated[0] ?? (visits[0] as (typeof visits)[number]);
  const mine = new Map(seated.map((each) => [each.state.seat as number, each.session]));
  return { state, table: state.table, mine, me: state.seat, session, leads: Boolean(leading) };
}

const seatsThat = ({ seats }: TableInfo, test: (seat: SeatInfo) => boolean) =>
  seats.flatMap((info, seat) => (test(info) ? seat : []));

export const isPerson = ({ name, bot }: SeatInfo) => name !== null && bot === null;

export const openSeats = (table: TableInfo) => seatsThat(table, ({ name }) => name === null);

/** The people who hold a seat and have not opened the table yet, as at a rematch. */
export const absentSeats = (table: TableInfo) =>
  seatsThat(table, (seat) => isPerson(seat) && !seat.arrived);

/** The people who have been in the room and have closed it since. */
export const awaySeats = (table: TableInfo) =>
  seatsThat(table, (seat) => isPerson(seat) && seat.arrived && !seat.online);

export const nameAt = ({ seats }: TableInfo, seat: number | null) => seats[seat ?? -1]?.name ?? "";

/** The order in which a seat has changed places with the one before it. The first goes last. */
export function movedUp(count: number, seat: number) {
  const order = [...Array(count).keys()];
  if (seat === 0) return [...order.slice(1), 0];
  return order.with(seat - 1, seat).with(seat, seat - 1);
}

/** The order decides the dice's key, so it is drawn here, where the server has no say in it. */
export function shuffled(count: number) {
  const lots = [...crypto.getRandomValues(new Uint32Array(count)).entries()];
  return lots.sort(([, a], [, b]) => a - b).map(([seat]) => seat);
}

/** Whether each person who is still at the table sits where the order puts them. */
export function follows(before: TableInfo, order: number[], after: TableInfo) {
  return order.every((old, seat) => {
    const info = before.seats[old];
    const stayed = info && isPerson(info) && after.seats.some(({ name }) => name === info.name);
    return !stayed || nameAt(after, seat) === info.name;
  });
}
