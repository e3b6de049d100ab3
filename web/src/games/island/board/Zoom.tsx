import { t } from "../../../shared/text";
import { IconButton } from "../../../shared/ui/Icon";
import { showAll, zoomBy, zoomed } from "./camera";

const STEP = 1.4;

export function ZoomButtons() {
  return (
    <div class="zoom">
      <IconButton icon="plus" label={t("board.zoom_in")} onClick={() => zoomBy(STEP)} />
      <IconButton icon="minus" label={t("board.zoom_out")} onClick={() => zoomBy(1 / STEP)} />
      <IconButton icon="fit" label={t("board.fit")} onClick={showAll} />
    </div>
  );
}

/** Fingers pinch, so one button does: the way back, or `always` a way in as well. */
export function ZoomToggle({ always }: { always: boolean }) {
  if (zoomed.value) return <IconButton icon="fit" label={t("board.fit")} onClick={showAll} />;
  if (!always) return null;
  return <IconButton icon="zoom" label={t("board.zoom_in")} onClick={() => zoomBy(STEP * STEP)} />;
}
