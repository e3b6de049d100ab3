type P = { x: number; y: number };
type C = { class?: string };
type Seat = number | null;
export const DEEP_SEA = "#1f6f96";
export const seatColour = (_seat: Seat) => ({
  fill: "#999",
  dark: "#444",
  light: "#ccc",
  ink: "#000",
});
export const goodColour = (_good: string) => ({ fill: "#999", dark: "#444", light: "#ccc" });
const box = (p: C, h = 100) => (
  <svg class={p.class} viewBox={`0 0 100 ${h}`} aria-hidden="true">
    <rect width="100" height={h} fill="#999" />
  </svg>
);
export const ArtDefs = () => <svg width="0" height="0" aria-hidden="true" />;
export const Sea = (_: { hexes: readonly P[] }) => <g />;
export const Terrain = (_: { terrain: string; variant: number }) => (
  <g>
    <circle r="84" fill="#9b6" />
  </g>
);
export const NumberToken = (p: { number: number }) => (
  <g>
    <text>{p.number}</text>
  </g>
);
export const HarbourArt = (_: { rate: number; good: string | null; corners: readonly P[] }) => (
  <g>
    <circle r="38" fill="#fff" />
  </g>
);
export const PieceArt = (_: { kind: string; seat: Seat; angle?: number }) => (
  <g>
    <circle r="20" />
  </g>
);
export const GoodIcon = (p: C & { good: string }) => box(p);
export const GoodCard = (p: C & { good: string }) => box(p, 140);
export const DevelopmentCard = (p: C & { kind: string }) => box(p, 140);
export const CardBack = (p: C & { pile: string }) => box(p, 140);
export const PieceIcon = (p: C & { kind: string; seat: Seat }) => box(p);
export const Die = (p: C & { face: number; red?: boolean }) => box(p);
export const Emblem = (p: C & { name: string }) => box(p);
export const Logo = (p: C) => box(p);
