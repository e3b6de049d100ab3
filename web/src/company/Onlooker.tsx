import "./company.css";
import { useLink } from "../lobby/ShareLink";
import { route, tablePath } from "../router";
import { useSitting } from "../table/sitting";
import { t } from "../text";
import { QrCode } from "../ui/QrCode";

function Invitation() {
  const { link } = useLink(tablePath(useSitting().table.id));
  return (
    <div class="onlooker" data-link={link}>
      {link && <QrCode link={link} />}
      <p>{t("screen.running")}</p>
    </div>
  );
}

/** What stands where a player's hand would. */
export function Onlooker() {
  const { side } = route.value;
  if (side === "replay") return null;
  return side ? <Invitation /> : <p class="onlooker watching">{t("table.watching")}</p>;
}
