import "./hand.css";
import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { Secrets } from "../../../protocol";
import { GoodCard } from "../../../shared/art";
import { add, countOf, holdings, total } from "../../../shared/cards";
import { cardsText, countText, t } from "../../../shared/text";
import { notify } from "../../../shared/ui/Notice";
import { isOpen } from "../../../table/choices";
import { useGame } from "../game";
import { goodRule, goodText } from "../learning/explain";
import { scenariosOn } from "../slots";
import { NO_DRAFT, shift, whyNoTrade } from "../trade/draft";
import { CardArt } from "./CardArt";
import { Fan } from "./Fan";
import { arrange, type Slots } from "./handSlots";
import { hasTwoSteps, mayPick, pickedCards } from "./picks";

/** As many kinds of card as a deck lets one player hold. */
const CARD_SLOTS = 5;

/** Things that come and go. Each lies in a slot of its own, so that none moves another. */
function Extras({ things, room }: { things: [string, ComponentChild][]; room: number }) {
  const slots = useRef<Slots>(Array(room).fill(null));
  const held = new Map(things);
  slots.current = arrange(slots.current, [...held.keys()]);
  const last = slots.current.length - 1;
  return (
    <div class="extras">
      {slots.current.map(
        (key, index) =>
          key !== null && (
            <div key={key} style={{ "--along": index / last }}>
              {held.get(key)}
            </div>
          ),
      )}
    </div>
  );
}

function Cards({ me }: { me: Secrets }) {
  const game = useGame();
  const { view, layout, choices, picking, intent, intend } = game;

  /** Tapping a card that I hold picks or offers it. Tapping an empty place asks for one. */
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
    if (closed) return notify(`${goodText(choices, good)} ${closed}`, goodRule(good));
    const trade = intent?.kind === "trade" ? intent : { kind: "trade" as const, draft: NO_DRAFT };
    const side = countOf(holdings(me), good) > 0 ? "give" : "want";
    intend({ ...trade, draft: shift(trade.draft, side, good, 1, holdings(me)) });
  }

  const wares = Object.entries(me.wares)
    .filter(([, count]) => count > 0)
    .map(([ware, count]): [string, ComponentChild] => [
      ware,
      <button
        type="button"
        class="held"
        title={t(`card.${ware}`)}
        aria-label={cardsText({ [ware]: count })}
        onClick={() =>
          intent?.kind === "trade" ? tap(ware) : intend({ kind: "card", card: ware })
        }
      >
        <Fan count={count} card={() => <GoodCard good={ware} />} />
      </button>,
    ]);
  const cards = me.cards.map(({ kind, count, fresh }): [string, ComponentChild] => [
    kind,
    <button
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
    </button>,
  ]);
  const added = scenariosOn(layout)
    .filter(({ held }) => held)
    .map(({ held }, index): [string, ComponentChild] => [`added ${index}`, held?.(game)]);
  const things = [...wares, ...cards, ...added].filter(([, thing]) => thing);
  const empty = total(me.hand) === 0 && things.length === 0;

  return (
    <section
      class="hand"
      aria-label={t("dock.hand")}
      data-empty={empty}
      data-unused={empty && view.turn === 0}
      style={{ "--goods": layout.goods.length }}
    >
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
      <Extras things={things} room={CARD_SLOTS + layout.wares.length + added.length} />
    </section>
  );
}

export function Hand() {
  const { me } = useGame().view;
  return me && <Cards me={me} />;
}
