import "./placing.css";
import type { ComponentChildren } from "preact";
import { t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { earningsOf, Legend } from "../board/Legend";
import { proposedMoves } from "../board/moves";
import { Proposal } from "../board/Proposal";
import { useGame } from "../game";

function Cancel() {
  const { intend } = useGame();
  return (
    <Button data-choice="cancel" onClick={() => intend(null)}>
      {t("ui.cancel")}
    </Button>
  );
}

/** A phone confirms a place in its dock, where the button hides nothing and the thumb is. */
export function Confirming() {
  return (
    <div class="placing-row">
      <Cancel />
      <Proposal moves={proposedMoves(useGame())} />
    </div>
  );
}

/** A phone's dock while a place must be chosen. `children` is the decision's own panel, if any. */
export function Placing({ children }: { children: ComponentChildren }) {
  const game = useGame();
  const proposed = proposedMoves(game).length > 0;
  return (
    <div class="placing" data-proposed={proposed}>
      <div class="placing-row placing-notes">
        {game.intent?.kind === "choose" && <Cancel />}
        {children || (earningsOf(game).length > 0 ? <Legend /> : <p>{t("place.lit")}</p>)}
      </div>
      {proposed && <Confirming />}
    </div>
  );
}
