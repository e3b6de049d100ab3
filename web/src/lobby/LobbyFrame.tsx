import "./lobby-frame.css";
import type { ComponentChildren } from "preact";
import { NumberToken, PieceArt, Sea, Terrain } from "../shared/art";
import { t } from "../shared/text";
import { Brand } from "../shared/ui/Brand";
import { LanguagePicker } from "../shared/ui/Preferences";

const WIDTH = 100 * Math.sqrt(3);
const at = (column: number, row: number) => ({ x: column * WIDTH, y: row * 150 });
const HEXES = [
  { ...at(-0.5, -1), terrain: "mountains", number: 10 },
  { ...at(0.5, -1), terrain: "forest", number: 5 },
  { ...at(-1, 0), terrain: "pasture", number: 9 },
  { ...at(0, 0), terrain: "fields", number: 8 },
  { ...at(1, 0), terrain: "hills", number: 4 },
  { ...at(-0.5, 1), terrain: "forest", number: 3 },
  { ...at(0.5, 1), terrain: "pasture", number: 11 },
].map((hex, index) => ({ ...hex, id: String(index), sites: [] }));
const PIECES = [
  { kind: "road", seat: "blue", x: WIDTH / 4, y: -75, angle: 30 },
  { kind: "road", seat: "orange", x: -WIDTH / 4, y: 75, angle: 30 },
  { kind: "road", seat: "white", x: WIDTH * 0.75, y: 75, angle: 30 },
  { kind: "city", seat: "blue", x: 0, y: -100, angle: 0 },
  { kind: "settlement", seat: "orange", x: -WIDTH / 2, y: 50, angle: 0 },
  { kind: "settlement", seat: "white", x: WIDTH, y: 100, angle: 0 },
] as const;

function Islet() {
  return (
    <svg class="islet" viewBox="-430 -410 860 820" aria-hidden="true">
      <Sea hexes={HEXES} />
      {HEXES.map(({ id, x, y, terrain, number }, index) => (
        <g key={id} transform={`translate(${x} ${y})`}>
          <Terrain terrain={terrain} variant={index} />
          <NumberToken number={number} />
        </g>
      ))}
      {PIECES.map(({ x, y, ...piece }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <PieceArt {...piece} />
        </g>
      ))}
    </svg>
  );
}

/** The frame of every page before the game: the name, a small island, and panels beside it. */
export function LobbyFrame({ children }: { children: ComponentChildren }) {
  return (
    <div class="lobby-frame">
      <header class="lobby-frame-title">
        <h1>
          <Brand />
        </h1>
        <p>{t("lobby.tagline")}</p>
        <Islet />
        <LanguagePicker />
      </header>
      <main class="stack">{children}</main>
      <footer>{t("lobby.footer")}</footer>
    </div>
  );
}
