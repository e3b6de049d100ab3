import type { Choice } from "../../../../protocol";
import { t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Panel } from "../../../../shared/ui/Panel";
import { askValues } from "../../ask";
import { OptionPicker } from "../../dock/OptionPicker";
import { useGame } from "../../game";

/** Accepting comes first, as a wish for another resource is only a way to refuse. */
export function GiftAnswer({ wish }: { wish: Choice }) {
  const game = useGame();
  const values = askValues(game);
  return (
    <Panel class="tray" title={t("ask.answer_gift.title", values)}>
      <p class="subject">{t("ask.answer_gift.text", values)}</p>
      <div class="buttons">
        <Button class="button primary" onClick={() => game.act("accept gift")}>
          {t("choice.accept_gift")}
        </Button>
        <Button onClick={() => game.act("decline gift")}>{t("choice.decline_gift")}</Button>
      </div>
      <p class="subject">{t("choice.wish")}</p>
      <OptionPicker choice={wish} />
    </Panel>
  );
}
