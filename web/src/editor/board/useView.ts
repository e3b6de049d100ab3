import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Cell, drawnAt, pointOf } from "../model/points";

/** Room around the outermost hexes, and the least that is shown, in the units of the art. */
const MARGIN = 190;
const LEAST = 1150;

/**
 * Pans and zooms by two fingers, the wheel or another mouse button, and by one finger if `isMoving`.
 * It fits the map only when asked or resized, so that the board stays under a painting finger.
 */
export function useView(cells: Cell[], isMoving: boolean) {
  const surface = useRef<SVGSVGElement>(null);
  const [lens, setLens] = useState(zoomIdentity);
  const now = useRef({ cells, isMoving });
  now.current = { cells, isMoving };
  const gestures = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.02, 1.5])
        .filter(
          (event) =>
            now.current.isMoving ||
            event.type === "wheel" ||
            event.button > 0 ||
            event.touches?.length > 1,
        )
        .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => setLens(event.transform)),
    [],
  );
  const selected = () => select(surface.current as SVGSVGElement);

  function fit() {
    const { width, height } = (surface.current as SVGSVGElement).getBoundingClientRect();
    const spots = now.current.cells.map((cell) => drawnAt(pointOf(cell)));
    const [across, down] = (["x", "y"] as const).map((axis) => {
      const values = spots.length > 0 ? spots.map((spot) => spot[axis]) : [0];
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return [(low + high) / 2, high - low + 2 * MARGIN] as const;
    }) as [[number, number], [number, number]];
    const scale = Math.min(width / across[1], height / down[1], Math.max(width, height) / LEAST);
    const centred = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-across[0], -down[0]);
    if (scale > 0) gestures.transform(selected(), centred);
  }

  useLayoutEffect(() => {
    selected().call(gestures).on("dblclick.zoom", null);
    const observer = new ResizeObserver(fit);
    observer.observe(surface.current?.parentElement as Element);
    return () => observer.disconnect();
  }, []);
  return { surface, lens, fit, zoomBy: (factor: number) => gestures.scaleBy(selected(), factor) };
}
