import { DevelopmentCard, ProgressCard } from "../art";
import { useGame } from "../table/game";
import { hasKnights } from "../table/worded";

/** Road Building is in both kinds of deck, so the game decides which face a card has. */
export function CardArt({ kind }: { kind: string }) {
  const Art = hasKnights(useGame().layout) ? ProgressCard : DevelopmentCard;
  return <Art kind={kind} />;
}
