import "./standing-orders.css";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { useGame } from "../game";

function Order({ name }: { name: "refuse_offers" | "pass_building" }) {
  const { session, orders } = useGame();
  const given = Boolean(orders?.[name]);
  return (
    <Button
      aria-pressed={given}
      title={t(`orders.${name}.help`)}
      onClick={() => session.send({ type: "set_orders", [name]: !given })}
    >
      {t(`orders.${name}`)}
    </Button>
  );
}

/** Answers that can be given before the question: no offers, and no special building. */
export function StandingOrders() {
  const { table, view, seat, orders } = useGame();
  if (!orders || table.status !== "playing") return null;
  const waiting = view.turn > 0 && view.active !== seat;
  const building = view.players.length > 4 && table.options.extra_turn !== "paired";
  return (
    <div class="standing-orders">
      {waiting && table.options.player_trades !== false && <Order name="refuse_offers" />}
      {waiting && building && <Order name="pass_building" />}
    </div>
  );
}
