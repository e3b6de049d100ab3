import "./improvements.css";
import type { Pick } from "../../../../protocol";
import { CardBack, Emblem } from "../../../../shared/art";
import { total } from "../../../../shared/cards";
import { about } from "../../../../shared/rules";
import { t, textOr } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Goods } from "../../../../shared/ui/Goods";
import { Panel } from "../../../../shared/ui/Panel";
import { RuleLink } from "../../../../shared/ui/RuleLink";
import { Avatar } from "../../../../shared/ui/Seat";
import { Spoken } from "../../../../shared/ui/Spoken";
import { isOpen, ruleOf, whyClosed } from "../../../../table/choices";
import { Die } from "../../art/dice";
import { useChoose } from "../../dock/useChoose";
import { useGame } from "../../game";
import { trackColour } from "./art/tracks";
import { holderOf, LEVELS, levelOf } from "./tracks";

export function trackStyle(track: string) {
  const { fill, dark, light } = trackColour(track);
  return { "--track": fill, "--track-dark": dark, "--track-light": light };
}

function useTrack(track: string) {
  const { view, seat, choices } = useGame();
  const choice = choices.find(({ key }) => key === `improve_${track}`);
  return { choice, level: levelOf(view, seat, track), name: t(`track.${track}`) };
}

/** My level on a track, and what the next one costs. */
export function TrackButton({ track }: { track: string }) {
  const { view, seat, intent, intend } = useGame();
  const { choice, level, name } = useTrack(track);
  const shown = intent?.kind === "track" && intent.track === track;
  const crowned = holderOf(view, track) === seat;
  const opener = {
    "data-choice": `improve_${track}`,
    "aria-pressed": shown,
    onClick: () => intend(shown ? null : { kind: "track", track }),
  };
  // A spectator has no level, but may look up everyone else's.
  if (seat === null) {
    return (
      <Button class="button bar-button" {...opener}>
        <Emblem name={`track_${track}`} />
        {name}
      </Button>
    );
  }
  return (
    <Button
      {...opener}
      class="button bar-button track"
      style={trackStyle(track)}
      data-usable={Boolean(choice && isOpen(choice))}
    >
      <Spoken text={t("track.level", { track: name, level })}>
        <Emblem name={crowned ? "metropolises" : `track_${track}`} />
        <span class="track-name">{name}</span>
        <span class="track-cost">
          {Object.entries(choice?.cost ?? {}).map(([good, count]) => (
            <span key={good}>
              {count}×<Goods cards={{ [good]: 1 }} />
            </span>
          ))}
        </span>
        <span class="track-pips">
          {LEVELS.map((step) => (
            <i key={step} data-reached={step <= level} />
          ))}
        </span>
        <small>{t("track.odds", { level, top: level + 1 })}</small>
      </Spoken>
    </Button>
  );
}

/** A track's five levels, with who stands on each, and the button that buys the next. */
export function TrackPanel() {
  const { view, table, intent, intend, nameOf } = useGame();
  const track = intent?.kind === "track" ? intent.track : "";
  const choose = useChoose();
  const { choice, level, name } = useTrack(track);
  const holder = holderOf(view, track);
  const standingOn = (step: number) =>
    [...view.players.keys()].filter((seat) => levelOf(view, seat, track) === step);
  return (
    <Panel
      class="tray track-panel"
      title={t("track.title", { track: name })}
      onClose={() => intend(null)}
    >
      <small>{t("track.text")}</small>
      <ol class="ladder" style={trackStyle(track)}>
        {LEVELS.map((step) => (
          <li key={step} data-reached={step <= level} data-next={step === level + 1}>
            <b>{step}</b>
            <span class="ladder-odds" title={t("track.odds", { level: step, top: step + 1 })}>
              <Die face={step + 1} red /> {t("track.faces", { top: step + 1 })}
            </span>
            <span>{textOr(`track.${track}.${step}`, t(`track.step.${step}`))}</span>
            <span class="ladder-seats">
              {standingOn(step).map((seat) => (
                <span key={seat} role="img" title={nameOf(seat)} aria-label={nameOf(seat)}>
                  <Avatar seat={seat} bot={Boolean(table.seats[seat]?.bot)} />
                </span>
              ))}
            </span>
          </li>
        ))}
      </ol>
      <small>
        {holder === null ? t("track.unclaimed") : t("track.holder", { name: nameOf(holder) })}{" "}
        {choice && whyClosed(choice)} <RuleLink to={about(`choice.improve_${track}`)} />
      </small>
      {choice?.cost && (
        <Button
          class="button primary"
          closed={whyClosed(choice)}
          rule={ruleOf(choice)}
          onClick={() => choose(choice)}
        >
          {t("track.buy", { level: level + 1 })}
          <Goods cards={choice.cost} hand={view.me?.hand} />
        </Button>
      )}
    </Panel>
  );
}

/** A track to improve at a price, or a deck to draw from. */
export function TrackOption({ pick: { action, target, give } }: { pick: Pick }) {
  const { act, view } = useGame();
  const track = target ?? "";
  return (
    <Button class="button pick" onClick={() => act(action)}>
      {give ? <Emblem name={`track_${track}`} /> : <CardBack pile={track} />}
      {t(`track.${track}`)}
      {give && total(give) > 0 ? (
        <Goods cards={give} />
      ) : (
        <small>{t(give ? "pick.free" : "track.left", { count: view.piles[track] })}</small>
      )}
    </Button>
  );
}
