import "./canvas.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { MapDraft } from "../../protocol";
import { t } from "../../shared/text";
import { IconButton } from "../../shared/ui/Icon";
import { compact } from "../../shared/ui/screen";
import { useEditor } from "../context";
import { finished, isDragged, touched } from "../model/brushes";
import { parityOf, type Spot, UNIT } from "../model/points";
import { Highlights } from "./Highlights";
import { Land } from "./Land";
import { Things } from "./Things";
import { useView } from "./useView";

const ZOOM_STEP = 1.4;
/** A quick stroke is filled in at steps of this length, so that it skips no hex. */
const STEP = 60;
/** How far the empty grid goes on. A map has at most 100 rows. */
const REACH = 15000;
const WIDTH = 4 * UNIT.x;
const OUTLINES = `M0 100L${WIDTH / 2} 50L${WIDTH} 100V200L${WIDTH / 2} 250L0 200ZM${WIDTH / 2} 0V50M${WIDTH / 2} 250V300`;

interface Stroke {
  pointer: number;
  before: MapDraft;
  draft: MapDraft;
  last: Spot;
}

/** The board. One finger paints, and a second one takes that back and moves the view. */
export function Canvas({ children }: { children: ComponentChildren }) {
  const { design, brush, sample } = useEditor();
  const stroke = useRef<Stroke | null>(null);
  const [painted, setPainted] = useState<MapDraft | null>(null);
  const dealt = sample.value?.of === design.draft ? sample.value.dealt : null;
  const shown = painted ?? dealt ?? design.draft;
  const isMoving = brush.value.tool === "move" || dealt !== null;
  const { surface, lens, fit, zoomBy } = useView(shown.hexes, isMoving);
  const parity = parityOf(design.draft.hexes);

  function spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { left, top } = (surface.current as SVGSVGElement).getBoundingClientRect();
    const [x, y] = lens.invert([clientX - left, clientY - top]);
    const within = (value: number) => Math.max(-REACH, Math.min(REACH, value));
    return { x: within(x), y: within(y) };
  }

  function paintTo(own: Stroke, spot: Spot) {
    const { x, y } = own.last;
    const steps = Math.max(1, Math.ceil(Math.hypot(spot.x - x, spot.y - y) / STEP));
    for (let step = 1; step <= steps; step++) {
      const between = {
        x: x + ((spot.x - x) * step) / steps,
        y: y + ((spot.y - y) * step) / steps,
      };
      own.draft = touched(own.draft, brush.value, between, parity);
    }
    own.last = spot;
    setPainted(own.draft);
  }

  function drop() {
    stroke.current = null;
    setPainted(null);
  }

  function begin(event: PointerEvent) {
    if (!event.isPrimary || event.button > 0 || isMoving) return drop();
    surface.current?.setPointerCapture(event.pointerId);
    const { draft } = design;
    stroke.current = { pointer: event.pointerId, before: draft, draft, last: spotOf(event) };
    paintTo(stroke.current, spotOf(event));
  }

  function drag(event: PointerEvent) {
    const own = stroke.current;
    if (own?.pointer === event.pointerId && isDragged(brush.value)) paintTo(own, spotOf(event));
  }

  function end() {
    const own = stroke.current;
    drop();
    if (own && own.draft !== own.before) design.change(finished(own.before, own.draft));
  }

  const board = useMemo(
    () => [<Land key="land" draft={shown} />, <Things key="things" draft={shown} />],
    [shown],
  );
  return (
    <div class="canvas" data-moving={isMoving}>
      <svg
        ref={surface}
        class="board-layer"
        role="img"
        aria-label={t("editor.board", { count: shown.hexes.length })}
        onPointerDown={begin}
        onPointerMove={drag}
        onPointerUp={end}
        onPointerCancel={drop}
        onContextMenu={(event) => event.preventDefault()}
      >
        <pattern
          id="empty-hexes"
          x={parity * 2 * UNIT.x}
          width={WIDTH}
          height="300"
          patternUnits="userSpaceOnUse"
        >
          <path d={OUTLINES} />
        </pattern>
        <g class="sheet-of-hexes" transform={lens.toString()}>
          {!dealt && (
            <rect
              x={-REACH}
              y={-REACH}
              width={2 * REACH}
              height={2 * REACH}
              fill="url(#empty-hexes)"
            />
          )}
          {board}
          {!dealt && <Highlights />}
        </g>
      </svg>
      <div class="canvas-view">
        {!compact.value && (
          <IconButton icon="plus" label={t("board.zoom_in")} onClick={() => zoomBy(ZOOM_STEP)} />
        )}
        <IconButton
          icon="minus"
          label={t("board.zoom_out")}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="fit" label={t("board.fit")} onClick={fit} />
      </div>
      {children}
    </div>
  );
}
