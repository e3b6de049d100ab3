import type { TableInfo } from "../../protocol";
import type { Session } from "../session";
import { TimerPicker } from "./TimerPicker";

/** The host's control of a table's timer and time bank. */
export function TableTimers({ table, session }: { table: TableInfo; session: Session }) {
  return (
    <TimerPicker
      value={table.timer}
      onChange={(timer) => session.send({ type: "set_timer", timer })}
      bank={table.bank}
      onBank={(bank) => session.send({ type: "set_bank", bank })}
    />
  );
}
