import { t } from "../../../shared/text";
import { Switch } from "../../../shared/ui/Switch";
import { type Game, useGame } from "../game";

/** Starts or stops declining all of one player's offers. */
export function refuseFrom({ orders, session }: Game, seat: number, on: boolean) {
  const others = (orders?.refuse_from ?? []).filter((each) => each !== seat);
  return session.send({ type: "set_orders", refuse_from: on ? [...others, seat] : others });
}

export const isRefused = ({ orders }: Game, seat: number) =>
  Boolean(orders?.refuse_from.includes(seat));

export function RefusalSwitch({ seat }: { seat: number }) {
  const game = useGame();
  const { orders, table } = game;
  if (
    !orders ||
    seat === game.seat ||
    table.status !== "playing" ||
    table.options.player_trades === false
  )
    return null;
  return (
    <Switch
      label={t("refuse.title", { name: game.nameOf(seat) })}
      on={isRefused(game, seat)}
      onChange={(on) => refuseFrom(game, seat, on)}
    />
  );
}
