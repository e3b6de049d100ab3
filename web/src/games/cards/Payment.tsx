import { useState } from "preact/hooks";
import type { Choice, Pick } from "../../protocol";
import { type Cards, countOf, total, without } from "../../shared/cards";
import { rich, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Goods } from "../../shared/ui/Goods";
import { Handled } from "./Cards";
import { say, usePlay } from "./play";

/** With more ways than this, the player may say which goods to spare. */
const FEW_WAYS = 4;

/** How a way to pay differs from the printed cost. */
function compared(pick: Pick, cost: Cards) {
  const give = pick.give ?? {};
  const [extra, saved] = [without(give, cost), without(cost, give)];
  // Three for one adds two cards, so only the University makes the difference odd.
  const discount = (total(give) - total(cost)) % 2 !== 0;
  const kind = total(extra) ? (discount ? "both" : "stand_in") : discount ? "discount" : "plain";
  return { action: pick.action, give, extra, saved, kind };
}

function Spare(props: { spared: string[]; onChange(spared: string[]): void }) {
  const { spared, onChange } = props;
  const { layout, view } = usePlay();
  return (
    <fieldset class="cg-spare" aria-label={say("pay.spare")}>
      <small>{say("pay.spare")}</small>
      {layout.goods
        .filter((good) => view.me?.hand[good])
        .map((good) => (
          <button
            key={good}
            type="button"
            aria-pressed={spared.includes(good)}
            onClick={() =>
              onChange(spared.includes(good) ? spared.filter((g) => g !== good) : [...spared, good])
            }
          >
            <Goods cards={{ [good]: 1 }} label={t(`good.${good}`)} />
          </button>
        ))}
    </fieldset>
  );
}

/** The ways to pay for an open choice, and the button that builds it. */
export function Payment({ choice }: { choice: Choice }) {
  const { view, act, choice: choiceOf } = usePlay();
  const ways = choice.picks.map((pick) => compared(pick, choice.cost ?? {}));
  const plain = ways[0]?.kind === "plain";
  const [chosen, choose] = useState(plain || ways.length === 1 ? ways[0]?.action : undefined);
  const [all, showAll] = useState(!plain);
  const [spared, spare] = useState<string[]>([]);
  const spent = (give: Cards) => spared.reduce((count, good) => count + countOf(give, good), 0);
  const shown = all ? ways.toSorted((a, b) => spent(a.give) - spent(b.give)) : ways.slice(0, 1);
  const way = ways.find(({ action }) => action === chosen);
  const left = without(view.me?.hand ?? {}, way?.give ?? {});
  return (
    <>
      {all && ways.length > FEW_WAYS && <Spare spared={spared} onChange={spare} />}
      <div key={spared.join()} class="cg-ways" role="radiogroup" aria-label={say("pay.ways")}>
        {shown.map(({ action, give, extra, saved, kind }) => (
          <label key={action} data-action={action}>
            <input
              type="radio"
              name="way"
              checked={action === chosen}
              onChange={() => choose(action)}
            />
            <Goods cards={give} />
            <small>
              {rich(`card_game.pay.${kind}`, {
                extra: <Handled cards={extra} />,
                saved: <Handled cards={saved} />,
              })}
            </small>
          </label>
        ))}
      </div>
      {!all && ways.length > 1 && (
        <button type="button" class="cg-link" onClick={() => showAll(true)}>
          {say("pay.more", { count: ways.length - 1 })}
        </button>
      )}
      <p class="cg-left">
        {way && total(left) === 0
          ? say("pay.nothing_left")
          : rich(`card_game.pay.${way ? "left" : "held"}`, { cards: <Goods cards={left} /> })}
      </p>
      {choiceOf("swap_deck")?.closed === null && (
        <p class="cg-warning">{say("pay.ends_trade", { count: view.exchanges })}</p>
      )}
      <Button class="button primary" disabled={!way} onClick={() => way && act([way.action])}>
        {way ? say("pay.build", { name: say(`name.${choice.key}`) }) : say("pay.choose")}
      </Button>
    </>
  );
}
