import { computed, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { compact, screenSize } from "../../../shared/ui/screen";
import type { Point } from "./places";

/** Room around the outermost points, in layout units: half a harbour, and a little water. */
const MARGIN = 53;

/** The most of a small screen that stays free above the island, so the dock can grow without moving it. */
const HEADROOM = 0.03;
const MAX_ZOOM = 3.5;
/** However large the map, it can be zoomed to this many pixels per unit. */
const FULL_SCALE = 0.9;
/** Below this many pixels per unit, neighbouring places are too close for a finger. */
const TOO_SMALL = 0.33;
/** Below this many, even hexes are too small for a finger. */
const TINY = 0.15;
/** A board that is longer than this, in layout units, may be shown only in part. */
const VAST = 2800;
/** A zoom smaller than this would only jolt the board, so it is skipped. */
const WORTHWHILE = 1.15;
/** The scale to close in to, and the room to leave around the places, in layout units. */
const CLOSE = { scale: 0.5, margin: 120 };

/** A press that wanders no further than this many pixels is still a click. */
const CLICK_SLOP = 6;

// A page has one board, and its zoom buttons stand outside it.
const moved = signal(zoomIdentity);
const gestures = zoom<HTMLElement, unknown>()
  .clickDistance(CLICK_SLOP)
  .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
    moved.value = event.transform;
  });
const surface = () => select<HTMLElement, unknown>(".board");

export const zoomed = computed(
  () => moved.value.k !== 1 || moved.value.x !== 0 || moved.value.y !== 0,
);
export const zoomBy = (factor: number) => gestures.scaleBy(surface(), factor);
export const showAll = () => gestures.transform(surface(), zoomIdentity);

function span(points: Point[], axis: keyof Point) {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, length: high - low + 2 * MARGIN };
}

/** The point nearest the middle of them all, which in a scatter may itself be empty sea. */
function mostCentral(points: Point[]) {
  const [x, y] = [span(points, "x").middle, span(points, "y").middle];
  const off = (point: Point) => Math.hypot(point.x - x, point.y - y);
  return points.reduce((best, point) => (off(point) < off(best) ? point : best));
}

/** Fits the points into the frame, and lets the player pan and zoom from there. */
export function useCamera(points: Point[]) {
  const frame = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    select(element).call(gestures).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize({ width, height });
      // The island can be panned past its edge, but not out of sight.
      gestures.translateExtent([
        [-width / 3, -height / 3],
        [(width * 4) / 3, (height * 4) / 3],
      ]);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      moved.value = zoomIdentity;
    };
  }, []);

  const [across, down] = [span(points, "x"), span(points, "y")];
  const scale = Math.min(size.width / across.length, size.height / down.length);

  const x = size.width / 2 - across.middle * scale;
  const spare = (size.height - down.length * scale) / 2;
  const above = compact.value ? Math.min(spare, screenSize.value.height * HEADROOM) : spare;
  const y = above + (down.length / 2 - down.middle) * scale;
  const cramped = scale > 0 && scale < TOO_SMALL;
  const vast = cramped && scale < TINY && Math.max(across.length, down.length) > VAST;
  gestures.scaleExtent([1, Math.max(MAX_ZOOM, scale > 0 ? FULL_SCALE / scale : 0)]);

  /** Brings places into sight, and closes in if they are `fine` for a finger. Returns the way back. */
  const closeIn = useCallback(
    (places: Point[], fine: boolean) => {
      const element = frame.current as HTMLElement;
      if (places.length === 0) return undefined;
      const now = zoomTransform(element);
      const inSight = (place: Point) => {
        const [left, top] = now.apply([x + place.x * scale, y + place.y * scale]);
        return left > 0 && left < size.width && top > 0 && top < size.height;
      };
      if (now.k !== 1 && (vast ? places.some(inSight) : places.every(inSight))) return undefined;
      const back = () => gestures.transform(select(element), now);
      const [wide, tall] = [span(places, "x"), span(places, "y")];
      const fits = Math.min(
        size.width / (wide.length + CLOSE.margin),
        size.height / (tall.length + CLOSE.margin),
      );
      // Places too scattered to show at once are shown in part, and the player pans to the rest.
      const scattered = vast && fits < TINY;
      if (!scattered && !(cramped && (fine || vast) && fits >= scale * WORTHWHILE)) {
        if (now.k === 1 || vast) return undefined;
        showAll();
        return back;
      }
      const centre = scattered ? mostCentral(places) : { x: wide.middle, y: tall.middle };
      const closer = zoomIdentity
        .translate(size.width / 2, size.height / 2)
        .scale((scattered ? TOO_SMALL : Math.min(fits, CLOSE.scale)) / scale)
        .translate(-x - centre.x * scale, -y - centre.y * scale);
      gestures.transform(select(element), closer);
      // A vast map is of no use seen whole, so there the view stays.
      return vast ? undefined : back;
    },
    [size, scale, cramped, vast, x, y],
  );

  return {
    frame,
    size,
    /** From layout units to the frame's pixels. */
    lens: moved.value.translate(x, y).scale(scale),
    /** The frame's sides before any panning, in layout units. */
    edges: {
      left: -x / scale,
      right: (size.width - x) / scale,
      top: -y / scale,
      bottom: (size.height - y) / scale,
    },
    vast,
    closeIn,
  };
}
