import { useState } from "preact/hooks";
import { ticketsFor } from "../../shared/net/tickets";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Confirm } from "../../shared/ui/Confirm";
import { Dialog } from "../../shared/ui/Panel";
import { Avatar } from "../../shared/ui/Seat";
import { useTable } from "../context";
import { ShareLink } from "../ShareLink";
import { seatLink } from "../seats/useMovedSeat";
import { absence, leader, mayStandInFor } from "./presence";

function MoveSeat() {
  const { session, table, seat } = useTable();
  const held = ticketsFor(table.id).find((each) => each.seat === seat);
  const [token, setToken] = useState<string | null>(null);
  return (
    <>
      <Button onClick={async () => setToken(await session.transferToken())}>
        {t("move_seat.title")}
      </Button>
      {token && (
        <Dialog title={t("move_seat.title")} onClose={() => setToken(null)}>
          <p>{t("move_seat.help")}</p>
          <ShareLink path={seatLink(table.id, token, held)} label={t("move_seat.link")} coded />
        </Dialog>
      )}
    </>
  );
}

export function MySeat({ seat, onDone }: { seat: number; onDone(): void }) {
  const { session, table } = useTable();
  const send: typeof session.send = (command) => session.send(command).finally(onDone);
  const paused = table.status === "paused";
  return (
    <div class="buttons">
      {seat === leader(table) && (
        <Button onClick={() => send({ type: "pause", on: !paused })}>
          {t(paused ? "pause.resume" : "pause.pause")}
        </Button>
      )}
      <Button onClick={() => send({ type: "stand_in", seat, on: true })}>
        {t("stand_in.ask")}
      </Button>
      <MoveSeat />
      <Confirm
        label={t("resign.title")}
        warning={t("resign.warning")}
        onConfirm={() => send({ type: "vacate", seat })}
      />
    </div>
  );
}

/** The other people, whom the host may remove or let a bot stand in for. */
export function People() {
  const { session, table, seat: me, nameOf } = useTable();
  const others = [...table.seats.entries()].filter(([seat, { bot }]) => !bot && seat !== me);
  if (me !== table.host || others.length === 0) return null;
  return (
    <ul class="seats people" aria-label={t("players.label")}>
      {others.map(([seat, { stand_in }]) => {
        const note = absence(table, seat);
        return (
          <li key={seat}>
            <Avatar seat={seat} bot={stand_in} />
            <span>
              <bdi>{nameOf(seat)}</bdi> {note && <small>{t(note)}</small>}
            </span>
            {(stand_in || mayStandInFor(table, seat)) && (
              <Button onClick={() => session.send({ type: "stand_in", seat, on: !stand_in })}>
                {t(stand_in ? "stand_in.dismiss" : "stand_in.call")}
              </Button>
            )}
            {!table.rated && (
              <Confirm
                label={t("remove.title")}
                warning={t("remove.warning", { name: nameOf(seat) })}
                onConfirm={() => session.send({ type: "vacate", seat })}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
