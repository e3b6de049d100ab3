import "./standing.css";
import { CardBack, Emblem } from "../art";
import { spread } from "../cards";
import type { Standing } from "../protocol";
import { useGame } from "../table/game";
import { t } from "../text";
import { trackStyle } from "./Improvements";
import { holderOf, levelOf, TRACKS } from "./tracks";

/** A player's level on each track, and the backs of their progress cards. */
export function Advances({ seat, standing }: { seat: number; standing: Standing }) {
  const { view } = useGame();
  const backs = spread(standing.progress ?? {});
  return (
    <>
      <span class="advances">
        {TRACKS.map((track) => {
          const level = levelOf(view, seat, track);
          const label = t("track.level", { track: t(`track.${track}`), level });
          const crowned = holderOf(view, track) === seat;
          return (
            <span
              key={track}
              class="level"
              role="img"
              style={trackStyle(track)}
              title={label}
              aria-label={label}
              data-level={level}
              data-crowned={crowned}
            >
              <Emblem name={crowned ? "metropolises" : `track_${track}`} />
              {level}
            </span>
          );
        })}
      </span>
      <span
        class="backs"
        role="img"
        title={t("counter.progress")}
        aria-label={t("ui.labelled", { label: t("counter.progress"), value: backs.length })}
      >
        {backs.map((deck, index) => (
          <CardBack key={index} pile={deck} />
        ))}
      </span>
    </>
  );
}
