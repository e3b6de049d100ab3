import { useState } from "preact/hooks";
import type { TableInfo } from "../../protocol";
import { joinTable } from "../../shared/net/api";
import { keepTicket } from "../../shared/net/tickets";
import { reasonText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { notify } from "../../shared/ui/Notice";
import { useClub } from "../../table/person/useClub";
import { NameField, nameOr } from "../NameField";
import { guestName } from "../seatPlan";
import { nameAt, openSeats } from "./room";

export function JoinForm({ table }: { table: TableInfo }) {
  const [watching, setWatching] = useState(false);
  const [sending, setSending] = useState(false);
  const [first] = openSeats(table);
  const isFull = first === undefined;
  const fallback = guestName(first ?? table.seats.length);
  const club = useClub(table.club);
  const clubName = club?.members.find(({ number }) => number === club.me)?.name;

  async function join(event: Event) {
    event.preventDefault();
    setSending(true);
    const answer = await joinTable(table.id, { name: clubName ?? nameOr(fallback) });
    if (answer.value) return keepTicket(answer.value);
    notify(reasonText(answer.refusal));
    setSending(false);
  }

  const name = clubName ? (
    <p>{t("room.club_name", { name: clubName })}</p>
  ) : (
    <NameField fallback={fallback} />
  );
  const ask = table.seats.some(({ bot }) => bot) ? "room.full.bots" : "room.full";
  return (
    <form class="stack" onSubmit={join}>
      {isFull && !watching && (
        <p class="lobby-note">{t(ask, { name: nameAt(table, table.leader) })}</p>
      )}
      {watching ? <p>{t("gather.watching")}</p> : name}
      <div class="buttons">
        {!watching && <Button onClick={() => setWatching(true)}>{t("gather.watch")}</Button>}
        <button type="submit" class="button primary" disabled={sending || isFull}>
          {t("gather.join")}
        </button>
      </div>
    </form>
  );
}
