import "./actions.css";
import type { Choice } from "../../../protocol";
import { Emblem } from "../../../shared/art";
import { about } from "../../../shared/rules";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { needsPick } from "../choices";
import { type Game, useGame } from "../game";
import { firstOf, lookUp } from "../slots";
import { NO_DRAFT, whyNoTrade } from "../trade/draft";
import { Action } from "./Action";

/** The rest keep the server's order. */
const ORDER: Record<string, number> = { road: -3, end: 1 };

/** More buttons than this, beside the one for trade, must move closer together. */
const USUAL = 5;
const orderOf = ({ key }: Choice) => ORDER[key] ?? lookUp("actionOrder", key) ?? 0;

export function TradeAction() {
  const { choices, intent, intend } = useGame();
  const trading = intent?.kind === "trade";
  return (
    <Button
      class="action"
      data-choice="trade"
      aria-keyshortcuts="T"
      aria-pressed={trading}
      closed={whyNoTrade(choices)}
      rule={about("help.trade")}
      onClick={() => intend(trading ? null : { kind: "trade", draft: NO_DRAFT })}
    >
      <Emblem name="trade" />
      <span>{t("trade.title")}</span>
    </Button>
  );
}

/** The choices that have no home elsewhere: on the dice, a card, an offer or the bar. */
export function actionsOf({ choices, decision, view, layout }: Game) {
  const elsewhere = ["roll", ...layout.wares, ...(view.me?.cards ?? []).map((c) => c.kind)];
  return choices
    .filter((choice) => choice.widget === "button" || needsPick(choice))
    .filter((choice) => !elsewhere.includes(choice.key) && !decision.includes(choice))
    .filter((choice) => !firstOf(layout, ({ bar }) => bar?.offers(choice, view)))
    .sort((a, b) => orderOf(a) - orderOf(b));
}

export function Actions() {
  const game = useGame();
  const listed = actionsOf(game);
  return (
    <section
      class="actions"
      aria-label={t("dock.actions")}
      data-many={listed.length > USUAL}
      data-paused={game.table.status === "paused"}
    >
      <TradeAction />
      {listed.map((choice) => (
        <Action key={choice.key} choice={choice} />
      ))}
    </section>
  );
}
