import "./players.css";
import "./player-lines.css";
import { useState } from "preact/hooks";
import type { Standing } from "../../../protocol";
import { Emblem } from "../../../shared/art";
import { t } from "../../../shared/text";
import { Icon } from "../../../shared/ui/Icon";
import { Avatar, seatStyle } from "../../../shared/ui/Seat";
import { BotLevel } from "../../../table/people/BotLevel";
import { absence } from "../../../table/people/presence";
import { useGame } from "../game";
import { Slot, scenariosOn } from "../slots";
import { isRefused } from "../trade/Refusal";
import { wordingOf } from "../wording";
import { CounterArt, counterOf, countersOf, hiddenPoints, toneOf } from "./counters";
import { Details } from "./Details";

interface Props {
  seat: number;
  standing: Standing;
}

const USUAL_COUNTERS = 5;

function Counters({ seat, standing }: Props) {
  const game = useGame();
  const showsLimit = scenariosOn(game.layout).some((scenario) => scenario.showsHandLimit);
  return (
    <span class="player-counters">
      {countersOf(game, seat, standing).map(([name, count]) => {
        const label = t(wordingOf(`counter.${name}`, game.layout));
        return (
          <span
            key={name}
            title={label}
            data-tone={toneOf(name, game, seat, standing)}
            data-brief={Boolean(counterOf(name).brief)}
          >
            <CounterArt name={name} />
            <span class="unseen">{label}</span>
            <b>{count}</b>
            {name === "hand" && showsLimit && <small>/{standing.hand_limit}</small>}
          </span>
        );
      })}
    </span>
  );
}

function Player({ seat, standing }: Props) {
  const game = useGame();
  const { view, table, nameOf } = game;
  const [open, setOpen] = useState(false);
  const hidden = hiddenPoints(game, seat);
  const info = table.seats[seat];
  const away = absence(table, seat);
  return (
    <li style={seatStyle(seat)}>
      <button
        type="button"
        class="paper player"
        data-anchor={`seat:${seat}`}
        aria-haspopup="dialog"
        aria-current={view.active === seat}
        onClick={() => setOpen(true)}
      >
        <Avatar seat={seat} bot={Boolean(info?.bot || info?.stand_in)} />
        <span class="player-name" data-mine={seat === view.seat && !away}>
          {!away && <i class="seat-mark" data-awaited={view.waiting_for.includes(seat)} />}
          <bdi>{nameOf(seat)}</bdi>
          {seat === view.seat && !away && <small class="player-note">{t("players.you")}</small>}
          {away && (
            <span class="absence" title={t(away)}>
              {info?.stand_in || info?.resigned ? <Emblem name="bot" /> : <Icon name="away" />}
              <small class="player-note">{t(away)}</small>
            </span>
          )}
          {!away && <BotLevel seat={seat} />}
          {isRefused(game, seat) && (
            <span class="refused" role="img" aria-label={t("refuse.title", { name: nameOf(seat) })}>
              <Icon name="ban" />
            </span>
          )}
          {view.waiting_for.includes(seat) && <i class="thinking" />}
        </span>
        <Counters seat={seat} standing={standing} />
        <span class="player-badges">
          <Slot name="PlayerBadge" seat={seat} />
        </span>
        <span class="player-points" title={t("players.points")}>
          <span class="unseen">{t("players.points")}</span>
          {standing.points}
          {hidden > 0 && <small>+{hidden}</small>}
          <Emblem name="points" />
        </span>
      </button>
      {open && <Details seat={seat} standing={standing} onClose={() => setOpen(false)} />}
    </li>
  );
}

export function Players() {
  const game = useGame();
  const { players } = game.view;
  const crowded =
    scenariosOn(game.layout).some(({ PlayerBadge }) => PlayerBadge) ||
    players.some((each, seat) => countersOf(game, seat, each).length > USUAL_COUNTERS);
  return (
    <ul
      class="players"
      aria-label={t("players.label")}
      data-count={players.length}
      data-crowded={crowded}
    >
      {players.map((standing, seat) => (
        <Player key={seat} seat={seat} standing={standing} />
      ))}
    </ul>
  );
}
