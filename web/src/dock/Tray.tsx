import "./tray.css";
import { DevelopmentCard } from "../art";
import { whyClosed } from "../table/choices";
import { useGame } from "../table/game";
import { t } from "../text";
import { TradeEditor } from "../trade/TradeEditor";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Panel";
import { Picker } from "./Pickers";
import { useChoose } from "./useChoose";

/** Playing a card cannot be undone, so it is read first. */
function CardReader({ card }: { card: string }) {
  const { choices, intend } = useGame();
  const choose = useChoose();
  const choice = choices.find(({ key }) => key === card);
  return (
    <Panel class="tray" title={t(`card.${card}`)} onClose={() => intend(null)}>
      <div class="card-reader">
        <DevelopmentCard kind={card} />
        <div class="stack">
          <p>{t(`card.${card}.text`)}</p>
          {choice?.closed && <small>{whyClosed(choice)}</small>}
          {choice && (
            <Button
              class="button primary"
              closed={whyClosed(choice)}
              onClick={() => choose(choice)}
            >
              {t("card.play")}
            </Button>
          )}
        </div>
      </div>
    </Panel>
  );
}

/** The one panel above the hand, for whatever the player is in the middle of. */
export function Tray() {
  const { intent, picking } = useGame();
  if (intent?.kind === "card") return <CardReader card={intent.card} />;
  if (picking) return <Picker choice={picking} />;
  return intent?.kind === "trade" ? <TradeEditor trade={intent} /> : null;
}
