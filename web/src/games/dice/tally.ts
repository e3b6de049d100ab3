import { useEffect } from "preact/hooks";
import { remembered } from "../../shared/net/storage";
import type { TableContext } from "../../table/context";

const TALLIES_KEPT = 20;

/** What a move cost in expected points, and how many events and take-backs came before it. */
type Charge = [cost: number, events: number, takeBacks: number];

/** For each seat at which this browser was lately coached. */
const tallies = remembered<[seat: string, charges: Charge[]][]>("landnam.charges", []);

/** Version 0.1.0 kept one sum for each table. */
const sums = remembered<[table: string, lost: number][]>("landnam.tallies", []);

export function chargesAt(table: string, seat: number | null): Charge[] {
  const own = tallies.get().find(([each]) => each === `${table} ${seat}`)?.[1];
  return own ?? sums.get().flatMap(([id, lost]): Charge[] => (id === table ? [[lost, 0, 0]] : []));
}

/** What this seat's judged moves have cost, or null before the first, and a way to add one. */
export function useTally({ table, seat, events }: TableContext) {
  const key = `${table.id} ${seat}`;
  const stored = () => chargesAt(table.id, seat);
  function store(charges: Charge[]) {
    const others = tallies.get().filter(([each]) => each !== key);
    tallies.set([[key, charges], ...others.slice(0, TALLIES_KEPT)]);
  }
  // A move that is taken back takes its events with it.
  const stands = ([, before, takeBacks]: Charge) =>
    takeBacks >= table.take_backs || before < events.length;
  useEffect(() => {
    if (!stored().every(stands)) store(stored().filter(stands));
  }, [key, table.take_backs]);
  const standing = stored().filter(stands);
  return [
    standing.length > 0 ? standing.reduce((sum, [cost]) => sum + cost, 0) : null,
    (cost: number) => store([...stored(), [cost, events.length, table.take_backs]]),
  ] as const;
}
