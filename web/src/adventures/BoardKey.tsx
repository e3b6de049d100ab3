import "./board-key.css";
import type { ComponentChild } from "preact";
import { BlockedMark, DragonArt, EarnsBadge, EmptyToken, PieceArt, ThreatMark } from "../art";
import { titleOf } from "../lobby/setup";
import { type Game, useGame } from "../table/game";
import { t } from "../text";

/** `reach` is how far the art extends from its centre. */
type Sign = [name: string, on: unknown, reach: number, art: ComponentChild];

function signsOf({ view, layout: { rules }, seat }: Game) {
  const fog = "hexes" in view.piles;
  const unnumbered = Object.values(view.hexes).some((land) => land.awaits_number);
  const bonus = rules.island_bonus as number[];
  const signs: Sign[] = [
    ["ships", rules.ships, 42, <PieceArt kind="ship" seat={seat ?? 0} angle={0} />],
    ["fog", fog, 18, <EarnsBadge kind="discovery" />],
    ["treasure", rules.treasures !== "none", 18, <EarnsBadge kind="treasure" />],
    ["number", unnumbered, 36, <EmptyToken />],
    ["island", bonus.length, 18, <EarnsBadge kind="island" />],
    ["pirate", rules.pirate, 60, <PieceArt kind="pirate" seat={null} angle={0} />],
    ["dragon", view.dragons, 80, <DragonArt count={1} />],
    ["threat", view.dragons, 64, <ThreatMark />],
    ["blocked", view.dragons, 20, <BlockedMark />],
  ];
  return signs.filter(([, on]) => on);
}

/** What the unfamiliar things on a seafaring board mean, in a line each. */
export function BoardKey({ titled = false }) {
  const game = useGame();
  const signs = signsOf(game);
  if (signs.length === 0) return null;
  return (
    <section class="board-key">
      <h3>{titled ? <bdi>{titleOf(game.table)}</bdi> : t("key.title")}</h3>
      {signs.map(([name, , reach, art]) => (
        <p key={name}>
          <svg viewBox={[-reach, -reach, 2 * reach, 2 * reach].join(" ")} aria-hidden="true">
            {art}
          </svg>
          {t(`key.${name}`)}
        </p>
      ))}
    </section>
  );
}
