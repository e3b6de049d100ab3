import { useEffect, useState } from "preact/hooks";
import type { Me, TableInfo, TableSummary } from "../protocol";
import { type Answer, fetchTable, holdsSeat } from "../shared/net/api";
import { fetchMe, hiddenTables, otherTables } from "../shared/net/me";
import { forgetTable, makerKeys, ticketsFor } from "../shared/net/tickets";
import { tablePath } from "../shared/router";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { IconButton } from "../shared/ui/Icon";
import { notify } from "../shared/ui/Notice";
import { Dialog, Panel } from "../shared/ui/Panel";
import { usePages } from "../shared/ui/polling";
import { TableLine } from "./TableLine";

export const REFRESH_MS = 10_000;
/** So many rows show at first, unless more tables wait for my move. */
const FEW = 3;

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
function useHoldsAny(table: TableInfo | TableSummary, seats: number[]) {
  const awaited = ticketsFor(table.id).filter(({ seat }) => seats.includes(seat));
  const [held, setHeld] = useState<string[]>([]);
  useEffect(() => {
    Promise.all(awaited.map(holdsSeat)).then((holds) =>
      setHeld(awaited.filter((_, index) => holds[index]).map(({ token }) => token)),
    );
  }, [table]);
  return awaited.some(({ token }) => held.includes(token));
}

function OtherLine({ table }: { table: TableInfo }) {
  const awaited = table.waiting_for.filter((seat) => !table.seats[seat]?.level);
  return <TableLine table={table} isMyMove={useHoldsAny(table, awaited)} />;
}

/** A table that only this browser knows of, so that forgetting it loses the way there. */
function OtherRow({ table }: { table: string }) {
  const { answer, settled } = useTableInfo(table);
  const [asking, setAsking] = useState(false);
  const forget = () => forgetTable(table);
  const isKeptForDeleting = Boolean(answer?.value && makerKeys.get()[table]);
  if (!answer) return null;
  const lack = answer.refusal?.key === "no_table" ? "tables.deleted" : "tables.gone";
  return (
    <li>
      <a href={tablePath(table)}>{answer.value ? <OtherLine table={answer.value} /> : t(lack)}</a>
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

function MyRow({ table, me }: { table: TableSummary; me: Me }) {
  // Others who share this device may be on the move.
  const others = table.waiting_for.filter((seat) => seat !== table.seat && !table.seats[seat]?.bot);
  const isMyMove = useHoldsAny(table, others) || table.is_my_move;
  const club = me.clubs.find(({ id }) => id === table.club)?.name;
  function hide() {
    hiddenTables.update((all) => [...all, table.id]);
    notify(t("tables.hidden"));
  }
  return (
    <li>
      <a href={tablePath(table.id)}>
        <TableLine table={table} isMyMove={isMyMove} club={club} />
      </a>
      <IconButton icon="hide" label={t("tables.hide")} onClick={hide} />
    </li>
  );
}

async function olderGames(skip: number) {
  const { value, refusal } = await fetchMe(skip);
  return value ? { value: { items: value.finished, hasMore: value.has_more } } : { refusal };
}

export function YourTables({ me }: { me: Me }) {
  const [unfolded, setUnfolded] = useState(false);
  const first = { items: me.finished, hasMore: me.has_more };
  const finished = usePages(first, Infinity, ({ id }) => id, olderGames);
  const rowsOf = (tables: TableSummary[]) =>
    tables
      .filter(({ id }) => !hiddenTables.get().includes(id))
      .map((table) => <MyRow key={table.id} table={table} me={me} />);
  const due = rowsOf(me.tables.filter(({ is_my_move }) => is_my_move));
  const rows = [
    ...due,
    ...rowsOf(me.tables.filter(({ is_my_move }) => !is_my_move)),
    ...otherTables(me).map((table) => <OtherRow key={table} table={table} />),
    ...rowsOf(finished.items),
  ];
  if (rows.length === 0 && !finished.more) return null;

  const shown = unfolded ? rows : rows.slice(0, Math.max(FEW, due.length));
  const isFolded = shown.length < rows.length;
  function more() {
    setUnfolded(true);
    if (!isFolded) finished.more?.();
  }
  return (
    <Panel title={t("tables.title")}>
      <ul class="table-list your-tables">{shown}</ul>
      {(isFolded || finished.more) && <Button onClick={more}>{t("tables.more")}</Button>}
    </Panel>
  );
}
