import type { TableInfo } from "../protocol";
import { titleOf, valueText } from "../shared/setup";
import { t } from "../shared/text";
import { isSlow, timerText } from "./people/timers";

/** The game, and each option that differs from its default. */
export function TableRules({ table }: { table: TableInfo }) {
  return (
    <ul class="tags">
      <li>
        <bdi>{titleOf(table)}</bdi>
      </li>
      {table.hints && <li>{t("lobby.hints")}</li>}
      {table.timer && (
        <li>{t("ui.labelled", { label: t("timer.title"), value: timerText(table.timer) })}</li>
      )}
      {table.timer && table.bank && !isSlow(table.timer) && (
        <li>{t("ui.labelled", { label: t("time_bank.title"), value: timerText(table.bank) })}</li>
      )}
      {Object.entries(table.options).map(([name, value]) => {
        const label = t(`option.${name}`);
        if (value === true && titleOf(table).includes(label)) return null;
        return (
          <li key={name}>
            {value === true ? label : t("ui.labelled", { label, value: valueText(name, value) })}
          </li>
        );
      })}
    </ul>
  );
}
