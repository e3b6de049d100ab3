import "./fog.css";
import { at, hexagon, line, noise, oval, ROUND, shape } from "./draw";
import { QUERY } from "./token";

const MIST = "#aab3d2";
const BILLOW =
  "M-36 6C-46 2-38-12-27-8C-27-24-6-28 0-15C8-25 26-18 24-6C36-11 44 3 35 7Q0 16-36 6Z";
const BANKS = [0, 1, 2];
const SIXTHS = [0, 1, 2, 3, 4, 5];

const polar = (degrees: number, reach: number) =>
  [
    reach * Math.sin((degrees * Math.PI) / 180),
    -reach * Math.cos((degrees * Math.PI) / 180),
  ] as const;

export const CLOUD = [
  shape(BILLOW, "url(#art-billow)"),
  line("M-27-8q7-1 10 5M0-15q4 6 0 11M24-6q-6 0-8 5", "#a3add088", 2),
];

// Every bank is one colour at its ragged rim, so that neighbours run together without a seam.
function bank(seed: number) {
  const rim = Array.from({ length: 18 }, (_, i) =>
    oval(...polar(i * 20, i % 3 ? 71 : 81), 21 + 5 * noise(i, seed + 1)),
  );
  const billows = [0, 7, 1, 6, 2, 5, 3, 4].map((i) => {
    const [x, y] = polar(i * 45 + 24 * (noise(seed + 2, i) - 0.5), i % 4 ? 58 : 66);
    const size = (i % 4 === 2 ? 0.6 : 0.78) + 0.26 * noise(i + 3, seed);
    const side = noise(i + 1, seed + 5) < 0.5 ? -1 : 1;
    return <g transform={`translate(${x} ${y + 5}) scale(${side * size} ${size})`}>{CLOUD}</g>;
  });
  return [
    <g style="rotate: var(--tile-turn)">
      {shape(rim.join(""), MIST)}
      {shape(hexagon(90), MIST)}
    </g>,
    shape(oval(0, 0, 80), "url(#art-fog-depth)"),
    billows,
    at(0, 0, 0.95, line(QUERY, "#eef1ffd9", 8)),
  ];
}

export const FOG_DEFS = (
  <>
    <linearGradient id="art-billow" x2="0" y2="1">
      <stop offset="0.1" stop-color="#f6f7ff" />
      <stop offset="0.6" stop-color="#d0d6ec" />
      <stop offset="1" stop-color={MIST} stop-opacity="0" />
    </linearGradient>
    <radialGradient id="art-fog-depth">
      <stop offset="0.2" stop-color="#4f5788" />
      <stop offset="1" stop-color={MIST} />
    </radialGradient>
    {BANKS.map((seed) => (
      <g id={`art-fog-${seed}`}>{bank(seed)}</g>
    ))}
  </>
);

export const PLAIN_FOG = [
  <g class="tile">{shape(hexagon(100.4), MIST)}</g>,
  line(QUERY, "#4f5788", 8),
];

export const fogBank = (variant: number) => <use href={`#art-fog-${variant % BANKS.length}`} />;

/** Plays once over a hex that has just been turned up, and then leaves nothing to see. */
export function FogLifting({ variant = 0 }: { variant?: number }) {
  return (
    <g {...ROUND}>
      <g class="fog-thinning">{fogBank(variant)}</g>
      {SIXTHS.map((i) => {
        const [x, y] = polar(i * 60 + 30, 42);
        return (
          <g class="fog-parting" style={{ "--drift": `${x * 2}px ${y * 1.4 - 20}px` }}>
            {at(x, y, 1.15, CLOUD)}
          </g>
        );
      })}
    </g>
  );
}
