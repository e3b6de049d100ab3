import "./board-key.css";
import { BARREN } from "../../../shared/art";
import { titleOf } from "../../../shared/setup";
import { t } from "../../../shared/text";
import { useGame } from "../game";
import type { Sign } from "../scenario";
import { allOf, inOrder } from "../slots";

const BARREN_SIGN: Sign = { text: "key.barren", art: BARREN, reach: 96 };

/** What the unfamiliar things on the board mean, in a line each. */
export function BoardKey({ titled = false }) {
  const game = useGame();
  const signs = inOrder(allOf(game.layout, (scenario) => scenario.signs?.(game)));
  if (game.layout.numberless.length > 0) signs.push(BARREN_SIGN);
  if (signs.length === 0) return null;
  return (
    <section class="board-key">
      <h3>{titled ? <bdi>{titleOf(game.table)}</bdi> : t("key.title")}</h3>
      {signs.map(({ text, reach, art }) => (
        <p key={text}>
          <svg viewBox={[-reach, -reach, 2 * reach, 2 * reach].join(" ")} aria-hidden="true">
            {art}
          </svg>
          {t(text)}
        </p>
      ))}
    </section>
  );
}
