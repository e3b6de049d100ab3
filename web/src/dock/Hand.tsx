import "./hand.css";
import type { ComponentChild } from "preact";
import { GoodCard, TreasureFace } from "../art";
import { add, countOf, holdings } from "../cards";
import { goodText } from "../learning/explain";
import type { Secrets } from "../protocol";
import { isOpen } from "../table/choices";
import { useGame } from "../table/game";
import { cardsText, countText, t } from "../text";
import { NO_DRAFT, shift, whyNoTrade } from "../trade/draft";
import { notify } from "../ui/Notice";
import { CardArt } from "./CardArt";
import { hasTwoSteps, mayPick, pickedCards } from "./picks";

const MOST_FANNED = 4;

function Fan({ count, card }: { count: number; card(): ComponentChild }) {
  const drawn = Math.min(Math.max(count, 1), MOST_FANNED);
  return (
    <>
      {[...Array(drawn).keys()].reverse().map((depth) => (
        <span key={depth} class="fanned" style={{ "--depth": depth }}>
          {card()}
        </span>
      ))}
      {count > 0 && <b class="badge">{count}</b>}
    </>
  );
}

export function Hand({ me }: { me: Secrets }) {
  const { layout, choices, picking, intent, intend } = useGame();
  const kept = me.treasures?.kept.length ?? 0;

  /** A card I hold is put forward; an empty place asks for one. */
  function tap(good: string) {
    if (picking?.widget === "cards") {
      const cards = pickedCards(intent);
      if (mayPick(picking, cards, good)) {
        intend({ kind: "choose", key: picking.key, cards: add(cards, good, 1) });
      }
      return;
    }
    if (picking && hasTwoSteps(picking)) {
      const cards = picking.picks.find(({ give }) => give?.[good])?.give;
      if (cards) intend({ kind: "choose", key: picking.key, cards });
      return;
    }
    const closed = whyNoTrade(choices);
    if (closed) return notify(`${goodText(choices, good)} ${closed}`);
    const trade = intent?.kind === "trade" ? intent : { kind: "trade" as const, draft: NO_DRAFT };
    const side = countOf(holdings(me), good) > 0 ? "give" : "want";
    intend({ ...trade, draft: shift(trade.draft, side, good, 1, holdings(me)) });
  }

  return (
    <section class="hand" aria-label={t("dock.hand")}>
      {layout.goods.map((good) => {
        const count = countOf(me.hand, good);
        return (
          <button
            key={good}
            type="button"
            class="held"
            data-empty={count === 0}
            data-anchor={`hand:${good}`}
            aria-label={countText(good, count)}
            onClick={() => tap(good)}
          >
            <Fan count={count} card={() => <GoodCard good={good} />} />
          </button>
        );
      })}
      {Object.entries(me.wares)
        .filter(([, count]) => count > 0)
        .map(([ware, count]) => (
          <button
            key={ware}
            type="button"
            class="held"
            title={t(`card.${ware}`)}
            aria-label={cardsText({ [ware]: count })}
            onClick={() =>
              intent?.kind === "trade" ? tap(ware) : intend({ kind: "card", card: ware })
            }
          >
            <Fan count={count} card={() => <GoodCard good={ware} />} />
          </button>
        ))}
      {me.cards.map(({ kind, count, fresh }) => (
        <button
          key={kind}
          type="button"
          class="held"
          data-card={kind}
          data-playable={choices.some((choice) => choice.key === kind && isOpen(choice))}
          title={t(`card.${kind}`)}
          aria-label={t("cards.count", { count, good: t(`card.${kind}`) })}
          onClick={() => intend({ kind: "card", card: kind })}
        >
          <Fan count={count} card={() => <CardArt kind={kind} />} />
          {fresh > 0 && <small class="held-fresh">{t("card.fresh")}</small>}
        </button>
      ))}
      {kept > 0 && (
        <button
          type="button"
          class="held held-tile"
          title={t("counter.treasures")}
          aria-label={t("cards.count", { count: kept, good: t("counter.treasures") })}
          onClick={() => intend({ kind: "treasures" })}
        >
          <Fan count={kept} card={() => <TreasureFace kind="back" />} />
        </button>
      )}
    </section>
  );
}
