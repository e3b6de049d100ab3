import { signal } from "@preact/signals";
import { HarbourArt } from "../art/harbour";
import { useGame } from "../game";
import { movesOf, proposedMoves } from "./moves";
import { pieceIn } from "./Proposal";
import { berth, type Place, type Places, translate } from "./places";

/** The action of the place that has the pointer or the focus. */
export const pointedAt = signal<string | null>(null);

/** Wide enough for a harbour and both of its corners. */
const RING = 98;

/** The harbour that is being placed, as it would lie off the place in question. */
export function HarbourPreview({ places }: { places: Places }) {
  const game = useGame();
  const [proposed] = proposedMoves(game);
  const action = pointedAt.value;
  const move = proposed ?? (action && movesOf(game).find(({ pick }) => pick.action === action));
  if (!move || pieceIn(move) !== "harbour") return null;
  const link = move.pick.target ?? "";
  const good = String(game.view.ask?.params.good);
  const general = good === "any";
  const shore = places.get(link) as Place;
  const { scale, corners, ...at } = berth({ link, by: "building" }, places, game.view);
  return (
    <>
      <g transform={`${translate(at)} scale(${scale})`} data-preview={good}>
        <HarbourArt rate={general ? 3 : 2} good={general ? null : good} corners={corners} />
      </g>
      {proposed && (
        <circle class="preview-ring" cx={(shore.x + at.x) / 2} cy={(shore.y + at.y) / 2} r={RING} />
      )}
    </>
  );
}
