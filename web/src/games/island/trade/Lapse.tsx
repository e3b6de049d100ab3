import type { Offer } from "../../../protocol";
import { covers, holdings } from "../../../shared/cards";
import { t } from "../../../shared/text";

import { useAutoAnswer } from "../../../table/useAutoAnswer";
import { useGame } from "../game";
import { repliesTo } from "./Replies";

/** Long enough to read the offer and reach for "Counter". */
const GRACE_MS = { slow: 6000, normal: 4000, fast: 2500 };

/** A bot waits for my answer, so an offer that I cannot accept is soon declined for me. */
export function Lapse({ offer }: { offer: Offer }) {
  const game = useGame();
  const { view, table, intent, seat, prompt } = game;
  const [decline] = repliesTo(game, offer, "decline");
  const awaited = offer.answers[seat ?? -1] === "waiting" && table.seats[offer.maker]?.bot;
  // A counter-offer answers my own offer, and I may want to go on haggling.
  const idle = offer.counters === null && intent?.kind !== "trade";
  const hopeless = awaited && idle && !covers(holdings(view.me), offer.want);
  const wait = GRACE_MS[table.pace];
  if (!useAutoAnswer(hopeless ? decline?.action : undefined, wait)) return null;
  return (
    <small key={prompt?.id} class="lapse" style={{ "--wait": `${wait}ms` }}>
      {t("offer.lapsing")}
    </small>
  );
}
