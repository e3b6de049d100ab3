import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameInfo } from "../../protocol";
import { fetchCatalogue } from "../../shared/net/api";
import { t } from "../../shared/text";
import { Switch } from "../../shared/ui/Switch";
import { type TableContext, useTable } from "../context";
import { isSlow } from "./timers";

const ORDERS = ["leave_discards", "leave_choices", "skip_building"] as const;

/** Fetched once, since a phone shows the orders afresh in each turn. */
const games = signal<GameInfo[] | undefined>(undefined);

/** A table lists only the options that were chosen, and the default differs between games. */
export function useSpecialBuilding({ table }: TableContext) {
  const isLarge = table.seats.length > 4;
  useEffect(() => {
    if (!isLarge || games.value) return;
    fetchCatalogue().then(({ value }) => {
      games.value ??= value?.games;
    });
  }, [isLarge]);
  const game = games.value?.find(({ name }) => name === table.game);
  const usual = game?.options.find(({ name }) => name === "extra_turn")?.default;
  return isLarge && (table.options.extra_turn ?? usual) === "special-build";
}

/** Whether this game can ask such a thing of a player in another's turn. */
function canArise(game: TableContext, order: (typeof ORDERS)[number], building: boolean) {
  const { layout, view } = game;
  if (order === "leave_discards") return view.family !== "dice";
  if (layout.family !== "island" || view.family !== "island") return false;
  if (order === "skip_building") return building;
  const hasGold = Object.values(view.hexes).some(({ terrain }) => terrain === "gold");
  return hasGold || layout.scenarios.length > 0;
}

/** What a slow table may do for me, so that nobody waits. An order that is on always shows. */
export function LastingOrders() {
  const game = useTable();
  const { table, orders, session } = game;
  const building = useSpecialBuilding(game);
  const shown = ORDERS.filter(
    (x) => orders?.[x] || (isSlow(table.timer) && canArise(game, x, building)),
  );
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
