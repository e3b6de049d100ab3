import type { MapReport } from "../protocol";
import { go } from "../shared/router";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { notify } from "../shared/ui/Notice";
import { Dialog } from "../shared/ui/Panel";
import { refusalText } from "./faults";
import { openTable, PlayWithFriends } from "./PlayWithFriends";

/** The ways to play a map that has just been made the game of the next table. */
export function PlayMap({ map, onClose }: { map: MapReport; onClose(): void }) {
  async function playBots() {
    const refusal = await openTable({ bot: "normal" });
    if (!refusal) return;
    onClose();
    notify(refusalText(refusal));
  }
  function choose() {
    onClose();
    go("/");
  }
  return (
    <Dialog title={<bdi>{map.name || t("map.unnamed")}</bdi>} onClose={onClose}>
      <PlayWithFriends />
      <Button onClick={playBots}>{t("map.play_bots")}</Button>
      <Button onClick={choose}>{t("map.play_otherwise")}</Button>
    </Dialog>
  );
}
