import "./treasures.css";
import { about } from "../../../../shared/rules";
import { keyOf, t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Panel } from "../../../../shared/ui/Panel";
import { Fan } from "../../dock/Fan";
import { useChoose } from "../../dock/useChoose";
import { useGame } from "../../game";
import { wordingOf } from "../../wording";
import { TreasureFace } from "./art/treasures";

/** How many kept treasures earn each benefit. */
const BENEFITS = [1, 2, 3, 4];

/** A treasure that only its finder has seen, and the two things that may be done with it. */
export function FoundTreasure({ found, kept }: { found: string; kept: string[] }) {
  const { decision, layout } = useGame();
  const choose = useChoose();
  const next = kept.length + 1;
  const answer = (key: string, face: string, text: string) => {
    const choice = decision.find((each) => each.key === key);
    return (
      <Button
        class="button pick"
        data-choice={key}
        closed={choice ? null : text}
        rule={about(`choice.${key}`)}
        onClick={() => choice && choose(choice)}
      >
        <TreasureFace kind={face} />
        <b>{t(`choice.${key}`)}</b>
        <span>{text}</span>
      </Button>
    );
  };
  const benefit = BENEFITS.includes(next) ? keyOf(`hoard.${next}`) : "hoard.full";
  return (
    <Panel class="tray" title={t("treasure.found")}>
      <div class="picks treasure-answers">
        {answer("use_treasure", found, t(wordingOf(`treasure.${found}`, layout)))}
        {answer("keep_treasure", "back", t(benefit))}
      </div>
      <small>{t("hoard.final", { count: kept.length })}</small>
    </Panel>
  );
}

/** What keeping gives, with the steps that I have reached. */
export function Benefits() {
  const kept = useGame().view.me?.treasures?.kept ?? [];
  return (
    <ol class="benefits">
      {BENEFITS.map((count) => (
        <li key={count} data-reached={count <= kept.length}>
          <TreasureFace kind={kept[count - 1] ?? "back"} />
          <b>{t("hoard.kept", { count })}</b>
          {t(`hoard.${count}`)}
        </li>
      ))}
    </ol>
  );
}

export function KeptTreasures() {
  const { intend } = useGame();
  return (
    <Panel class="tray" title={t("counter.treasures")} onClose={() => intend(null)}>
      <Benefits />
    </Panel>
  );
}

/** My kept treasures, in my hand. */
export function HeldTreasures() {
  const { view, intend } = useGame();
  const kept = view.me?.treasures?.kept.length ?? 0;

  return (
    <button
      type="button"
      class="held held-tile"
      title={t("counter.treasures")}
      aria-label={t("cards.count", { count: kept, good: t("counter.treasures") })}
      onClick={() => intend({ kind: "treasures" })}
    >
      <Fan count={kept} card={() => <TreasureFace kind="back" />} />
    </button>
  );
}
