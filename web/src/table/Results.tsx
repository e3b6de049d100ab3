import "./results.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Emblem } from "../art";
import { go, tablePath } from "../router";
import { listText, t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Panel";
import { seatStyle } from "../ui/Seat";
import { Name } from "./Name";
import { type Sitting, useSitting } from "./sitting";

/** With more sources than this, those that paid nobody are left out. */
const MOST_COLUMNS = 6;

export function verdict({ view: { winners, players }, seat, nameOf }: Sitting) {
  if (players.length === 1) return t("end.solo", { points: players[0]?.points });
  const others = winners.filter((winner) => winner !== seat);
  const names = listText(others.map(nameOf));
  if (others.length === winners.length) return t("end.won", { names, count: others.length });
  return others.length === 0 ? t("end.i_won") : t("end.shared", { names });
}

function Rematch() {
  const { table, seat, session } = useSitting();
  const [wanted, setWanted] = useState(false);
  useEffect(() => {
    if (wanted && table.rematch) go(tablePath(table.rematch));
  }, [wanted, table.rematch]);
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

function Scores() {
  const { players, winners } = useSitting().view;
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
              <Name seat={player.seat} />
            </th>
            {sources.map((source) => (
              <td key={source}>{player.sources[source] || "–"}</td>
            ))}
            <td>{player.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The end screen, and the buttons that stay in the dock once it is put away. */
export function Results({ children }: { children?: ComponentChildren }) {
  const game = useSitting();
  const [shown, setShown] = useState(true);
  if (!shown) {
    return (
      <div class="buttons afterwards">
        <Button onClick={() => setShown(true)}>{t("end.results")}</Button>
        <Rematch />
      </div>
    );
  }
  const ending = game.events.find(({ kind }) => kind === "exhausted" || kind === "overrun");
  const title = (
    <>
      <Emblem name="crown" />
      {verdict(game)}
    </>
  );
  return (
    <Dialog title={title} class="results" onClose={() => setShown(false)}>
      {ending && "target" in game.view && (
        <p>{t(`end.${ending.kind}`, { target: game.view.target })}</p>
      )}
      <p>{t("end.turns", { turns: game.view.turn })}</p>
      <Scores />
      {children}
      <div class="buttons">
        <Button onClick={() => setShown(false)}>{t("end.board")}</Button>
        <Rematch />
      </div>
    </Dialog>
  );
}
