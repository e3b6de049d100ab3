import "./bank.css";
import { CardBack, Die, EarnsBadge, Emblem } from "../art";
import { countOf } from "../cards";
import { TRACKS } from "../knights/tracks";
import { goodText } from "../learning/explain";
import { useGame } from "../table/game";
import { cardsText, t } from "../text";
import { Goods } from "../ui/Goods";
import { notify } from "../ui/Notice";

/** Piles that look like the badge on a move that draws from them. */
const BADGES: Record<string, string> = { hexes: "discovery", numbers: "number" };

function PileArt({ pile }: { pile: string }) {
  if (pile === "dice") return <Die face={5} red={false} />;
  if (pile in BADGES) {
    return (
      <svg viewBox="-18 -18 36 36" aria-hidden="true">
        <EarnsBadge kind={BADGES[pile] as string} />
      </svg>
    );
  }
  if (pile === "harbours") return <Emblem name="harbour" />;
  return pile === "development" || TRACKS.includes(pile) ? (
    <CardBack pile={pile} />
  ) : (
    <Emblem name={pile} />
  );
}

export function Bank() {
  const { view, layout, choices } = useGame();
  function explain(good: string) {
    const cards = cardsText({ [good]: countOf(view.bank, good) });
    notify(`${goodText(choices, good)} ${cards && t("explain.bank", { cards })}`);
  }
  return (
    <section class="bank" aria-label={t("bank.label")}>
      <span title={t("bank.label")} data-anchor="bank">
        <Emblem name="bank" />
      </span>
      {layout.goods.map((good) => (
        <button key={good} type="button" title={t(`good.${good}`)} onClick={() => explain(good)}>
          <Goods cards={{ [good]: 1 }} label={t(`good.${good}`)} />
          {countOf(view.bank, good)}
        </button>
      ))}
      {Object.entries(view.piles).map(([pile, value]) => {
        const label = t(`pile.${pile}`);
        const tell = () => notify(t("ui.labelled", { label, value }));
        return (
          <button key={pile} type="button" title={label} onClick={tell}>
            <PileArt pile={pile} />
            <span class="unseen">{label}</span>
            {value}
          </button>
        );
      })}
    </section>
  );
}
