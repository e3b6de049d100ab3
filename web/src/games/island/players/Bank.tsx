import "./bank.css";
import { CardBack, Emblem } from "../../../shared/art";
import { countOf } from "../../../shared/cards";
import { about } from "../../../shared/rules";
import { cardsText, t } from "../../../shared/text";
import { Goods } from "../../../shared/ui/Goods";
import { notify } from "../../../shared/ui/Notice";
import { Die } from "../art/dice";
import { useGame } from "../game";
import { goodText } from "../learning/explain";
import { lookUp } from "../slots";

function PileArt({ pile }: { pile: string }) {
  if (pile === "dice") return <Die face={5} red={false} />;
  if (pile === "development") return <CardBack pile={pile} />;
  return <>{lookUp("piles", pile) ?? <Emblem name={pile} />}</>;
}

export function Bank() {
  const { view, layout, choices } = useGame();
  function explain(good: string) {
    const cards = cardsText({ [good]: countOf(view.bank, good) });
    notify(
      `${goodText(choices, good)} ${cards && t("explain.bank", { cards })}`,
      about("help.bank"),
    );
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
        const tell = () => notify(t("ui.labelled", { label, value }), about(`pile.${pile}`));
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
