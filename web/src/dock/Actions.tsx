import "./actions.css";
import { Emblem } from "../art";
import { isInKit } from "../kit/Kit";
import { needsPick } from "../table/choices";
import { useGame } from "../table/game";
import { t } from "../text";
import { NO_DRAFT, whyNoTrade } from "../trade/draft";
import { Button } from "../ui/Button";
import { Action } from "./Action";

/** The rest keep the server's order. */
const ORDER: Record<string, number> = { road: -3, ship: -2, move_ship: -1, end: 1 };

function TradeAction() {
  const { choices, intent, intend } = useGame();
  const trading = intent?.kind === "trade";
  return (
    <Button
      class="action"
      data-choice="trade"
      aria-keyshortcuts="T"
      aria-pressed={trading}
      closed={whyNoTrade(choices)}
      onClick={() => intend(trading ? null : { kind: "trade", draft: NO_DRAFT })}
    >
      <Emblem name="trade" />
      <span>{t("trade.title")}</span>
    </Button>
  );
}

/** A button for every choice that has no home elsewhere: the dice, a card, an offer or the kit. */
export function Actions() {
  const { choices, decision, view, layout, table } = useGame();
  const elsewhere = ["roll", ...layout.wares, ...(view.me?.cards ?? []).map((c) => c.kind)];
  const listed = choices
    .filter((choice) => choice.widget === "button" || needsPick(choice))
    .filter((choice) => !elsewhere.includes(choice.key) && !decision.includes(choice))
    .filter((choice) => !isInKit(choice, view))
    .sort((a, b) => (ORDER[a.key] ?? 0) - (ORDER[b.key] ?? 0));
  return (
    <section class="actions" aria-label={t("dock.actions")} data-paused={table.status === "paused"}>
      <TradeAction />
      {listed.map((choice) => (
        <Action key={choice.key} choice={choice} />
      ))}
    </section>
  );
}
