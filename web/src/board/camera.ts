import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "./places";

/** Room around the outermost points, in layout units: half a harbour. */
const MARGIN = 48;
/** Spare height goes mostly below the island, where the dice and panels are. */
const RAISED = 0.3;
const MAX_ZOOM = 3.5;
/** A press that wanders no further than this many pixels is still a click. */
const CLICK_SLOP = 6;

function span(points: Point[], axis: keyof Point) {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, length: high - low + 2 * MARGIN };
}

/** Fits the points into the frame, and lets the player pan and zoom from there. */
export function useCamera(points: Point[]) {
  const frame = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [moved, setMoved] = useState(zoomIdentity);
  const gestures = useMemo(
    () =>
      zoom<HTMLElement, unknown>()
        .scaleExtent([1, MAX_ZOOM])
        .clickDistance(CLICK_SLOP)
        .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => setMoved(event.transform)),
    [],
  );
  const surface = () => select(frame.current as HTMLElement);

  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    select(element).call(gestures).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize({ width, height });
      // Loose enough to pull the island out from under a panel, too tight to lose it.
      gestures.translateExtent([
        [-width / 3, -height / 3],
        [(width * 4) / 3, (height * 4) / 3],
      ]);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [gestures]);

  const [across, down] = [span(points, "x"), span(points, "y")];
  const scale = Math.min(size.width / across.length, size.height / down.length);
  const spare = size.height - down.length * scale;
  return {
    frame,
    /** From layout units to the frame's pixels. */
    lens: moved
      .translate(size.width / 2, size.height / 2 - spare * RAISED)
      .scale(scale)
      .translate(-across.middle, -down.middle),
    zoomBy: (factor: number) => gestures.scaleBy(surface(), factor),
    reset: () => gestures.transform(surface(), zoomIdentity),
  };
}
