import { useEffect } from "preact/hooks";
import { AnyTable } from "../games/AnyTable";
import { Refused } from "../lobby/Refused";
import { useRememberedTempo } from "../lobby/useRememberedTempo";
import { narrowed } from "../shared/net/api";
import { findMySeat } from "../shared/net/me";
import { forgetTicket } from "../shared/net/tickets";
import { route, tablePath } from "../shared/router";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { lazy } from "../shared/ui/lazy";
import { useSeatColours } from "../shared/ui/Seat";
import { ClaimToAnswer } from "../table/seats/ClaimToAnswer";
import { claimAt, MyClaim } from "../table/seats/MyClaim";
import { useNotices } from "../table/seats/notices";
import { useMovedSeat } from "../table/seats/useMovedSeat";
import { useOwnSeat } from "../table/seats/useOwnSeat";
import type { Visit } from "../table/session";
import { useTunnel } from "../table/tunnel/tunnel";
import { followToRematch, useVisits } from "../table/useVisits";
import { SharedDevice } from "./SharedDevice";

const WaitingRoom = lazy(async () => (await import("../lobby/room/WaitingRoom")).WaitingRoom);
const TunnelNews = lazy(async () => (await import("../table/tunnel/TunnelNews")).TunnelNews);

function Contents({ id, visits }: { id: string; visits: [Visit, ...Visit[]] }) {
  const [first] = visits;
  const state = first.state.value;
  const unwelcome = visits.find((visit) => visit.turnedAway.value);
  const refusal = unwelcome?.turnedAway.value;
  const refusedToken = refusal?.key === "bad_token" ? unwelcome?.ticket?.token : undefined;
  // The seat may only have moved to another device of the same person.
  useEffect(() => void (refusedToken && findMySeat(id, refusedToken)), [id, refusedToken]);
  if (refusal) {
    const onward = refusal.detail === "removed" ? "removed.back" : "claim.watch";
    return (
      <Refused reason={narrowed(refusal)}>
        {refusal.key === "bad_token" && (
          <Button onClick={() => forgetTicket(unwelcome.ticket?.token, id)}>
            {t(visits.length > 1 ? "table.go_on" : onward)}
          </Button>
        )}
      </Refused>
    );
  }
  if (!state || state.table.status === "uploaded") return null;
  if (state.table.status === "gathering") return <WaitingRoom visits={visits} />;
  if (visits.length > 1) return <SharedDevice visits={visits} />;
  return <AnyTable key={state.seat} session={first} state={state} />;
}

function trouble({ line, state, turnedAway }: Visit) {
  if (turnedAway.value) return null;
  if (line.value !== "open") return t(`line.${line.value}`);
  return state.value?.table.status === "stopped" && t("table.stopped");
}

function Claims({ visits }: { visits: Visit[] }) {
  const visit = visits.find(({ state, turnedAway }) => state.value && !turnedAway.value);
  const table = visit?.state.value?.table;
  useNotices(visit?.state.value ?? null);
  if (!table || route.value.side === "screen") return null;
  if (!claimAt(table.id)) return <ClaimToAnswer table={table} visits={visits} />;
  return <MyClaim table={table} online={visit.line.value === "open"} />;
}

/** It gives way to a request for a seat, which takes the same place on the screen. */
function Address({ visit: { line, state } }: { visit: Visit }) {
  const online = line.value === "open";
  const tunnel = useTunnel(online);
  if (!tunnel || !state.value) return null;
  const { table, seat } = state.value;
  if (table.claims.length > 0 || claimAt(table.id)) return null;
  return <TunnelNews {...tunnel} isSeated={seat !== null} online={online} />;
}

function Visited({ id }: { id: string }) {
  const visits = useVisits(id);
  const table = visits[0].state.value?.table;
  const { rematch, status } = table ?? {};
  useSeatColours(table);
  useRememberedTempo(table);
  useEffect(() => {
    if (rematch) followToRematch(id, rematch);
    if (status === "uploaded") location.replace(tablePath(id, "replay"));
  }, [id, rematch, status]);
  const warning = visits.map(trouble).find(Boolean);
  return (
    <>
      <Claims visits={visits} />
      <Address visit={visits[0]} />
      <Contents id={id} visits={visits} />
      <div class="notice trouble" role="status">
        {warning && <p>{warning}</p>}
      </div>
    </>
  );
}

function Seated({ id }: { id: string }) {
  return useOwnSeat(id) ? null : <Visited id={id} />;
}

export function TablePage({ id }: { id: string }) {
  return useMovedSeat(id) ? null : <Seated id={id} />;
}
