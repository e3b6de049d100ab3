import { FogLifting } from "../art";
import { pickedDice } from "../knights/DicePicker";
import { useGame } from "../table/game";
import { type Place, type Places, translate } from "./places";

/** The fog parts over each hex that is turned up while we watch. */
export function LiftingFog({ places }: { places: Places }) {
  const { events, liveFrom, layout } = useGame();
  return events
    .slice(liveFrom)
    .filter(({ kind }) => kind === "discovered")
    .map(({ at }) => (
      <g key={at} transform={translate(places.get(String(at)) as Place)}>
        <FogLifting variant={layout.hexes.findIndex(({ id }) => id === at)} />
      </g>
    ));
}

/** Outlines the hexes that a decision is about: one awaiting a number, or those the dice would pay. */
export function WaitingHex({ places }: { places: Places }) {
  const { view, layout, picking, intent } = useGame();
  const { red, yellow } = pickedDice(intent);
  const awaited = ["move_number", "swap_number"].includes(view.ask?.key ?? "");
  const corner = (site: string) => `${places.get(site)?.x},${places.get(site)?.y}`;
  return layout.hexes
    .filter(({ id }) =>
      picking?.widget === "dice"
        ? view.hexes[id]?.number === red + yellow
        : awaited && id === view.ask?.params.at,
    )
    .map(({ id, sites }) => (
      <polygon key={id} class="waiting-hex" points={sites.map(corner).join(" ")} />
    ));
}
