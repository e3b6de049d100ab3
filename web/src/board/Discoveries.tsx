import { FogLifting } from "../art";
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

/** Outlines the hex that is about to get a number token from home. */
export function WaitingHex({ places }: { places: Places }) {
  const { view, layout } = useGame();
  if (view.ask?.key !== "move_number") return null;
  const hex = layout.hexes.find(({ id }) => id === view.ask?.params.at);
  const corners = hex?.sites.map((site) => `${places.get(site)?.x},${places.get(site)?.y}`);
  return <polygon class="waiting-hex" points={corners?.join(" ")} />;
}
