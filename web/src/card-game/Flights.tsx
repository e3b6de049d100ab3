import "../motion/flights.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { CardBack, GoodCard } from "../art";
import { type Cards, spread } from "../cards";
import type { Event } from "../protocol";
import { usePlay } from "./play";

const STAGGER_MS = 90;
const MOST_IN_THE_AIR = 16;

/** The pile that stands in for a missing giver or taker. */
const PILES: Record<string, string> = {
  drew: "deck",
  discarded: "discards",
  paid: "discards",
  took_from_market: "market",
  gave_to_market: "market",
};

interface Flight {
  id: number;
  good: string | null;
  style: Record<string, string>;
}

function centre(anchor: string | undefined) {
  const box = document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

function routesOf({ kind, giver, taker, count, cards, good }: Event, me: number | null) {
  if (kind === "stocked") return [{ good: String(good), from: "deck", to: "market" }];
  if (!count) return [];
  const anchor = (seat: unknown) =>
    seat === null ? PILES[kind] : seat === me ? "hand" : `seat:${seat}`;
  const goods = cards ? spread(cards as Cards) : [null];
  return goods.map((each) => ({ good: each, from: anchor(giver), to: anchor(taker) }));
}

/** Resource cards flying to wherever they go. */
export function Flights() {
  const { events, liveFrom, seat } = usePlay();
  const [flights, setFlights] = useState<Flight[]>([]);
  const seen = useRef(events.length);
  const launched = useRef(0);

  useEffect(() => {
    const news = events.slice(Math.max(seen.current, liveFrom));
    seen.current = events.length;
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const added = news
      .flatMap((event) => routesOf(event, seat))
      .flatMap(({ good, ...route }, index) => {
        const [from, to] = [centre(route.from), centre(route.to)];
        if (!from || !to) return [];
        const style = { "--from": from, "--to": to, animationDelay: `${index * STAGGER_MS}ms` };
        return { id: launched.current++, good, style };
      });
    if (added.length > 0) setFlights((flying) => [...flying, ...added].slice(-MOST_IN_THE_AIR));
  }, [events, liveFrom, seat]);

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
