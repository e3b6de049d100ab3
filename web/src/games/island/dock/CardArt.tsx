import { DevelopmentCard } from "../../../shared/art";
import { useGame } from "../game";
import { firstOf } from "../slots";

/** Road Building is in both kinds of deck, so the game decides which face a card has. */
export function CardArt({ kind }: { kind: string }) {
  const Art = firstOf(useGame().layout, ({ Card }) => Card) ?? DevelopmentCard;
  return <Art kind={kind} />;
}
