import "./proposal.css";
import { PieceIcon } from "../../../shared/art";
import { t } from "../../../shared/text";
import { Goods } from "../../../shared/ui/Goods";
import { pieceOf } from "../choices";
import { ChoiceArt } from "../dock/ChoiceArt";
import { useGame } from "../game";
import { isOrder } from "../orders";
import { Earns } from "./Legend";
import { type Move, propose } from "./moves";
import { markName } from "./places";

export const pieceIn = ({ choice, pick }: Move) => pieceOf(choice, pick);

export const labelOf = (move: Move) =>
  t(`choice.${pieceIn(move) === pieceOf(move.choice) ? move.choice.key : pieceIn(move)}`);

export const badgesOf = ({ pick }: Move) =>
  pick.earns?.map((kind) => <Earns key={kind} kind={kind} />);

/** A button for each piece that could go on the place, or each order for the piece there. */
export function Proposal({
  moves,
  position,
}: {
  moves: Move[];
  position?: Record<string, string>;
}) {
  const game = useGame();
  const { seat, layout, picking, act, intend } = game;
  const orders = moves.some(({ choice }) => isOrder(choice));
  const several = orders || moves.length > 1;
  function wordsFor(move: Move) {
    if (several) return labelOf(move);
    const label = picking
      ? t("board.confirm")
      : t("board.build", { piece: t(`piece.${pieceIn(move)}`) });
    const value = markName(layout, move.pick.target);
    return value ? t("ui.labelled", { label, value }) : label;
  }
  return (
    <div class="proposals" data-orders={orders} style={{ ...position, "--count": moves.length }}>
      {moves.map((move) => (
        <button
          key={move.pick.action}
          type="button"
          class="button primary proposal"
          data-choice={`here-${move.choice.key}`}
          data-place={move.pick.target}
          onClick={() => (move.pick.then ? intend(propose(game, move)) : act(...move.actions))}
        >
          {orders ? (
            <ChoiceArt choice={move.choice} />
          ) : (
            several && <PieceIcon kind={pieceIn(move)} seat={seat} />
          )}
          {wordsFor(move)}
          {(move.pick.give ?? move.choice.cost) && (
            <Goods cards={move.pick.give ?? move.choice.cost ?? {}} />
          )}
          {(orders || !several) && badgesOf(move)}
        </button>
      ))}
    </div>
  );
}
