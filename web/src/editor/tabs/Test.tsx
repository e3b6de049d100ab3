import { useState } from "preact/hooks";
import type { Playtest, PlaytestFinding } from "../../protocol";
import { seatColour } from "../../shared/art";
import { hasText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Segments } from "../../shared/ui/Segments";
import { useEditor } from "../context";
import { playersOf } from "../model/data";
import { useUnplayable, usualPlayers } from "../playable";
import type { Testing } from "./usePlaytest";

const GAMES = { first: 100, most: 1000 };
const SIGNS = { problem: "!", note: "i", unsure: "?", fine: "✓" };

function findingText({ key, text, values }: PlaytestFinding) {
  const own = `finding.${key}`;
  return hasText(own)
    ? t(own, { ...values, good: t(`good.${values.good}`), seat: Number(values.seat) + 1 })
    : text;
}

function Findings({ test: { seats, findings, heat } }: { test: Playtest }) {
  const { pointed } = useEditor();
  return (
    <>
      <ul class="findings">
        {findings.map((finding) => (
          <li
            key={`${finding.key} ${finding.values.at} ${finding.values.good}`}
            data-tone={finding.tone}
          >
            <i aria-hidden="true">{SIGNS[finding.tone]}</i>
            <p>
              {findingText(finding)}{" "}
              {finding.places.length > 0 && (
                <button
                  type="button"
                  class="rule-link"
                  onClick={() => {
                    pointed.value = finding.places;
                  }}
                >
                  {t("editor.test.show")}
                </button>
              )}
            </p>
          </li>
        ))}
      </ul>
      <h3>{t("editor.test.seats")}</h3>
      <ul class="seat-wins">
        {seats.map(({ win_rate }, seat) => (
          <li key={seat}>
            <span>{t("editor.test.seat", { seat: seat + 1 })}</span>
            <i style={{ width: `${100 * win_rate}%`, background: seatColour(seat).fill }} />
            <b>{t("review.percent", { share: win_rate })}</b>
          </li>
        ))}
      </ul>
      {Object.keys(heat).length > 0 && <small>{t("editor.test.heat")}</small>}
    </>
  );
}

export function Test({ testing: { test, trouble, running, start, stop } }: { testing: Testing }) {
  const counts = playersOf(useEditor().design.draft);
  const [chosen, choose] = useState(running?.players ?? test?.seats.length ?? 0);
  const players = counts.includes(chosen) ? chosen : usualPlayers(counts);
  const closed = useUnplayable();
  const played = test?.seats.length === players ? test.games : 0;
  const games = Math.min(GAMES.most, played < GAMES.first ? GAMES.first : played + 2 * GAMES.first);
  return (
    <>
      {!running && counts.length > 1 && (
        <Segments
          label={t("lobby.players")}
          values={counts}
          value={players}
          text={(count) => t("editor.for_players", { count })}
          onChange={choose}
        />
      )}
      <div class="joined">
        {running && (
          <label class="test-progress">
            {t("editor.test.progress", { played, games: running.games })}
            <progress value={played} max={running.games} />
          </label>
        )}
        {running ? (
          <Button key="stop" onClick={stop}>
            {t("editor.test.stop")}
          </Button>
        ) : (
          played < GAMES.most && (
            <Button
              key="start"
              class="button primary wide"
              closed={closed}
              onClick={() => start(players, games)}
            >
              {t(played > 0 ? "editor.test.more" : "editor.test.start")}
            </Button>
          )
        )}
      </div>
      {trouble && <p class="refusal">{trouble}</p>}
      {test && played > 0 ? <Findings test={test} /> : <small>{t("editor.test.help")}</small>}
    </>
  );
}
