import "./people.css";
import { ticketsFor } from "../../shared/net/tickets";
import { route, tablePath } from "../../shared/router";
import { t } from "../../shared/text";
import { QrCode } from "../../shared/ui/QrCode";
import { useTable } from "../context";
import { useLink } from "../ShareLink";
import { LostSeat } from "../seats/LostSeat";
import { tunnel } from "../tunnel/tunnel";

function Invitation() {
  const { link } = useLink(tablePath(useTable().table.id));
  return (
    <div class="onlooker" data-link={link}>
      {link && <QrCode link={link} />}
      <p>{t("screen.running")}</p>
    </div>
  );
}

/** What a spectator sees in place of a hand. */
export function Onlooker() {
  const { side } = route.value;
  const { table } = useTable();
  if (side === "replay") return null;
  if (side) return <Invitation />;
  return (
    <div class="onlooker watching">
      <p>{t(tunnel.value?.isGuest ? "tunnel.watching" : "table.watching")}</p>
      {ticketsFor(table.id).length === 0 && <LostSeat table={table} />}
    </div>
  );
}
