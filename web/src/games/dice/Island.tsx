import "./island.css";
import { useMemo } from "preact/hooks";
import type { DiceLayout } from "../../protocol";
import { PieceArt, resourceDieArt } from "../../shared/art";
import { spread } from "../../shared/cards";
import { cardsText, t } from "../../shared/text";
import { seatStyle } from "../../shared/ui/Seat";
import { LAKE, PRINTED, sheetShore, sheetTerrain } from "./art/sheet";
import { PIECES, useDiceGame } from "./game";
import { jokersOf, moveTo, placesOf, roadAt } from "./places";
import { Joker, Site } from "./Spots";

const ground = ({ hexes }: DiceLayout, scenic: boolean) => [
  sheetShore([...hexes, { x: 0, y: 0 }]),
  LAKE,
  hexes.map((hex) => <g transform={moveTo(hex)}>{sheetTerrain(hex.terrain, scenic)}</g>),
];

/** The price list, one piece in each corner of the sea. */
function PriceList({ layout: { costs } }: { layout: DiceLayout }) {
  const prices = PIECES.map((kind, n) => {
    const faces = spread(costs[kind] ?? {});
    const [side, top] = [n % 2 ? 1 : -1, n < 2];
    const left = side < 0 ? -272 : 272 - 33 * (faces.length - 1);
    const label = t("dice_game.takes", {
      piece: t(`piece.${kind}`),
      cost: cardsText(costs[kind] ?? {}),
    });
    return (
      <g key={kind} class="sheet-cost">
        <title>{label}</title>
        <text x={side * 287} y={top ? -259 : 234} text-anchor={side < 0 ? "start" : "end"}>
          {t(`dice_game.cost.${kind}`)}
        </text>
        {faces.map((face, at) => (
          <g key={at} transform={`translate(${left + 33 * at} ${top ? -234 : 259}) scale(.33)`}>
            {resourceDieArt(face)}
          </g>
        ))}
      </g>
    );
  });
  return <>{prices}</>;
}

export function Island({ seat }: { seat: number }) {
  const { layout, seat: me, over } = useDiceGame();
  const own = seat === me && !over;
  const backdrop = useMemo(() => ground(layout, true), [layout]);
  const start = roadAt(layout.start);
  return (
    <svg
      class="sheet-island"
      viewBox="-296 -284 592 568"
      aria-label={t("board.label")}
      style={seatStyle(seat)}
    >
      {backdrop}
      <PriceList layout={layout} />
      <g key={seat}>
        <g transform={moveTo(start)}>
          <PieceArt kind="road" seat={seat} angle={start.angle} />
        </g>
        {placesOf(layout).map((place) => (
          <Site key={place.id} place={place} seat={seat} own={own} />
        ))}
        {jokersOf(layout).map((joker) => (
          <Joker key={joker.id} joker={joker} seat={seat} own={own} />
        ))}
      </g>
    </svg>
  );
}

/** A sheet at a glance: only what is built. */
export function SmallIsland({ seat }: { seat: number }) {
  const { layout, view } = useDiceGame();
  const backdrop = useMemo(() => ground(layout, false), [layout]);
  const built = placesOf(layout).filter(({ id }) => view.players[seat]?.built.includes(id));
  return (
    <svg
      class="small-island"
      viewBox="-290 -290 580 580"
      aria-hidden="true"
      style={seatStyle(seat)}
    >
      {backdrop}
      {[{ ...roadAt(layout.start), id: "", kind: "road" }, ...built].map((place) => (
        <path
          key={place.id}
          class="filled"
          d={PRINTED[place.kind]}
          transform={`${moveTo(place)} rotate(${place.angle}) scale(1.5 ${place.kind === "road" ? 2 : 1.5})`}
        />
      ))}
    </svg>
  );
}
