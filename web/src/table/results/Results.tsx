import "./results.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Emblem } from "../../shared/art";
import { go, route, tablePath } from "../../shared/router";
import { listText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { lazy } from "../../shared/ui/lazy";
import { Dialog } from "../../shared/ui/Panel";
import { seatStyle } from "../../shared/ui/Seat";
import { shownTurn, type TableContext, useTable } from "../context";
import { Name } from "../Name";
import { followToRematch } from "../useVisits";
import { WayBack } from "../WayBack";
import { RatingChange } from "./RatingChange";

const Summary = lazy(async () => (await import("./Summary")).Summary);

/** With more sources than this, those that paid nobody are left out. */
const MOST_COLUMNS = 6;

export function verdict({ view: { winners, players }, seat, nameOf }: TableContext) {
  if (players.length === 1) return t("end.solo", { points: players[0]?.points });
  const others = winners.filter((winner) => winner !== seat);
  const names = listText(others.map(nameOf));
  if (others.length === winners.length) return t("end.won", { names, count: others.length });
  return others.length === 0 ? t("end.i_won") : t("end.shared", { names });
}

function Rematch() {
  const { table, seat, session } = useTable();
  const { id, rematch } = table;
  const screen = route.value.side === "screen";
  const [wanted, setWanted] = useState(false);
  useEffect(() => {
    if (!rematch || !(wanted || screen)) return;
    const path = tablePath(rematch, screen ? "screen" : undefined);
    followToRematch(id, rematch).then(() => go(path));
  }, [wanted, screen, id, rematch]);
  if (seat === null && !table.rematch) return null;

  async function want() {
    setWanted(true);
    if (!table.rematch) setWanted(await session.send({ type: "rematch" }));
  }
  return (
    <Button class="button primary" disabled={wanted} onClick={want}>
      {t(table.rematch ? "end.join_rematch" : "end.rematch")}
    </Button>
  );
}

/** With its sign, a source's points do not read as a count of pieces. */
const signed = (points = 0) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "–");

function Scores() {
  const { view, table } = useTable();
  const { players, winners } = view;
  const sources = [...new Set(players.flatMap((player) => Object.keys(player.sources)))].filter(
    (source, _, all) => all.length <= MOST_COLUMNS || players.some((each) => each.sources[source]),
  );
  const ranked = players
    .map((player, seat) => ({ ...player, seat, won: winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.points - a.points);
  return (
    <table class="scores">
      <thead>
        <tr>
          <th scope="col">{t("end.player")}</th>
          {sources.map((source) => (
            <th key={source} scope="col">
              {t(`source.${source}`)}
            </th>
          ))}
          <th scope="col">{t("players.points")}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map((player) => (
          <tr key={player.seat} data-won={player.won} style={seatStyle(player.seat)}>
            <th scope="row">
              <Name seat={player.seat} />{" "}
              {table.seats[player.seat]?.resigned && <small>{t("players.resigned")}</small>}
            </th>
            {sources.map((source) => (
              <td key={source}>{signed(player.sources[source])}</td>
            ))}
            <td>{player.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  /** Why the game ended, if not by reaching its target. */
  ending?: string;
  children?: ComponentChildren;
}

/** The end screen, and the buttons that stay in the dock once it is put away. */
export function Results({ ending, children }: Props) {
  const game = useTable();
  const [shown, setShown] = useState(true);
  const [charted, setCharted] = useState(false);
  if (game.table.status !== "over") return null;
  if (charted) return <Summary table={game.table.id} onClose={() => setCharted(false)} />;
  if (!shown) {
    return (
      <div class="buttons afterwards">
        <Button onClick={() => setShown(true)}>{t("end.results")}</Button>
        <Rematch />
      </div>
    );
  }
  const standstill = game.events.findLast((event) => event.kind === "standstill");
  const why = standstill ? t("end.standstill", { rounds: standstill.rounds }) : ending;
  const { players, winners } = game.view;
  const outscored = winners.some((seat) =>
    players.some(({ points }) => points > (players[seat]?.points ?? 0)),
  );
  const title = (
    <>
      <Emblem name="crown" />
      {verdict(game)}
    </>
  );
  return (
    <Dialog title={title} class="results" onClose={() => setShown(false)}>
      {why && <p>{why}</p>}
      {standstill && outscored && <p>{t("end.standstill.outscored")}</p>}
      <p>
        {t("end.turns", { turns: shownTurn(game.layout, game.table.seats.length, game.view.turn) })}
      </p>
      <Scores />
      {game.table.rated && game.seat !== null && <RatingChange />}
      {children}
      <div class="buttons">
        <Button onClick={() => setShown(false)}>{t("end.board")}</Button>
        <a class="button" href={`${tablePath(game.table.id, "replay")}#review`}>
          {t("review.title")}
        </a>
        <Button onClick={() => setCharted(true)}>{t("charts.open")}</Button>
        <a class="button" href={tablePath(game.table.id, "replay")}>
          {t("replay.title")}
        </a>
        <WayBack table={game.table} />
        <Rematch />
      </div>
    </Dialog>
  );
}
