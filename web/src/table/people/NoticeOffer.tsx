import "./people.css";
import { useState } from "preact/hooks";
import type { TableInfo } from "../../protocol";
import { answer, obstacle, turnOn } from "../../shared/device/push";
import { fetchMine } from "../../shared/net/me";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { IconButton } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/Notice";
import { Dialog } from "../../shared/ui/Panel";
import { MyLink } from "../person/MyLink";
import { isSlow } from "./timers";

/** For someone who has nothing to do at a slow table, and so is about to leave it. */
export function NoticeOffer({ table, seat }: { table: TableInfo; seat: number | null }) {
  const [explaining, setExplaining] = useState(false);
  const isIdle = seat !== null && !table.waits_on.includes(seat) && table.status !== "over";
  const isPossible = [null, "uninstalled"].includes(obstacle());
  if (!(isSlow(table.timer) && isIdle && isPossible && answer.get() === "none")) return null;
  async function accept() {
    if (!obstacle()) return notify((await turnOn()) || t("push.on"));
    // The personal link must bring this seat, which may not be the person's yet.
    await fetchMine();
    setExplaining(true);
  }
  return (
    <>
      <div class="callout paper">
        <p>{t("push.offer")}</p>
        <Button class="button primary" onClick={accept}>
          {t("push.accept")}
        </Button>
        <IconButton icon="close" label={t("push.decline")} onClick={() => answer.set("no")} />
      </div>{" "}
      {explaining && (
        <Dialog title={t("push.title")} onClose={() => setExplaining(false)}>
          <p>{t("push.uninstalled")}</p>
          <MyLink primary />
        </Dialog>
      )}
    </>
  );
}
