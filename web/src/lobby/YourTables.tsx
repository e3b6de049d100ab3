import "./your-tables.css";
import { useEffect, useState } from "preact/hooks";
import type { TableInfo } from "../protocol";
import { type Answer, fetchTable, holdsSeat } from "../shared/net/api";
import { forgetTable, makerKeys, tickets, ticketsFor } from "../shared/net/tickets";
import { tablePath } from "../shared/router";
import { titleOf } from "../shared/setup";
import { listText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { IconButton } from "../shared/ui/Icon";
import { Dialog, Panel } from "../shared/ui/Panel";

const REFRESH_MS = 10_000;

function useTableInfo(id: string) {
  const [answer, setAnswer] = useState<Answer<TableInfo> | null>(null);
  const status = answer?.value?.status;
  const settled = status === "over" || status === "uploaded" || answer?.refusal?.key === "no_table";
  useEffect(() => {
    if (settled) return;
    const refresh = () => fetchTable(id).then(setAnswer);
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [id, settled]);
  return { answer, settled };
}

/** It asks at each refresh, since a seat may have moved to another device meanwhile. */
function useIsMyMove(table: TableInfo) {
  const awaited = ticketsFor(table.id).filter(
    ({ seat }) => table.waiting_for.includes(seat) && !table.seats[seat]?.level,
  );
  const [held, setHeld] = useState<string[]>([]);
  useEffect(() => {
    Promise.all(awaited.map(holdsSeat)).then((holds) =>
      setHeld(awaited.filter((_, index) => holds[index]).map(({ token }) => token)),
    );
  }, [table]);
  return awaited.some(({ token }) => held.includes(token));
}

function Summary({ table }: { table: TableInfo }) {
  const names = table.seats.map(({ name }) => name ?? t("tables.open_seat"));
  const mine = useIsMyMove(table);
  const named = table.status === "over" ? table.winners : table.waiting_for;
  return (
    <>
      <b>
        <bdi>{titleOf(table)}</bdi>: {names.join(", ")}
      </b>
      <small data-mine={mine}>
        {t(mine ? "tables.mine" : `tables.${table.status}`, {
          players: names.length,
          names: listText(named.map((each) => names[each] ?? "")),
        })}
      </small>
    </>
  );
}

function Row({ table }: { table: string }) {
  const { answer, settled } = useTableInfo(table);
  const [asking, setAsking] = useState(false);
  const forget = () => forgetTable(table);
  const isKeptForDeleting = Boolean(answer?.value && makerKeys.get()[table]);
  if (!answer) return null;
  const lack = answer.refusal?.key === "no_table" ? "tables.deleted" : "tables.gone";
  return (
    <li>
      <a href={tablePath(table)}>{answer.value ? <Summary table={answer.value} /> : t(lack)}</a>
      <IconButton
        icon="close"
        label={t("tables.forget")}
        onClick={settled && !isKeptForDeleting ? forget : () => setAsking(true)}
      />
      {asking && (
        <Dialog title={t("tables.forget")} onClose={() => setAsking(false)}>
          {!settled && <p>{t("tables.forget_warning")}</p>}
          {isKeptForDeleting && <p>{t("tables.forget_key")}</p>}
          <div class="buttons">
            <Button onClick={() => setAsking(false)}>{t("ui.cancel")}</Button>
            <Button class="button primary" onClick={forget}>
              {t("tables.forget")}
            </Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

export function YourTables() {
  const made = Object.keys(makerKeys.get()).reverse();
  const tables = new Set([...tickets.get().map(({ table }) => table), ...made]);
  if (tables.size === 0) return null;
  return (
    <Panel title={t("tables.title")}>
      <ul class="your-tables">
        {[...tables].map((table) => (
          <Row key={table} table={table} />
        ))}
      </ul>
    </Panel>
  );
}
