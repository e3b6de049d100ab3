import { t } from "../../shared/text";
import { Switch } from "../../shared/ui/Switch";
import { type TableContext, useTable } from "../context";
import { isSlow } from "./timers";

const ORDERS = ["leave_discards", "leave_choices", "skip_building"] as const;

export const hasSpecialBuilding = ({ table }: TableContext) =>
  table.seats.length > 4 && table.options.extra_turn !== "paired";

/** Whether this game can ask such a thing of a player in another's turn. */
function canArise(game: TableContext, order: (typeof ORDERS)[number]) {
  const { layout, view } = game;
  if (order === "leave_discards") return view.family !== "dice";
  if (layout.family !== "island" || view.family !== "island") return false;
  if (order === "skip_building") return hasSpecialBuilding(game);
  const hasGold = Object.values(view.hexes).some(({ terrain }) => terrain === "gold");
  return hasGold || layout.scenarios.length > 0;
}

/** What a slow table may do for me, so that nobody waits. An order that is on always shows. */
export function LastingOrders() {
  const game = useTable();
  const { table, orders, session } = game;
  const shown = ORDERS.filter((x) => orders?.[x] || (isSlow(table.timer) && canArise(game, x)));
  if (!orders || shown.length === 0) return null;
  return (
    <fieldset class="lasting-orders">
      <legend>{t("leave.title")}</legend>
      {shown.map((order) => (
        <Switch
          key={order}
          label={t(`leave.${order}`)}
          help={t(`leave.${order}.help`)}
          on={orders[order]}
          onChange={(on) => session.send({ type: "set_orders", [order]: on })}
        />
      ))}
    </fieldset>
  );
}
