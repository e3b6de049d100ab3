import type { TableInfo } from "../../protocol";
import { isSlow } from "./timers";

/** Who keeps the game moving: the host, or while they are away the first person who is here. */
export const leader = (table: TableInfo) => table.leader;

/** At a slow table it is usual to be away, so there the player must also have missed a deadline. */
export function mayStandInFor({ seats, timer }: TableInfo, seat: number) {
  const { online, missed } = seats[seat] ?? {};
  return !online && (!isSlow(timer) || Boolean(missed));
}

export const isRunning = ({ status }: TableInfo) => status === "playing" || status === "paused";

/** The key of the note on a seat whose player is away, if they are. */
export function absence({ seats, status }: TableInfo, seat: number) {
  const { bot, online, resigned, stand_in } = seats[seat] ?? {};
  if (resigned) return "players.resigned";
  if (status === "uploaded") return null;
  return stand_in ? "players.stand_in" : bot || online ? null : "players.away";
}
