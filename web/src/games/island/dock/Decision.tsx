import type { ComponentType } from "preact";
import type { Choice } from "../../../protocol";
import { GoodCard } from "../../../shared/art";
import { hasText, t } from "../../../shared/text";
import { Button } from "../../../shared/ui/Button";
import { Panel } from "../../../shared/ui/Panel";
import { askKey, askValues } from "../ask";
import { needsPick } from "../choices";
import { useGame } from "../game";
import { firstOf, lookUp, Slot } from "../slots";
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
};

/** What a yes-or-no question is about. */
function Subject() {
  const game = useGame();
  const own = firstOf(game.layout, (scenario) => scenario.subject?.(game));
  if (own) return <>{own}</>;
  const { good } = game.view.ask?.params ?? {};
  return typeof good === "string" ? <GoodCard good={good} /> : null;
}

function Answer({ choice, primary }: { choice: Choice; primary: boolean }) {
  const game = useGame();
  const choose = useChoose();
  const key = `choice.${choice.key}` as const;
  const label = [`${key}.${game.view.ask?.key}`].find(hasText) ?? key;
  return (
    <Button class={primary ? "button primary" : "button"} onClick={() => choose(choice)}>
      {t(label, askValues(game))}
    </Button>
  );
}

export const hasPanel = (choices: Choice[]) => choices.some(({ widget }) => widget !== "board");

/** The panel for a choice whose targets are not on the board, and for the buttons beside it. */
export function Decision({ choices, onClose }: { choices: Choice[]; onClose?(): void }) {
  const game = useGame();
  const main = choices.find(needsPick);
  const buttons = choices.filter((choice) => choice !== main && choice.widget !== "board");
  const Widget = main && (WIDGETS[main.widget] ?? lookUp("widgets", main.widget));

  const [asked, chosen] = [askKey(game), `choice.${main?.key}` as const];
  const values = { ...askValues(game), count: main?.count };
  const title = [`${asked}.title`, `${chosen}.title`, `${asked}.mine`].find(hasText) ?? chosen;
  const text = [`${asked}.text`, `${chosen}.text`].find(hasText);
  return (
    <Panel class="tray" title={t(title, values)} onClose={onClose}>
      <Slot name="DecisionNote" />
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
