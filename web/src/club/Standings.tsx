import { useState } from "preact/hooks";
import type { Club, ClubStanding } from "../protocol";
import { Emblem } from "../shared/art";
import { locale, t } from "../shared/text";
import { Panel } from "../shared/ui/Panel";
import { Select } from "../shared/ui/Select";
import { memberName } from "./context";

const FIGURES = ["rating", "games", "wins", "points"] as const;

export function FigureHeads() {
  return FIGURES.map((figure) => (
    <th key={figure} scope="col">
      {t(`standings.${figure}`)}
    </th>
  ));
}

export function Figures({ standing }: { standing: ClubStanding }) {
  const { rating, is_provisional, games, wins, points } = standing;
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (
    <>
      <td class="rating">
        {rating}
        {is_provisional && <small>?</small>}
      </td>
      <td>{games}</td>
      <td>{wins}</td>
      <td>{(points / games).toLocaleString(locale(), digits)}</td>
    </>
  );
}

export function Standings({ club, onOpen }: { club: Club; onOpen(member: number): void }) {
  const games = [...new Set(club.standings.map(({ game }) => game))];
  const [picked, pick] = useState<string>();
  const game = games.find((each) => each === picked) ?? games[0];
  if (game === undefined) {
    return (
      <Panel title={t("standings.title")}>
        <p>{t("standings.none")}</p>
      </Panel>
    );
  }
  const rows = club.standings.filter((each) => each.game === game);
  const rankOf = ({ rating }: ClubStanding) => 1 + rows.filter((x) => x.rating > rating).length;
  return (
    <Panel title={t("standings.title")}>
      {games.length > 1 && (
        <Select
          label={t("lobby.game")}
          values={games}
          value={game}
          text={(each) => t(`game.${each}`)}
          onChange={pick}
        />
      )}
      <table class="figures standings">
        <thead>
          <tr>
            <th scope="col">{t(`game.${game}`)}</th>
            <FigureHeads />
          </tr>
        </thead>
        <tbody>
          {rows.map((standing) => (
            <tr key={standing.member} data-me={standing.member === club.me}>
              <th scope="row">
                <button type="button" onClick={() => onOpen(standing.member)}>
                  <span class="place">
                    {rankOf(standing) === 1 && <Emblem name="crown" />}
                    <span class={rankOf(standing) === 1 ? "unseen" : undefined}>
                      {rankOf(standing)}
                    </span>
                  </span>{" "}
                  <bdi>{memberName(club.members, standing.member)}</bdi>
                </button>
              </th>
              <Figures standing={standing} />
            </tr>
          ))}
        </tbody>
      </table>
      {rows.some((each) => each.is_provisional) && <small>{t("standings.provisional")}</small>}
    </Panel>
  );
}
