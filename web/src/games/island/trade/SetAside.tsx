import "./set-aside.css";
import { useState } from "preact/hooks";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { Icon } from "../../../shared/ui/Icon";
import { isSlow } from "../../../table/people/timers";
import { type Game, useGame } from "../game";

// On a phone, offers take the place of the actions. They must not hold up the player on turn.

/** Whether the player has called up the open offers or set them aside, until anything changes. */
export function useOffersShown() {
  const game = useGame();
  const { view, table, seat, intent } = game;
  // At a slow table an answer may be hours away, so the turn's own buttons stay in front.
  const playsOn = isSlow(table.timer) && view.active === seat && !awaitsMe(game);
  const now = JSON.stringify([view.offers.map(({ id, answers }) => [id, answers]), intent]);
  const [said, say] = useState<{ at: string; shown: boolean } | null>(null);
  return [
    said?.at === now ? said.shown : playsOn ? false : undefined,
    (shown: boolean) => say({ at: now, shown }),
  ] as const;
}

/** Whether an offer waits for me, other than the one that I am countering. */
export const awaitsMe = ({ view, seat, intent }: Game) =>
  view.offers.some(
    ({ id, maker, answers }) =>
      !(intent?.kind === "trade" && intent.counters === id) &&
      (maker === seat ? answers.includes("accepted") : answers[seat ?? -1] === "waiting"),
  );

export function SetOffersAside({ onClick }: { onClick(): void }) {
  const { view, seat, intent } = useGame();
  if (view.active !== seat && !intent) return null;
  return (
    <Button class="icon-button set-aside" aria-label={t("offer.set_aside")} onClick={onClick}>
      <Icon name="back" />
    </Button>
  );
}

export function BackToOffers({ onClick }: { onClick(): void }) {
  return (
    <Button class="button back-to-offers" onClick={onClick}>
      {t("offer.count", { count: useGame().view.offers.length })}
    </Button>
  );
}
