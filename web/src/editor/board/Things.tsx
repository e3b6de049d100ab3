/** All that stands on the land: harbours, marks, figures, and the places that rules name. */
import type { ComponentChild } from "preact";
import { HarbourArt } from "../../games/island/art/harbour";
import type { MapDraft, MapHex, SettingInfo } from "../../protocol";
import { PieceArt } from "../../shared/art";
import { at } from "../../shared/art/draw";
import { useEditor } from "../context";
import { listOf, pointsIn, tableOf, wordOf } from "../model/data";
import { drawnAt, isPoint, placesAround, pointOf } from "../model/points";
import { HARBOURS } from "../model/supply";
import { Disc, hasPiece, Mark, shuffleSign } from "./art";
import { translate } from "./Land";

/** How far out a harbour lies, as a share of the way from its hex's middle to its side. */
const OFFSHORE = 0.75;
const RULE_COLOURS = ["#6b2fa0", "#14757e", "#b5342a", "#35814a", "#9a6410"];

const put = (point: string, what: string, art: ComponentChild) => (
  <g key={`${what} ${point}`} transform={translate(point)} data-thing={what}>
    {art}
  </g>
);

function harbour(point: string, kind: string, land?: MapHex) {
  const [side, centre] = [drawnAt(point), drawnAt(land ? pointOf(land) : point)];
  const [x, y] = [side.x - centre.x, side.y - centre.y];
  const corners = [-1, 1].map((way) => ({
    x: (way * y) / Math.sqrt(3) - x * OFFSHORE,
    y: (-way * x) / Math.sqrt(3) - y * OFFSHORE,
  }));
  const good = HARBOURS.indexOf(kind) > 0 ? kind : null;
  const art = [
    <HarbourArt key="art" rate={good ? 2 : 3} good={good} corners={land ? corners : []} />,
    !HARBOURS.includes(kind) && shuffleSign(1, -8),
  ];
  return put(point, "harbour", at(x * OFFSHORE, y * OFFSHORE, 1, art));
}

/** Each place of a rule, with its number in the list, its own number, or its piece. */
function ofRule({ name, control }: SettingInfo, value: unknown, colour: string) {
  const disc = (point: string, text: unknown, aside = 0) =>
    put(point, name, at(0, aside, 1, <Disc text={String(text)} colour={colour} />));
  if (control === "numbered") {
    return Object.entries(tableOf(value)).map(
      ([point, number]) => isPoint(point) && disc(point, number),
    );
  }
  if (control === "places") return pointsIn(value).map((point, index) => disc(point, index + 1));
  return listOf(value).flatMap((group, seat) =>
    control === "groups"
      ? pointsIn(group).map((point) => disc(point, seat + 1, -56))
      : Object.entries(tableOf(group)).map(
          ([kind, point]) =>
            isPoint(point) &&
            (hasPiece(kind)
              ? put(point, kind, <PieceArt kind={kind} seat={seat} />)
              : disc(point, seat + 1)),
        ),
  );
}

export function Things({ draft: { hexes, data } }: { draft: MapDraft }) {
  const { parts } = useEditor();
  const dry = hexes.filter(({ terrain }) => terrain !== "sea");
  const ashore = new Map(
    dry.flatMap((hex) => placesAround(hex, "link").map((side) => [side, hex])),
  );
  const rules = parts.settings.filter(
    ({ name, places }) => places.length > 0 && tableOf(data.rules)[name],
  );
  return (
    <g>
      {Object.entries(tableOf(data.harbours)).map(
        ([point, kind]) => isPoint(point) && harbour(point, wordOf(kind), ashore.get(point)),
      )}
      {parts.marks.map((mark) =>
        pointsIn(tableOf(data.marks)[mark.kind]).map((point) =>
          put(point, mark.kind, at(0, 0, 1.2, <Mark {...mark} />)),
        ),
      )}
      {rules.map((rule, index) =>
        ofRule(
          rule,
          tableOf(data.rules)[rule.name],
          RULE_COLOURS[index % RULE_COLOURS.length] as string,
        ),
      )}
      {pointsIn(data.borders).map((point) =>
        put(point, "border", at(0, -56, 1, <Disc text="|" />)),
      )}
      {["robber", "pirate"].map((kind) =>
        pointsIn(data[kind]).map((point) =>
          put(
            point,
            kind,
            at(kind === "robber" ? -52 : 0, 0, 1.1, <PieceArt kind={kind} seat={null} />),
          ),
        ),
      )}
    </g>
  );
}
