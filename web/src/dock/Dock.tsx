import "./dock.css";
import { useGame } from "../table/game";
import { Results } from "../table/Results";
import { t } from "../text";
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
      {!over && (view.me ? <Actions /> : <p class="afterwards">{t("table.watching")}</p>)}
    </div>
  );
}
