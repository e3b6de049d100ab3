import "./board-key.css";
import type { ComponentChild } from "preact";
import {
  BlockedMark,
  CanalTile,
  DragonArt,
  DryField,
  EarnsBadge,
  EmptyToken,
  EnchantedGlow,
  LairArt,
  PieceArt,
  ThreatMark,
} from "../art";
import { Figure } from "../board/Figure";
import { titleOf } from "../lobby/setup";
import { type Game, useGame } from "../table/game";
import { t } from "../text";

/** `reach` is how far the art extends from its centre. */
type Sign = [name: string, on: unknown, reach: number, art: ComponentChild];

/** One arm of a staked hex, since the whole is too fine to be told at this size. */
const STAKES = (
  <g transform="translate(-58 0)">
    <CanalTile from={0} to={0} state="planned" />
  </g>
);

function signsOf({ view, layout: { rules }, seat }: Game) {
  const fog = "hexes" in view.piles;
  const unnumbered = Object.values(view.hexes).some((land) => land.awaits_number);
  const bonus = rules.island_bonus as number[];
  const digging = view.canal?.undug.length;
  const toppled = view.pieces.some((piece) => piece.toppled);
  const knight = (active: boolean, ready: boolean) => (
    <Figure piece={{ kind: "knight", at: "", seat: seat ?? 0, active, ready }} angle={0} />
  );
  const signs: Sign[] = [
    ["canal", digging, 30, STAKES],
    ["dry", digging, 92, <DryField />],
    ["enchanted", view.enchanted, 94, <EnchantedGlow />],
    ["lair", view.enchanted, 30, <LairArt />],
    ["knight.inactive", view.barbarians, 42, knight(false, false)],
    ["knight.ready", view.barbarians, 42, knight(true, true)],
    ["knight.fresh", view.barbarians, 42, knight(true, false)],
    ["toppled", toppled, 42, <PieceArt kind="toppled_city" seat={seat ?? 0} />],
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

/** What the unfamiliar things on the board mean, in a line each. */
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
