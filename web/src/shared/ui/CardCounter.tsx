import "./card-counter.css";
import type { ComponentChild } from "preact";
import { GoodCard } from "../art";
import { type Cards, countOf } from "../cards";
import { t } from "../text";
import { Icon } from "./Icon";

interface Props {
  label: string;
  goods: string[];
  cards: Cards;
  mayAdd(good: string): boolean;
  onChange(good: string, by: number): void;
  /** What goes under each card. */
  note?(good: string): ComponentChild;
}

/** A row of cards: tap one to add it, and the count above it to take one back. */
export function CardCounter({ label, goods, cards, mayAdd, onChange, note }: Props) {
  return (
    <fieldset class="card-counter" aria-label={label} style={{ "--kinds": goods.length }}>
      {goods.map((good) => {
        const count = countOf(cards, good);
        const values = { good: t(`good.${good}`) };
        return (
          <div key={good} class="counted" data-picked={count > 0}>
            <button
              type="button"
              class="counted-card"
              aria-label={t("pick.more", values)}
              aria-disabled={!mayAdd(good)}
              onClick={() => mayAdd(good) && onChange(good, 1)}
            >
              <GoodCard good={good} />
            </button>
            {count > 0 && (
              <>
                <output class="unseen">{count}</output>
                <button
                  type="button"
                  class="counted-fewer"
                  aria-label={t("pick.fewer", values)}
                  onClick={() => onChange(good, -1)}
                >
                  {count}
                  <Icon name="minus" />
                </button>
              </>
            )}
            {note?.(good)}
          </div>
        );
      })}
    </fieldset>
  );
}
