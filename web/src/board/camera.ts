import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "./places";

/** Room around the outermost points, in layout units: half a harbour. */
const MARGIN = 48;
/** Spare height goes mostly below the island, where the dice and panels are. */
const RAISED = 0.3;
const MAX_ZOOM = 3.5;
/** Below this many pixels per unit, neighbouring places are too close for a finger. */
const TOO_SMALL = 0.27;
/** The scale to close in to, and the room to leave around the places, in layout units. */
const CLOSE = { scale: 0.5, margin: 120 };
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
  const x = size.width / 2 - across.middle * scale;
  const y = size.height / 2 - spare * RAISED - down.middle * scale;

  /** On a board too small to tap, zooms to these places. Returns a function that zooms back. */
  const closeIn = useCallback(
    (places: Point[]) => {
      const element = frame.current as HTMLElement;
      const cramped = scale > 0 && scale < TOO_SMALL && zoomTransform(element).k === 1;
      if (!cramped || places.length === 0) return undefined;
      const [wide, tall] = [span(places, "x"), span(places, "y")];
      const fits = Math.min(
        size.width / (wide.length + CLOSE.margin),
        size.height / (tall.length + CLOSE.margin),
      );
      if (fits < TOO_SMALL) return undefined;
      const closer = zoomIdentity
        .translate(size.width / 2, size.height / 2)
        .scale(Math.min(fits, CLOSE.scale) / scale)
        .translate(-x - wide.middle * scale, -y - tall.middle * scale);
      gestures.transform(select(element), closer);
      return () => gestures.transform(select(element), zoomIdentity);
    },
    [gestures, size, scale, x, y],
  );

  return {
    frame,
    /** From layout units to the frame's pixels. */
    lens: moved.translate(x, y).scale(scale),
    /** The frame's sides before any panning, in layout units. */
    edges: { left: -x / scale, right: (size.width - x) / scale },
    closeIn,
    zoomBy: (factor: number) => gestures.scaleBy(surface(), factor),
    reset: () => gestures.transform(surface(), zoomIdentity),
  };
}
