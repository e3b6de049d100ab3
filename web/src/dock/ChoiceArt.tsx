import { CardBack, Emblem, PieceIcon } from "../art";
import type { Choice } from "../protocol";
import { isOrder, pieceOf } from "../table/choices";
import { useGame } from "../table/game";
import { Icon } from "../ui/Icon";

export function ChoiceArt({ choice }: { choice: Choice }) {
  const { seat } = useGame();
  if (choice.key === "move_ship" || isOrder(choice)) return <Emblem name={choice.key} />;
  if (choice.key.startsWith("improve_"))
    return <Emblem name={choice.key.replace("improve", "track")} />;
  if (choice.widget === "board") return <PieceIcon kind={pieceOf(choice)} seat={seat} />;
  if (choice.key === "development_card") return <CardBack pile="development" />;
  return <Icon name={choice.key === "end" ? "end" : "dots"} />;
}
