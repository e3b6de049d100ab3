import { t } from "../../shared/text";
import { useTable } from "../context";
import { factsOf } from "../log/entries";
import { RollBars } from "./RollBars";
import { rollsIn, type SetsDice, tallyOf } from "./rolls";

/** As many as fit in a row on the narrowest phone. */
const RECENT = 8;

export function RollsSoFar({ setsDice }: { setsDice: SetsDice }) {
  const rolls = rollsIn(useTable().events.map(factsOf), setsDice);
  if (rolls.length === 0) return <p>{t("rolls.none")}</p>;
  const chosen = rolls.filter(({ set }) => set).length;
  return (
    <div class="rolls-so-far">
      <RollBars rolls={tallyOf(rolls)} />
      <small>
        {t("charts.rolls.help")} {chosen > 0 && t("rolls.set.help", { count: chosen })}
      </small>
      <b>{t("rolls.recent")}</b>
      <ol>
        {rolls.slice(-RECENT).map(({ total, set }, index) => (
          <li key={index} data-set={set}>
            {total}
            {set && "*"}
          </li>
        ))}
      </ol>
    </div>
  );
}
