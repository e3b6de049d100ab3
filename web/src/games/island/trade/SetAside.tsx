import "./set-aside.css";
import { useState } from "preact/hooks";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { Icon } from "../../../shared/ui/Icon";
import { useGame } from "../game";

// On a phone, offers take the place of the actions. They must not hold up the player on turn.

/** Whether the open offers are set aside. A new offer or a new answer brings them back. */
export function useOffersAside() {
  const { offers } = useGame().view;
  const now = JSON.stringify(offers.map(({ id, answers }) => [id, answers]));
  const [asideAt, setAsideAt] = useState<string | null>(null);
  return [asideAt === now, (aside: boolean) => setAsideAt(aside ? now : null)] as const;
}

export function SetOffersAside({ onClick }: { onClick(): void }) {
  const { view, seat } = useGame();
  if (view.active !== seat) return null;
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
