import type { TableInfo } from "../../protocol";
import { deleteTable } from "../../shared/net/api";
import { forgetTable, makerKeys } from "../../shared/net/tickets";
import { go } from "../../shared/router";
import { reasonText, t } from "../../shared/text";
import { Confirm } from "../../shared/ui/Confirm";
import { notify } from "../../shared/ui/Notice";
import type { Session } from "../session";

interface Props {
  session: Session;
  table: TableInfo;
  seat: number | null;
}

/** Only the host, and whoever made the table, get this button, and not during a rated game. */
export function DeleteTable({ session, table, seat }: Props) {
  const { id, host, status } = table;
  const key = makerKeys.get()[id];
  const isHost = seat !== null && seat === host;
  const isAtStake = table.rated && host !== null && (status === "playing" || status === "paused");
  if (isAtStake || (!isHost && !key)) return null;

  async function deleted() {
    if (isHost) return session.send({ type: "delete" });
    const { refusal } = await deleteTable(id, key as string);
    if (refusal) notify(reasonText(refusal));
    return !refusal;
  }
  async function remove() {
    if (!(await deleted())) return;
    go("/");
    forgetTable(id);
  }
  return <Confirm label={t("delete.title")} warning={t("delete.warning")} onConfirm={remove} />;
}
