import "./tray.css";
import { NumberConditions } from "../adventures/NumberConditions";
import { FoundTreasure, KeptTreasures } from "../adventures/Treasures";
import { GuildBoard } from "../friends/GuildBoard";
import { HelperReader } from "../helpers/HelperReader";
import { TrackPanel } from "../knights/Improvements";
import { Orders } from "../knights/Orders";
import { useGame } from "../table/game";
import { TradeEditor } from "../trade/TradeEditor";
import { Decision } from "./Decision";
import { CardReader } from "./Reader";

/** The one panel above the hand, for whatever the player is in the middle of. */
export function Tray() {
  const { intent, intend, picking, decision, view } = useGame();
  const { found, kept = [] } = view.me?.treasures ?? {};
  if (intent?.kind === "card") return <CardReader card={intent.card} />;
  if (intent?.kind === "helper") return <HelperReader />;
  if (intent?.kind === "guilds") return <GuildBoard />;
  if (intent?.kind === "treasures") return <KeptTreasures />;
  if (intent?.kind === "track") return <TrackPanel track={intent.track} />;
  if (intent?.kind === "orders") return <Orders />;
  if (found) return <FoundTreasure found={found} kept={kept} />;
  if (decision[0]?.key === "move_number") return <NumberConditions />;
  if (decision[0]) return <Decision key={decision[0].key} choices={decision} />;
  if (picking) return <Decision choices={[picking]} onClose={() => intend(null)} />;
  return intent?.kind === "trade" ? <TradeEditor trade={intent} /> : null;
}
