import { forgetTickets } from "../net/tickets";
import { go } from "../router";
import type { Session } from "../table/session";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";

export function DeleteTable({ session, table }: { session: Session; table: string }) {
  async function remove() {
    if (!(await session.send({ type: "delete" }))) return;
    go("/");
    forgetTickets(table);
  }
  return <Confirm label={t("delete.title")} warning={t("delete.warning")} onConfirm={remove} />;
}
