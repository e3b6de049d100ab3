import "./hint.css";
import { signal } from "@preact/signals";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Icon, IconButton } from "../shared/ui/Icon";
import { type TableContext, useTable } from "./context";

/** `best` is null while the expert thinks. */
const asked = signal<{ moment: string; best: string | null } | null>(null);

const momentOf = ({ table, seat, prompt, events }: TableContext) =>
  [table.id, seat, prompt?.id, events.length].join();

export const mayHint = ({ table, seat }: TableContext) =>
  table.hints && seat !== null && table.waiting_for.includes(seat);

export const isHinting = (game: TableContext) =>
  game.prompt !== null && asked.value?.moment === momentOf(game);

/** The action that the hint on show recommends. */
export const hinted = (game: TableContext) =>
  asked.value?.moment === momentOf(game) ? asked.value.best : null;

export async function askForHint(game: TableContext) {
  const moment = momentOf(game);
  if (!game.prompt || asked.value?.moment === moment) return;
  asked.value = { moment, best: null };
  const advice = await game.session.advise(game.prompt.id);
  if (asked.value?.moment === moment) asked.value = advice && { moment, best: advice.best };
}

function dismiss() {
  asked.value = null;
}

export function Hint({ describe }: { describe(action: string): string }) {
  const game = useTable();
  const { prompt, session } = game;
  if (!prompt || asked.value?.moment !== momentOf(game)) return null;
  const { best } = asked.value;
  return (
    <div class="callout hint paper">
      <Icon name="bulb" />
      <div class="hint-words">
        <small>{t(best ? "hint.heading" : "hint.thinking")}</small>
        {best && <p>{describe(best)}</p>}
      </div>
      <div class="hint-buttons">
        {best && (
          <Button class="button primary" onClick={() => session.act(prompt.id, [best])}>
            {t("hint.follow")}
          </Button>
        )}
        <IconButton icon="close" label={t("ui.close")} onClick={dismiss} />
      </div>
    </div>
  );
}
