import "./board.css";
import { useEffect, useMemo } from "preact/hooks";
import { useGame } from "../table/game";
import { t } from "../text";
import { useListener } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { useCamera } from "./camera";
import { Island } from "./Island";
import { Legend } from "./Legend";
import { Names } from "./Names";
import { Pieces } from "./Pieces";
import { berth, placesOf } from "./places";
import { RolledHexes } from "./RolledHexes";
import { Targets } from "./Targets";

const ZOOM_STEP = 1.4;

export function Board() {
  const { layout, view, picking, intent, intend } = useGame();
  const places = useMemo(() => placesOf(layout), [layout]);
  const berths = view.harbours.map((harbour) => berth(harbour, places));
  const { frame, lens, edges, closeIn, zoomBy, reset } = useCamera([...layout.sites, ...berths]);
  const lit = picking?.widget === "board" ? picking.picks.map(({ target }) => target).join() : "";
  useEffect(
    () => closeIn(lit.split(",").flatMap((id) => places.get(id) ?? [])),
    [closeIn, lit, places],
  );
  const named = layout.marks.length > 0;
  useListener(document, "click", ({ target }) => {
    if (intent?.kind === "build" && !(target as Element).closest("button")) intend(null);
  });
  return (
    <>
      <section
        ref={frame}
        class="board"
        data-named={named}
        aria-label={t("board.label")}
        style={{ "--unit": `${lens.k}px` }}
      >
        {/* Two layers, so that a moving piece does not repaint the scenery. */}
        <svg class="board-layer" aria-hidden="true">
          <g transform={lens.toString()}>
            <Island places={places} />
          </g>
        </svg>
        <svg class="board-layer" aria-hidden="true">
          <g transform={lens.toString()}>
            <RolledHexes places={places} />
            <Pieces places={places} />
            {named && lens.k > 0 && <Names places={places} scale={lens.k} {...edges} />}
          </g>
        </svg>
        <Targets places={places} lens={lens} />
      </section>
      <Legend />
      <div class="zoom" data-fine={named}>
        <IconButton icon="plus" label={t("board.zoom_in")} onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton
          icon="minus"
          label={t("board.zoom_out")}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="fit" label={t("board.fit")} onClick={reset} />
      </div>
    </>
  );
}
