import type { TableInfo } from "../protocol";
import { t } from "../text";
import { valueText } from "./Options";

/** The game, and each option that differs from its default. */
export function TableRules({ table }: { table: TableInfo }) {
  return (
    <ul class="tags">
      <li>{t(`game.${table.game}`)}</li>
      {Object.entries(table.options).map(([name, value]) => {
        const label = t(`option.${name}`);
        return (
          <li key={name}>
            {value === true ? label : t("ui.labelled", { label, value: valueText(name, value) })}
          </li>
        );
      })}
    </ul>
  );
}
