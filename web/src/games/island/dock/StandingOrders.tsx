import "./standing-orders.css";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { useGame } from "../game";

/** Answers that can be given before the question: no offers, and no special building. */
export function StandingOrders() {
  const { session, table, view, seat, orders } = useGame();
  if (!orders || table.status !== "playing") return null;
  const { refuse_offers, pass_building } = orders;
  const waiting = view.turn > 0 && view.active !== seat;
  const building = view.players.length > 4 && table.options.extra_turn !== "paired";
  return (
    <div class="standing-orders">
      {waiting && table.options.player_trades !== false && (
        <Button
          aria-pressed={refuse_offers}
          title={t("orders.refuse_offers.help")}
          onClick={() => session.send({ type: "set_orders", refuse_offers: !refuse_offers })}
        >
          {t("orders.refuse_offers")}
        </Button>
      )}
      {waiting && building && (
        <Button
          aria-pressed={pass_building}
          title={t("orders.pass_building.help")}
          onClick={() => session.send({ type: "set_orders", pass_building: !pass_building })}
        >
          {t("orders.pass_building")}
        </Button>
      )}
    </div>
  );
}
