import "./board.css";
import { pointer } from "d3-selection";
import { useEffect, useMemo } from "preact/hooks";
import { explainAt } from "../learning/explain";
import { useGame } from "../table/game";
import { t } from "../text";
import { useListener } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { notify } from "../ui/Notice";
import { useCamera } from "./camera";
import { LiftingFog, WaitingHex } from "./Discoveries";
import { Blocked, Dragons } from "./Dragons";
import { Island } from "./Island";
import { Legend } from "./Legend";
import { movesOf } from "./moves";
import { Names } from "./Names";
import { Narration } from "./Narration";
import { Pieces } from "./Pieces";
import { berth, placesOf } from "./places";
import { RolledHexes } from "./RolledHexes";
import { Targets } from "./Targets";

const ZOOM_STEP = 1.4;

export function Board() {
  const game = useGame();
  const { layout, view, picking, intent, intend } = game;
  const places = useMemo(() => placesOf(layout), [layout]);
  const berths = view.harbours.map((harbour) => berth(harbour, places, view.hexes));
  const offshore = layout.rules.pirate
    ? layout.frame.flatMap(({ id }) => places.get(id) ?? [])
    : [];
  const { frame, size, lens, edges, cramped, vast, wide, closeIn, zoomBy, reset } = useCamera([
    ...layout.sites,
    ...berths,
    ...offshore,
  ]);
  const targets = movesOf(game).map(({ pick }) => pick.target);
  const mine = view.pieces.filter(({ seat }) => vast && seat !== null && seat === view.seat);
  const sought =
    picking?.widget === "board" ? [...targets, view.ask?.params.at] : mine.map(({ at }) => at);
  const lit = sought.join();
  useEffect(
    () => closeIn(lit.split(",").flatMap((id) => places.get(id) ?? [])),
    [closeIn, lit, places],
  );
  const named = layout.marks.length > 0;
  useListener(document, "click", (event) => {
    const { target } = event;
    const begun = intent?.kind === "build" || (intent?.kind === "choose" && intent.first);
    if ((target as Element).closest("button")) return;
    if (begun) return intend(null);
    if (!frame.current?.contains(target as Element)) return;
    const [x, y] = lens.invert(pointer(event, frame.current));
    const explanation = explainAt(game, places, { x, y });
    if (explanation) notify(explanation);
  });
  return (
    <>
      <section
        ref={frame}
        class="board"
        data-named={named}
        data-wide={wide}
        data-between-towns={
          Boolean(picking) && targets.some((id) => places.get(id ?? "")?.shape !== "site")
        }
        aria-label={t("board.label")}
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
            <WaitingHex places={places} />
            {view.dragons && <Dragons dragons={view.dragons} places={places} />}
            <LiftingFog places={places} />
            <Pieces places={places} />
            {view.dragons && <Blocked dragons={view.dragons} places={places} />}
            {named && lens.k > 0 && <Names places={places} scale={lens.k} {...edges} />}
          </g>
        </svg>
        <Narration places={places} />
        <Targets places={places} lens={lens} size={size} />
      </section>
      <Legend />
      <div class="zoom" data-fine={named || cramped}>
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
