import "./tray.css";
import type { ComponentChild } from "preact";
import type { Game } from "../game";
import { firstOf, lookUp } from "../slots";
import { TradeEditor } from "../trade/TradeEditor";
import { Decision, hasPanel } from "./Decision";
import { CardReader } from "./Reader";

export interface Tray {
  panel: ComponentChild;
  /** The player opened it, and can close it. Otherwise the game asks. */
  opened: boolean;
}

/** The one panel for whatever the player is in the middle of. */
export function trayOf(game: Game): Tray | null {
  const { intent, intend, picking, decision, layout } = game;
  const opened = (panel: ComponentChild) => ({ panel, opened: true });
  const asked = (panel: ComponentChild) => ({ panel, opened: false });
  if (intent?.kind === "card") return opened(<CardReader card={intent.card} />);
  const Opened = intent && lookUp("panels", intent.kind);
  if (Opened) return opened(<Opened />);
  const own = firstOf(layout, (scenario) => scenario.decisionPanel?.(game));
  if (own) return asked(own);
  if (decision[0]) {
    return hasPanel(decision) ? asked(<Decision key={decision[0].key} choices={decision} />) : null;
  }
  if (picking) {
    return hasPanel([picking])
      ? opened(<Decision choices={[picking]} onClose={() => intend(null)} />)
      : null;
  }
  return intent?.kind === "trade" ? opened(<TradeEditor trade={intent} />) : null;
}
