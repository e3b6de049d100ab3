/** What the checker and a playtest say about places. */
import { hexagon, oval } from "../../shared/art/draw";
import { useEditor } from "../context";
import { byPoint } from "../model/data";
import { translate } from "./Land";

/** A corner that adds this much to the chance of winning is drawn at its hottest. */
const HOTTEST = 0.2;

export function Highlights() {
  const { design, heat, pointed } = useEditor();
  const hexes = byPoint(design.draft.hexes);
  const { report, points = {} } = design.written.value ?? {};
  const blamed = new Set(report?.details?.flatMap(({ places }) => places));
  const ring = (point: string, kind: string, name?: string) => (
    <g key={`${kind} ${point}`} class={kind} transform={translate(point)} data-at={point}>
      <path d={hexes.has(point) ? hexagon(86) : oval(0, 0, 40)} />
      {name && <text y={hexes.has(point) ? -42 : -48}>{name}</text>}
    </g>
  );
  return (
    <g>
      {Object.entries(heat.value).map(([point, gain]) => {
        const warmth = Math.min(1, gain / HOTTEST);
        return (
          <circle
            key={point}
            class="heat"
            transform={translate(point)}
            r={12 + 30 * warmth}
            opacity={0.35 + 0.55 * warmth}
          />
        );
      })}
      {pointed.value.map((point) => ring(point, "pointed"))}
      {[...blamed].map(
        (name) => points[name] && ring(points[name], "faulty", blamed.size < 12 ? name : ""),
      )}
    </g>
  );
}
