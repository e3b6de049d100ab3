import "./expansion-bar.css";
import type { Layout } from "../../../protocol";
import { t } from "../../../shared/text";
import { useGame } from "../game";
import { scenariosOn } from "../slots";

export const barsOf = (layout: Layout) => scenariosOn(layout).flatMap(({ bar }) => bar ?? []);

/** The scenarios' own buttons. While it is `away`, a dialog that one of them opened stays open. */
export function ExpansionBar({ away = false }) {
  const bars = barsOf(useGame().layout);
  if (!bars[0]) return null;
  return (
    <section class="expansion-bar" data-away={away} aria-label={t(bars[0].label)}>
      {bars.map(({ label, Buttons }) => (
        <Buttons key={label} />
      ))}
    </section>
  );
}
