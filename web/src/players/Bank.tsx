import "./bank.css";
import { CardBack, Die, EarnsBadge, Emblem } from "../art";
import { countOf } from "../cards";
import { TRACKS } from "../knights/tracks";
import { useGame } from "../table/game";
import { t } from "../text";
import { Goods } from "../ui/Goods";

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
