import "./games.css";
import { GameScene, goodColour, hasGameScene } from "../art";
import type { GameInfo } from "../protocol";
import { t, textOr } from "../text";

/** Each board's outline, as its runs of hexes. */
const OUTLINES: Record<string, [row: number, column: number, length: number][]> = {
  base: [
    [0, 2, 3],
    [1, 1, 4],
    [2, 0, 5],
    [3, 1, 4],
    [4, 2, 3],
  ],
  corsica: [
    [0, 7, 1],
    [1, 8, 1],
    [2, 5, 2],
    [3, 2, 4],
    [4, 1, 4],
    [5, 0, 5],
    [6, 1, 4],
    [7, 2, 3],
    [8, 3, 3],
    [9, 2, 3],
    [10, 3, 2],
  ],
  "new-york": [
    [0, 10, 3],
    [1, 9, 3],
    [2, 8, 4],
    [3, 1, 7],
    [4, 0, 8],
    [5, 11, 2],
    [6, 12, 2],
    [7, 13, 3],
  ],
};
const TINTS = ["lumber", "grain", "ore", "wool", "brick", "lumber", "wool"];
const HALF_WIDTH = Math.sqrt(3) / 2;

function Thumbnail({ game }: { game: string }) {
  const hexes = (OUTLINES[game] ?? OUTLINES.base ?? []).flatMap(([row, column, length]) =>
    [...Array(length).keys()].map((n) => ({ x: (column + 2 * n) * HALF_WIDTH, y: row * 1.5 })),
  );
  const [xs, ys] = [hexes.map(({ x }) => x), hexes.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 1.5, Math.min(...ys) - 1.5];
  const box = [left, top, Math.max(...xs) + 1.5 - left, Math.max(...ys) + 1.5 - top];
  return (
    <svg viewBox={box.join(" ")} aria-hidden="true">
      {hexes.map(({ x, y }, index) => (
        <path
          key={index}
          d={`M${x} ${y - 1}l${HALF_WIDTH} .5v1l-${HALF_WIDTH} .5l-${HALF_WIDTH}-.5v-1z`}
          fill={goodColour(TINTS[index % TINTS.length] ?? "").fill}
        />
      ))}
    </svg>
  );
}

interface Props {
  games: GameInfo[];
  game: GameInfo;
  onChange(name: string): void;
}

export function GamePicker({ games, game, onChange }: Props) {
  return (
    <div class="games">
      <div role="radiogroup" aria-label={t("lobby.game")}>
        {games.map((each) => (
          <label key={each.name}>
            <input
              type="radio"
              name="game"
              checked={each.name === game.name}
              onChange={() => onChange(each.name)}
            />
            {hasGameScene(each.name) ? (
              <GameScene game={each.name} />
            ) : (
              <Thumbnail game={each.name} />
            )}
            {t(`game.${each.name}`)}
          </label>
        ))}
      </div>
      <small>{textOr(`game.${game.name}.help`, "")}</small>
      {game.reconstructed && (
        <p class="lobby-note">{t("lobby.reconstructed", { family: game.family })}</p>
      )}
    </div>
  );
}
