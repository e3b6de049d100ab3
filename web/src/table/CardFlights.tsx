import "./flights.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Event } from "../protocol";
import { CardBack, GoodCard } from "../shared/art";

const AFTER_DICE_MS = 450;
const STAGGER_MS = 90;
const MOST_IN_THE_AIR = 24;

interface Flight {
  id: number;
  good: string | null;
  style: Record<string, string>;
}

interface Props {
  events: Event[];
  liveFrom: number;
  routesOf: (
    event: Event,
  ) => { good: string | null; from: string | undefined; to: string | undefined }[];
}

function centre(anchor: string | undefined) {
  const box = [...document.querySelectorAll(`[data-anchor="${anchor}"]`)]
    .map((element) => element.getBoundingClientRect())
    .find(({ width }) => width > 0);
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

/** Cards flying to whoever gets them. */
export function CardFlights({ events, liveFrom, routesOf }: Props) {
  const [flights, setFlights] = useState<Flight[]>([]);
  const seen = useRef(events.length);
  const launched = useRef(0);

  useEffect(() => {
    const news = events.slice(Math.max(seen.current, liveFrom));
    seen.current = events.length;
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const wait = news.some(({ kind }) => kind === "rolled") ? AFTER_DICE_MS : 0;
    const added = news
      .flatMap((event) => routesOf(event))
      .flatMap(({ good, ...route }, index) => {
        const [from, to] = [centre(route.from), centre(route.to)];
        if (!from || !to) return [];
        const animationDelay = `${wait + index * STAGGER_MS}ms`;
        return {
          id: launched.current++,
          good,
          style: { "--from": from, "--to": to, animationDelay },
        };
      });
    if (added.length > 0) setFlights((flying) => [...flying, ...added].slice(-MOST_IN_THE_AIR));
  }, [events, liveFrom, routesOf]);

  const land = (id: number) => setFlights((flying) => flying.filter((flight) => flight.id !== id));
  return (
    <div class="flights" aria-hidden="true">
      {flights.map(({ id, good, style }) => (
        <div key={id} class="flight" style={style} onAnimationEnd={() => land(id)}>
          {good ? <GoodCard good={good} /> : <CardBack pile="goods" />}
        </div>
      ))}
    </div>
  );
}
