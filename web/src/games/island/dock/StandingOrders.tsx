import "./standing-orders.css";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { useSpecialBuilding } from "../../../table/people/LastingOrders";
import { isSlow } from "../../../table/people/timers";
import { useGame } from "../game";

const LABELS = {
  refuse_offers: "orders.refuse_offers",
  pass_building: "orders.pass_building",
  leave_discards: "leave.leave_discards",
} as const;

function Order({ name }: { name: keyof typeof LABELS }) {
  const { session, orders } = useGame();
  const given = Boolean(orders?.[name]);
  return (
    <Button
      aria-pressed={given}
      title={t(`${LABELS[name]}.help`)}
      onClick={() => session.send({ type: "set_orders", [name]: !given })}
    >
      {t(LABELS[name])}
    </Button>
  );
}

/** Answers that can be given before the question: to offers, discards and special building. */
export function StandingOrders() {
  const game = useGame();
  const { table, view, seat, orders } = game;
  const hasSpecialBuilding = useSpecialBuilding(game);
  if (!orders || table.status !== "playing") return null;
  const waiting = view.turn > 0 && view.active !== seat;
  // At a slow table an offer holds nobody up, but a discard does.
  const slow = isSlow(table.timer);
  const refusing = table.options.player_trades !== false && (!slow || orders.refuse_offers);
  const building = hasSpecialBuilding && !orders.skip_building;
  return (
    <div class="standing-orders">
      {waiting && refusing && <Order name="refuse_offers" />}
      {waiting && slow && <Order name="leave_discards" />}
      {waiting && building && <Order name="pass_building" />}
    </div>
  );
}
