import "./rolls.css";
import type { Review } from "../../protocol";
import { hasText, t } from "../../shared/text";

/** A bar for each total or face. It is not a drawing, whose text would shrink with its width. */
export function RollBars({ rolls }: { rolls: Review["rolls"] }) {
  const most = Math.max(1, ...rolls.flatMap(({ count, expected }) => [count, expected]));
  const named = rolls.map((roll) => ({
    ...roll,
    name: hasText(`good.${roll.name}`) ? t(`good.${roll.name}`) : roll.name,
  }));
  const told = named.map(({ name, count, expected }) =>
    t("ui.labelled", { label: name, value: t("charts.against", { count, expected }) }),
  );
  return (
    <div class="roll-bars" role="img" aria-label={told.join("; ")}>
      {named.map(({ name, count, expected }) => (
        <div
          key={name}
          data-roll={name}
          style={{ "--bar": count / most, "--mean": expected / most }}
        >
          <b class="count">{count}</b>
          <i />
          <span>{name}</span>
        </div>
      ))}
    </div>
  );
}
