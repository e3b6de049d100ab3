import "./players.css";
import "./crowded.css";
import { useState } from "preact/hooks";
import { CardBack, Emblem, KnightIcon, PieceIcon } from "../art";
import { total } from "../cards";
import { absence } from "../company/leading";
import { HeldListing, HelperChip, helperOf } from "../helpers/Helper";
import { Advances } from "../knights/Standing";
import type { Standing, View } from "../protocol";
import { useGame } from "../table/game";
import { Name } from "../table/Name";
import { worded } from "../table/worded";
import { t } from "../text";
import { Dialog } from "../ui/Panel";
import { Avatar, seatStyle } from "../ui/Seat";

interface Props {
  seat: number;
  standing: Standing;
}

/** The awards that each counter competes for. */
const AWARDS: Record<string, string[]> = {
  army: ["largest_army"],
  route: ["longest_road", "longest_trade_route"],
};
const EMBLEMS: Record<string, string> = {
  dragons_slain: "dragons",
  unplaced_harbours: "harbour",
  defence: "defender",
  lairs: "dragons",
};
const RANKS = ["basic_knight", "strong_knight", "mighty_knight"];

const USUAL_COUNTERS = 4;

/** Cards first, then the contests. */
const countersOf = ({ barbarians, enchanted }: View, seat: number, standing: Standing) =>
  Object.entries({
    hand: standing.hand_size,
    ...(barbarians && { defence: barbarians.contributions[seat] ?? 0 }),
    ...(enchanted && { lairs: standing.sources.dragons ?? 0 }),
    ...standing.counters,
  })
    .filter(([name, count]) => name !== "unplaced_harbours" || count > 0)
    .sort(([a], [b]) => Number(a in AWARDS) - Number(b in AWARDS));

function CounterArt({ name }: { name: string }) {
  if (name === "hand") return <CardBack pile="goods" />;
  if (name === "development_cards") return <CardBack pile="development" />;
  return <Emblem name={EMBLEMS[name] ?? name} />;
}

function toneOf(name: string, view: View, { seat, standing }: Props) {
  const barbarians = view.winners.length > 0 ? null : view.barbarians;
  const { hand_size, hand_limit, sources } = standing;
  if (name === "defence" && barbarians?.losers.includes(seat)) return "danger";
  if (name === "defence" && barbarians?.heroes.includes(seat)) return "award";
  if (name === "hand" && hand_size > hand_limit) return "danger";
  return AWARDS[name]?.some((award) => sources[award]) ? "award" : undefined;
}

/** My own unrevealed points. At the end they are among the public ones. */
function useHiddenPoints(seat: number) {
  const { view } = useGame();
  return seat === view.seat && view.winners.length === 0 ? (view.me?.hidden_points ?? 0) : 0;
}

function Details({ seat, standing, onClose }: Props & { onClose(): void }) {
  const { view, layout } = useGame();
  const { target } = view;
  const hidden = useHiddenPoints(seat);
  const row = (key: string, value: number) => (
    <div key={key}>
      <dt>{t(key)}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <Dialog title={<Name seat={seat} />} onClose={onClose}>
      <h3>{t("players.of_target", { points: standing.points + hidden, target })}</h3>
      <dl class="facts">
        {Object.entries(standing.sources)
          .filter(([, points]) => points !== 0)
          .map(([source, points]) => row(`source.${source}`, points))}
        {hidden > 0 && row("players.hidden_points", hidden)}
      </dl>
      <HeldListing seat={seat} heading={t("helper.heading")} />
      <h3>{t("players.holdings")}</h3>
      <dl class="facts">
        {countersOf(view, seat, standing).map(([name, n]) =>
          row(worded(`counter.${name}`, layout), n),
        )}
        {standing.progress && row("counter.hand_limit", standing.hand_limit)}
        {standing.progress && row("counter.progress", total(standing.progress))}
        {Object.entries(standing.improvements ?? {}).map(([track, n]) => row(`track.${track}`, n))}
      </dl>
      <h3>{t("players.stock")}</h3>
      <ul class="stock">
        {Object.entries(standing.stock).map(([kind, count]) => (
          <li key={kind} aria-label={t("ui.labelled", { label: t(`piece.${kind}`), value: count })}>
            {RANKS.includes(kind) ? (
              <KnightIcon seat={seat} level={RANKS.indexOf(kind) + 1} active={false} />
            ) : (
              <PieceIcon kind={kind} seat={seat} />
            )}{" "}
            {count}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Player({ seat, standing }: Props) {
  const { view, layout, table, nameOf } = useGame();
  const [open, setOpen] = useState(false);
  const hidden = useHiddenPoints(seat);
  const info = table.seats[seat];
  const helper = helperOf(view, seat);
  const away = absence(table, seat);
  return (
    <li style={seatStyle(seat)}>
      <button
        type="button"
        class="paper player"
        data-anchor={`seat:${seat}`}
        aria-current={view.active === seat}
        onClick={() => setOpen(true)}
      >
        <Avatar seat={seat} bot={Boolean(info?.bot || info?.stand_in)} />
        <span class="player-name" data-mine={seat === view.seat}>
          <i class="seat-mark" />
          <bdi>{nameOf(seat)}</bdi>
          {seat === view.seat && !away && <small>{t("players.you")}</small>}
          {away && <small class="absence">{t(away)}</small>}
          {view.waiting_for.includes(seat) && <i class="thinking" />}
        </span>
        <span class="player-points" title={t("players.points")}>
          <span class="unseen">{t("players.points")}</span>
          {standing.points}
          {hidden > 0 && <small>+{hidden}</small>}
          <Emblem name="points" />
        </span>
        <span class="player-counters">
          {countersOf(view, seat, standing).map(([name, count]) => (
            <span
              key={name}
              title={t(worded(`counter.${name}`, layout))}
              data-tone={toneOf(name, view, { seat, standing })}
            >
              <CounterArt name={name} />
              <span class="unseen">{t(worded(`counter.${name}`, layout))}</span>
              {count}
              {name === "hand" && view.barbarians && <small>/{standing.hand_limit}</small>}
            </span>
          ))}
        </span>
        {standing.improvements && <Advances seat={seat} standing={standing} />}
        {helper && <HelperChip held={helper} />}
      </button>
      {open && <Details seat={seat} standing={standing} onClose={() => setOpen(false)} />}
    </li>
  );
}

export function Players() {
  const { view } = useGame();
  const { players, helpers, barbarians } = view;
  // Improvements take the room of one counter.
  const usual = barbarians ? USUAL_COUNTERS - 1 : USUAL_COUNTERS;
  const crowded =
    Boolean(helpers) || players.some((each, seat) => countersOf(view, seat, each).length > usual);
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
