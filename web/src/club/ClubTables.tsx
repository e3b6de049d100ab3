import { useState } from "preact/hooks";
import { TableLine } from "../lobby/TableLine";
import type { TableSummary } from "../protocol";
import { joinTable } from "../shared/net/api";
import { keepTicket } from "../shared/net/tickets";
import { go, tablePath } from "../shared/router";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { notify } from "../shared/ui/Notice";
import { type AtClub, memberName } from "./context";

const isOpen = ({ seat, seats }: TableSummary) =>
  seat === null && seats.some(({ name }) => name === null);

/** My own tables come first, then those that I can join, and a move does not change the order. */
const urgency = (table: TableSummary) => (table.seat !== null ? 0 : isOpen(table) ? 1 : 2);

function Row({ club, refresh, table }: AtClub & { table: TableSummary }) {
  const [sending, setSending] = useState(false);
  const path = tablePath(table.id);

  async function join() {
    setSending(true);
    const { value, refusal } = await joinTable(table.id, {
      name: memberName(club.members, club.me),
    });
    if (value) {
      keepTicket(value);
      return go(path);
    }
    notify(reasonText(refusal));
    setSending(false);
    refresh();
  }
  return (
    <li>
      <a href={path}>
        <TableLine table={table} isMyMove={table.is_my_move} />
      </a>
      {isOpen(table) ? (
        <Button class="button primary" disabled={sending} onClick={join}>
          {t("club.sit")}
        </Button>
      ) : (
        <a class={table.is_my_move ? "button primary" : "button"} href={path}>
          {t(table.seat === null ? "club.watch" : "club.return")}
        </a>
      )}
    </li>
  );
}

export function ClubTables(at: AtClub) {
  const tables = [...at.club.tables].sort(
    (a, b) => urgency(a) - urgency(b) || b.made_at - a.made_at || a.id.localeCompare(b.id),
  );
  if (tables.length === 0) return <p>{t("club.no_tables")}</p>;
  return (
    <ul class="table-list club-tables" aria-label={t("club.tables")}>
      {tables.map((table) => (
        <Row key={table.id} {...at} table={table} />
      ))}
    </ul>
  );
}
