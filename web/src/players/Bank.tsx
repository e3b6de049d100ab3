import "./bank.css";
import { CardBack, Die, Emblem } from "../art";
import { countOf } from "../cards";
import { useGame } from "../table/game";
import { t } from "../text";
import { Goods } from "../ui/Goods";

function PileArt({ pile }: { pile: string }) {
  if (pile === "dice") return <Die face={5} red={false} />;
  return pile === "development" ? <CardBack pile={pile} /> : <Emblem name={pile} />;
}

export function Bank() {
  const { view, layout } = useGame();
  return (
    <section class="bank" aria-label={t("bank.label")}>
      <span title={t("bank.label")} data-anchor="bank">
        <Emblem name="bank" />
      </span>
      {layout.goods.map((good) => (
        <span key={good} title={t(`good.${good}`)}>
          <Goods cards={{ [good]: 1 }} label={t(`good.${good}`)} />
          {countOf(view.bank, good)}
        </span>
      ))}
      {Object.entries(view.piles).map(([pile, count]) => (
        <span key={pile} title={t(`pile.${pile}`)}>
          <PileArt pile={pile} />
          <span class="unseen">{t(`pile.${pile}`)}</span>
          {count}
        </span>
      ))}
    </section>
  );
}
