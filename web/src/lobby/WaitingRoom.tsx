import { useState } from "preact/hooks";
import type { TableInfo } from "../protocol";
import { joinTable } from "../shared/net/api";
import { keepTicket } from "../shared/net/tickets";
import { route, tablePath } from "../shared/router";
import { preferredBot } from "../shared/setup";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { useCatalogue } from "../shared/ui/hooks";
import { notify } from "../shared/ui/Notice";
import { Panel } from "../shared/ui/Panel";
import { Avatar } from "../shared/ui/Seat";
import { DeleteTable } from "../table/people/DeleteTable";
import { ScreenLink, ShareLink } from "../table/ShareLink";
import { LostSeat } from "../table/seats/LostSeat";
import type { Session } from "../table/session";
import { TableRules } from "../table/TableRules";
import { LobbyFrame } from "./LobbyFrame";
import { NameField, nameOr } from "./NameField";
import { guestName } from "./seatPlan";

function JoinForm({ table }: { table: TableInfo }) {
  const [watching, setWatching] = useState(false);
  const [sending, setSending] = useState(false);
  const fallback = guestName(table.seats.findIndex(({ name }) => name === null));

  async function join(event: Event) {
    event.preventDefault();
    setSending(true);
    const answer = await joinTable(table.id, { name: nameOr(fallback) });
    if (answer.value) return keepTicket(answer.value);
    notify(reasonText(answer.refusal));
    setSending(false);
  }

  return (
    <form class="stack" onSubmit={join}>
      {watching ? <p>{t("gather.watching")}</p> : <NameField fallback={fallback} />}
      <div class="buttons">
        {!watching && <Button onClick={() => setWatching(true)}>{t("gather.watch")}</Button>}
        <button type="submit" class="button primary" disabled={sending}>
          {t("gather.join")}
        </button>
      </div>
    </form>
  );
}

interface Props {
  session: Session;
  table: TableInfo;
  me: number | null;
}

export function WaitingRoom({ session, table, me }: Props) {
  const bot = preferredBot(useCatalogue()?.value?.bots ?? []);
  const screen = route.value.side === "screen";
  const count = table.seats.filter(({ name }) => name === null).length;
  return (
    <LobbyFrame>
      <Panel title={t("gather.title")}>
        <p>{count > 0 ? t("gather.waiting", { count }) : t("gather.arriving")}</p>
        {screen && <ShareLink path={tablePath(table.id)} label={t("screen.scan")} coded />}
        {me === null && !screen && count > 0 && <JoinForm table={table} />}
        <ul class="seats">
          {table.seats.map((info, seat) => (
            <li key={seat} data-open={info.name === null}>
              <Avatar seat={seat} bot={info.bot !== null} />
              <b>{info.name ?? t("gather.open")}</b>
              {seat === me && <small>{t("players.you")}</small>}
              {info.name !== null && !info.online && <small>{t("players.away")}</small>}
              {info.name !== null &&
                !info.bot &&
                me !== null &&
                [seat, table.host].includes(me) && (
                  <Button onClick={() => session.send({ type: "vacate", seat })}>
                    {t(seat === me ? "gather.leave" : "remove.title")}
                  </Button>
                )}
              {info.name === null && me === table.host && me !== null && bot && (
                <Button onClick={() => session.send({ type: "seat_bot", seat, bot })}>
                  {t("gather.seat_bot")}
                </Button>
              )}
            </li>
          ))}
        </ul>
        {me === null && !screen && <LostSeat table={table} />}
        <TableRules table={table} />

        {me !== null && <ShareLink path={tablePath(table.id)} label={t("gather.link")} coded />}
        <div class="buttons">
          {me !== null && <ScreenLink table={table.id} />}
          <DeleteTable session={session} table={table} seat={me} />
        </div>
      </Panel>
    </LobbyFrame>
  );
}
