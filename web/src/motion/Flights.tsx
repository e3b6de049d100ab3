import { useGame } from "../table/game";
import { Air } from "./Air";
import { routesOf } from "./routes";

export function Flights() {
  const { events, liveFrom, view } = useGame();
  return <Air {...{ events, liveFrom }} routesOf={(event) => routesOf(event, view)} />;
}
