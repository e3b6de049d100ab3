import "./picture.css";
import type { Preview } from "../protocol";
import { lazy } from "../shared/ui/lazy";
import type { Session } from "../table/session";
import type { TableState } from "../table/state";

// Each comes with its table's code, which is then at hand when the game starts.
const BoardPicture = lazy(async () => (await import("./island/IslandTable")).BoardPicture);
const SheetPicture = lazy(async () => (await import("./dice/DiceTable")).SheetPicture);
const CardsPicture = lazy(async () => (await import("./cards/CardTable")).CardsPicture);

interface Props {
  session: Session;
  state: TableState;
  preview: Preview;
}

/** What a game of any family looks like before its first move. It fills its parent. */
export function AnyPicture({ session, state, preview: { view, layout } }: Props) {
  const watched = { ...state, seat: null, prompt: null, events: [] };
  if (view.family === "island" && layout.family === "island") {
    return <BoardPicture session={session} state={{ ...watched, view, layout }} />;
  }
  if (view.family === "dice" && layout.family === "dice") {
    return <SheetPicture session={session} state={{ ...watched, view, layout }} />;
  }
  return layout.family === "cards" ? <CardsPicture layout={layout} /> : null;
}
