import { t } from "../../../shared/text";
import { isOpen } from "../../../table/choices";
import { proposedMoves } from "../board/moves";
import { useGame } from "../game";
import { Action } from "./Action";
import { Actions, actionsOf, TradeAction } from "./Actions";
import { Dice, mayRoll } from "./Dice";
import { Confirming } from "./Placing";
import { StandingOrders } from "./StandingOrders";

/** A phone's one row of buttons. It holds only what this part of the turn is for. */
export function ActionRow() {
  const game = useGame();
  const { view, seat, table } = game;
  if (proposedMoves(game).length > 0) return <Confirming />;
  if (view.turn === 0 || table.status === "paused") return null;
  const open = actionsOf(game).filter(isOpen);
  const rolling = mayRoll(game);
  if (!rolling && (view.active === seat || open.length > 0)) return <Actions />;
  return (
    <section class="actions" aria-label={t("dock.actions")} data-rolling={rolling}>
      {rolling ? <Dice /> : <TradeAction />}
      {rolling ? open.map((each) => <Action key={each.key} choice={each} />) : <StandingOrders />}
    </section>
  );
}
