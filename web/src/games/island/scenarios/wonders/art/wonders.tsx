import { at, oval, Picture, ROUND, shape } from "../../../../../shared/art/draw";
import { CREAM } from "../../../../../shared/art/palette";
import { STAGES } from "./stages";

export const LEVELS = 4;

/** The levels that are still to come are faint. */
export function wonderArt(name: string, level = LEVELS) {
  const stages = STAGES[name] ?? [];
  return [<g opacity={0.33}>{stages.slice(level)}</g>, stages.slice(0, level)];
}

export function WonderPicture({ name, level }: { name: string; level?: number }) {
  return <Picture class="wonder-picture">{wonderArt(name, level)}</Picture>;
}

/** By kind of site: the colour of its plaque's rim. */
export const SITES: Record<string, string> = {
  wall_site: "#8c3411",
  bridge_site: "#5b2a9a",
  lighthouse_site: "#0d3f73",
};

export const wonderAt = (site: string) => site.replace("_site", "");

export function SiteArt({ kind }: { kind: string }) {
  return (
    <g {...ROUND}>
      {shape(oval(1, 3, 34), "#20140a40")}
      {shape(oval(0, 0, 31), CREAM, SITES[kind], 5)}
      {at(0, -2, 0.48, wonderArt(wonderAt(kind)))}
    </g>
  );
}
