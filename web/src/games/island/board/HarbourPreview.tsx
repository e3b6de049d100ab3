import { HarbourArt } from "../art/harbour";
import { useGame } from "../game";
import { berth, type Place, type Places, translate } from "./places";

/** The harbour that is being placed, as it would lie off this link, with the corners it serves. */
export function HarbourPreview({ link, places }: { link: string; places: Places }) {
  const { view } = useGame();
  const good = String(view.ask?.params.good);
  const general = good === "any";
  const from = places.get(link) as Place;
  const { x, y, scale, corners } = berth({ link, by: "building" }, places, view);
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true" data-preview={good}>
      <g transform={`${translate({ x: x - from.x, y: y - from.y })} scale(${scale})`}>
        <HarbourArt rate={general ? 3 : 2} good={general ? null : good} corners={corners} />
      </g>
    </svg>
  );
}
