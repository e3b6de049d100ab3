import { useEffect, useMemo } from "preact/hooks";
import { CardTable } from "../card-game/CardTable";
import { DiceTable } from "../dice-game/DiceTable";
import { Gathering } from "../lobby/Gathering";
import { Shore } from "../lobby/Shore";
import { forgetTicket, keepTicket, ticketFor } from "../net/storage";
import { reasonText, t } from "../text";
import { Button } from "../ui/Button";
import { useListener } from "../ui/hooks";
import { Panel } from "../ui/Panel";
import { Session } from "./session";
import { Table } from "./Table";

function useSession(id: string) {
  const ticket = ticketFor(id);
  const token = ticket?.token ?? null;
  const session = useMemo(() => new Session(id, token), [id, token]);
  useEffect(() => () => session.connection.close(), [session]);
  useListener(window, "online", () => session.connection.wake());
  useListener(document, "visibilitychange", () => session.connection.wake());

  const rematch = session.state.value?.table.rematch;
  const seat = ticket?.seat;
  useEffect(() => {
    if (rematch && token && seat !== undefined) keepTicket({ table: rematch, seat, token });
  }, [rematch, seat, token]);
  return session;
}

function Contents({ id, session }: { id: string; session: Session }) {
  const state = session.state.value;
  const refusal = session.turnedAway.value;
  if (refusal) {
    return (
      <Shore>
        <Panel title={reasonText(refusal)}>
          <div class="buttons">
            {refusal.key === "bad_token" && (
              <Button onClick={() => forgetTicket(id)}>{t("gather.watch")}</Button>
            )}
            <a class="button primary" href="/">
              {t("table.lobby")}
            </a>
          </div>
        </Panel>
      </Shore>
    );
  }
  if (!state) return null;
  const { table, seat, view, layout } = state;
  if (view?.family === "island" && layout?.family === "island") {
    return <Table session={session} state={{ ...state, view, layout }} />;
  }
  if (view?.family === "dice" && layout?.family === "dice") {
    return <DiceTable session={session} state={{ ...state, view, layout }} />;
  }
  if (view?.family === "cards" && layout?.family === "cards") {
    return <CardTable session={session} state={{ ...state, view, layout }} />;
  }
  return table.status === "gathering" && <Gathering session={session} table={table} me={seat} />;
}

function trouble({ line, state, turnedAway }: Session) {
  if (turnedAway.value) return null;
  if (line.value !== "open") return t(`line.${line.value}`);
  return state.value?.table.status === "paused" && t("table.paused");
}

export function TablePage({ id }: { id: string }) {
  const session = useSession(id);
  const warning = trouble(session);
  return (
    <>
      <Contents id={id} session={session} />
      <div class="notice trouble" role="status">
        {warning && <p>{warning}</p>}
      </div>
    </>
  );
}
