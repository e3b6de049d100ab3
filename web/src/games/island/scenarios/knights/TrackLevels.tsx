import "./track-levels.css";
import { CardBack, Emblem } from "../../../../shared/art";
import { spread } from "../../../../shared/cards";
import { t } from "../../../../shared/text";
import { useGame } from "../../game";
import { trackStyle } from "./Improvements";
import { holderOf, levelOf, TRACKS } from "./tracks";

/** A player's level on each track. */
export function TrackLevels({ seat }: { seat: number }) {
  const { view } = useGame();
  return (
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
  );
}

/** The backs of a player's progress cards, which show the decks that they came from. */
export function ProgressBacks({ seat }: { seat: number }) {
  const backs = spread(useGame().view.players[seat]?.progress ?? {});
  if (backs.length === 0) return null;
  return (
    <section>
      <h3>{t("counter.progress")}</h3>
      <ul class="backs">
        {backs.map((deck, index) => (
          <li key={index}>
            <CardBack pile={deck} />
            {t(`track.${deck}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}
