import type { ComponentType } from "preact";
import { GoodCard, HelperPortrait } from "../art";
import { DicePicker } from "../knights/DicePicker";
import { islandLine } from "../log/island";
import { Line } from "../log/Line";
import type { Choice } from "../protocol";
import { askKey, askValues } from "../table/ask";
import { needsPick } from "../table/choices";
import { useGame } from "../table/game";
import { hasText, t } from "../text";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Panel";
import { DealPicker } from "./DealPicker";
import { OptionPicker } from "./OptionPicker";
import { CardPicker, PlayerPicker } from "./Pickers";
import { useChoose } from "./useChoose";

const WIDGETS: Partial<Record<Choice["widget"], ComponentType<{ choice: Choice }>>> = {
  cards: CardPicker,
  player: PlayerPicker,
  options: OptionPicker,
  deal: DealPicker,
  gift: DealPicker,
  dice: DicePicker,
};

/** What a yes-or-no question is about. */
function Subject() {
  const { good, helper } = useGame().view.ask?.params ?? {};
  if (typeof helper === "string") return <HelperPortrait name={helper} />;
  return typeof good === "string" ? <GoodCard good={good} /> : null;
}

/** A demand that fails moves no card, and on a phone this panel covers the log. */
function FailedDemand() {
  const { events, view } = useGame();
  const event = events.at(-1);
  if (event?.kind !== "had_none" || event.seat !== view.seat) return null;
  return <Line lineOf={islandLine} key={events.length} entry={{ key: event.kind, event }} />;
}

function Answer({ choice, primary }: { choice: Choice; primary: boolean }) {
  const game = useGame();
  const choose = useChoose();
  const key = `choice.${choice.key}`;
  const label = [`${key}.${game.view.ask?.key}`].find(hasText) ?? key;
  return (
    <Button class={primary ? "button primary" : "button"} onClick={() => choose(choice)}>
      {t(label, askValues(game))}
    </Button>
  );
}

/** The panel for a choice whose targets are not on the board, and for the buttons beside it. */
export function Decision({ choices, onClose }: { choices: Choice[]; onClose?(): void }) {
  const game = useGame();
  const main = choices.find(needsPick);
  const buttons = choices.filter((choice) => choice !== main && choice.widget !== "board");
  const Widget = main && WIDGETS[main.widget];
  if (!Widget && buttons.length === 0) return null;

  const [asked, chosen] = [askKey(game), `choice.${main?.key}`];
  const values = { ...askValues(game), count: main?.count };
  const title = [`${asked}.title`, `${chosen}.title`, `${asked}.mine`].find(hasText) ?? chosen;
  const text = [`${asked}.text`, `${chosen}.text`].find(hasText);
  return (
    <Panel class="tray" title={t(title, values)} onClose={onClose}>
      <FailedDemand />
      {text && (
        <p class="subject">
          {!main && <Subject />}
          {t(text, values)}
        </p>
      )}
      {Widget && <Widget choice={main} />}
      {buttons.length > 0 && (
        <div class="buttons">
          {buttons.map((choice, index) => (
            <Answer key={choice.key} choice={choice} primary={!main && index === 0} />
          ))}
        </div>
      )}
    </Panel>
  );
}
