import "./table.css";
import { later } from "../ui/later";
import type { Session } from "./session";
import type { TableState } from "./state";

const Table = later(async () => (await import("./Table")).Table);
const DiceTable = later(async () => (await import("../dice-game/DiceTable")).DiceTable);
const CardTable = later(async () => (await import("../card-game/CardTable")).CardTable);

/** The table of whichever family the game belongs to. */
export function AnyTable({ session, state }: { session: Session; state: TableState }) {
  const { view, layout } = state;
  if (view?.family === "island" && layout?.family === "island") {
    return <Table session={session} state={{ ...state, view, layout }} />;
  }
  if (view?.family === "dice" && layout?.family === "dice") {
    return <DiceTable session={session} state={{ ...state, view, layout }} />;
  }
  if (view?.family === "cards" && layout?.family === "cards") {
    return <CardTable session={session} state={{ ...state, view, layout }} />;
  }
  return null;
}
