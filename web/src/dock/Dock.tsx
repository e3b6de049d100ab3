import "./dock.css";
import { Onlooker } from "../company/Onlooker";
import { useGame } from "../table/game";
import { Results } from "../table/Results";
import { Actions } from "./Actions";
import { Hand } from "./Hand";
import { Status } from "./Status";

export function Dock() {
  const { view, table } = useGame();
  const over = table.status === "over";
  return (
    <div class="dock paper">
      <Status />
      {view.me && <Hand me={view.me} />}
      {over && <Results />}
      {!over && (view.me ? <Actions /> : <Onlooker />)}
    </div>
  );
}
