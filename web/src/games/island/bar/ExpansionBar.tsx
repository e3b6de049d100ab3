import "./expansion-bar.css";
import type { Layout } from "../../../protocol";
import { t } from "../../../shared/text";
import { useGame } from "../game";
import { scenariosOn } from "../slots";

export const barsOf = (layout: Layout) => scenariosOn(layout).flatMap(({ bar }) => bar ?? []);

/** The scenarios' own buttons. */
export function ExpansionBar() {
  const bars = barsOf(useGame().layout);
  if (!bars[0]) return null;
  return (
    <section class="expansion-bar" aria-label={t(bars[0].label)}>
      {bars.map(({ label, Buttons }) => (
        <Buttons key={label} />
      ))}
    </section>
  );
}
