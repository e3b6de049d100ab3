import "./seats.css";
import { useState } from "preact/hooks";
import type { TableInfo } from "../../protocol";
import { findMySeat } from "../../shared/net/me";
import { ticketsFor } from "../../shared/net/tickets";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Panel";
import { Avatar } from "../../shared/ui/Seat";
import { LinkBox } from "../person/LinkBox";
import { tunnel } from "../tunnel/tunnel";
import { askForSeat, claimAt } from "./MyClaim";

/** The way back in for someone whose browser has forgotten their seat. */
export function LostSeat({ table, onAsked }: { table: TableInfo; onAsked?(): void }) {
  const [open, setOpen] = useState(false);
  const held = ticketsFor(table.id).map(({ seat }) => seat);
  const people = [...table.seats.entries()].filter(
    ([seat, { name, bot }]) => name !== null && !bot && !held.includes(seat),
  );
  if (people.length === 0 || table.status === "uploaded" || claimAt(table.id)) return null;

  function ask(seat: number) {
    setOpen(false);
    askForSeat(table.id, seat);
    onAsked?.();
  }
  function findSeat() {
    setOpen(false);
    findMySeat(table.id);
    onAsked?.();
  }
  // At a tunnel's new address, everyone who was playing needs this.
  const isLikely = held.length === 0 && tunnel.value?.isGuest && table.status !== "gathering";
  return (
    <>
      <Button class={isLikely ? "button primary" : "button"} onClick={() => setOpen(true)}>
        {t("claim.title")}
      </Button>
      {open && (
        <Dialog class="lost-seat" title={t("claim.title")} onClose={() => setOpen(false)}>
          {held.length === 0 && <LinkBox onDone={findSeat} />}
          <p>
            {held.length === 0 && <b>{t("claim.or")} </b>}
            {t("claim.help")}
          </p>
          <div class="claimable">
            {people.map(([seat, { name }]) => (
              <Button key={seat} onClick={() => ask(seat)}>
                <Avatar seat={seat} bot={false} />
                <bdi>{t("cover.lift", { name })}</bdi>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
