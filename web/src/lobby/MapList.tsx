import "./map-list.css";
import { useState } from "preact/hooks";
import type { ListedMap, MapReport } from "../protocol";
import { hexagon } from "../shared/art/draw";
import { BARE, SCENES } from "../shared/art/scenes";
import { checkMap, fetchMap } from "../shared/net/api";
import { unsavedMaps } from "../shared/net/storage";
import { go, mapPath } from "../shared/router";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { notify } from "../shared/ui/Notice";
import { Panel } from "../shared/ui/Panel";
import { playMap } from "./draft";
import { PlayMap } from "./PlayMap";

const FEW = 4;
const [ACROSS, DOWN] = [50 * Math.sqrt(3), 150];
const COLOURS: Record<string, string> = { sea: "#3f8fbd", fog: "#aab3d2", gold: "#d9a312" };

function MapPicture({ picture }: ListedMap) {
  const cells = Object.values(picture).flat();
  const span = (axis: number, unit: number) => {
    const values = [
      ...cells.map((cell) => (cell[axis] ?? 0) * unit),
      ...(cells.length > 0 ? [] : [0]),
    ];
    return [Math.min(...values) - DOWN, Math.max(...values) - Math.min(...values) + 2 * DOWN];
  };
  const [[left, width], [top, height]] = [span(0, ACROSS), span(1, DOWN)];
  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      {Object.entries(picture).map(([terrain, own]) => (
        <g key={terrain} fill={COLOURS[terrain] ?? (SCENES[terrain] ?? BARE).wash[1]}>
          {own.map(([column = 0, row = 0]) => (
            <path
              key={`${column} ${row}`}
              d={hexagon(96)}
              transform={`translate(${column * ACROSS} ${row * DOWN})`}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

interface Props {
  title: string;
  maps: ListedMap[];
  /** The club whose next table a map is chosen for. */
  club?: string;
  onChosen?(): void;
}

export function MapList({ title, maps, club, onChosen }: Props) {
  const [isUnfolded, unfold] = useState(false);
  const [chosen, setChosen] = useState<MapReport>();
  async function play(id: string) {
    // The editor saves it first.
    if (id in unsavedMaps.get()) return go(mapPath(id));
    const kept = await fetchMap(id);
    const { value, refusal } = kept.value ? await checkMap(new File([kept.value.text], "")) : kept;
    if (!value) return notify(reasonText(refusal));
    // The editor shows what is wrong with it.
    if (value.faults.length > 0) return go(mapPath(id));
    playMap(value, club);
    if (onChosen) onChosen();
    else setChosen(value);
  }
  return (
    <Panel title={title}>
      <ul class="map-list">
        {maps.slice(0, isUnfolded ? undefined : FEW).map((map) => (
          <li key={map.id}>
            <a href={mapPath(map.id)}>
              <MapPicture {...map} />
              <bdi>{map.name || t("map.unnamed")}</bdi>
            </a>
            <Button onClick={() => play(map.id)}>{t("map.play")}</Button>
          </li>
        ))}
      </ul>
      {!isUnfolded && maps.length > FEW && (
        <Button onClick={() => unfold(true)}>{t("map.more")}</Button>
      )}
      {chosen && <PlayMap map={chosen} onClose={() => setChosen(undefined)} />}
    </Panel>
  );
}
