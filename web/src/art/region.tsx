import type { Layout } from "../protocol";
import { Sea } from "./sea";

type Props = { game: string; layout: Layout };

export const REGION_LABELS: Record<string, { key: string; x: number; y: number; angle: number }[]> =
  {};

export const hasRegion = (game: string) => game === "corsica" || game === "new-york";

export function Region({ layout }: Props) {
  return <Sea hexes={layout.hexes} />;
}

export function RegionOverlay(_: Props) {
  return <g />;
}
