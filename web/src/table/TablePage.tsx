import { useEffect } from "preact/hooks";
import { SharedDevice } from "../company/SharedDevice";
import { Gathering } from "../lobby/Gathering";
import { Refused } from "../lobby/Refused";
import { forgetTickets } from "../net/tickets";
import { tablePath } from "../router";
import { t } from "../text";
import { Button } from "../ui/Button";
import { AnyTable } from "./AnyTable";
import type { Visit } from "./session";
import { followToRematch, useVisits } from "./useVisits";

function Contents({ id, visits }: { id: string; visits: [Visit, ...Visit[]] }) {
  const [first] = visits;
  const state = first.state.value;
  const unwelcome = visits.find((visit) => visit.turnedAway.value);
  const refusal = unwelcome?.turnedAway.value;
  if (refusal) {
    return (
      <Refused reason={refusal}>
        {refusal.key === "bad_token" && (
          <Button onClick={() => forgetTickets(id, unwelcome.ticket?.seat)}>
            {t(visits.length > 1 ? "table.go_on" : "gather.watch")}
          </Button>
        )}
      </Refused>
    );
  }
  if (!state || state.table.status === "uploaded") return null;
  if (state.table.status === "gathering") {
    return <Gathering session={first} table={state.table} me={state.seat} />;
  }
  if (visits.length > 1) return <SharedDevice visits={visits} />;
  return <AnyTable key={state.seat} session={first} state={state} />;
}

function trouble({ line, state, turnedAway }: Visit) {
  if (turnedAway.value) return null;
  if (line.value !== "open") return t(`line.${line.value}`);
  return state.value?.table.status === "stopped" && t("table.stopped");
}

export function TablePage({ id }: { id: string }) {
  const visits = useVisits(id);
  const { rematch, status } = visits[0].state.value?.table ?? {};
  useEffect(() => {
    if (rematch) followToRematch(id, rematch);
    if (status === "uploaded") location.replace(tablePath(id, "replay"));
  }, [id, rematch, status]);
  const warning = visits.map(trouble).find(Boolean);
  return (
    <>
      <Contents id={id} visits={visits} />
      <div class="notice trouble" role="status">
        {warning && <p>{warning}</p>}
      </div>
    </>
  );
}
