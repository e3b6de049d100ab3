import "./hint.css";
import { signal } from "@preact/signals";
import type { HintedMove } from "../protocol";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { IconButton } from "../shared/ui/Icon";
import { type TableContext, useTable } from "./context";
import { type Describe, HintedMoves } from "./HintedMoves";
import { hintMarks, replayMarks } from "./marks";

/** There are no `moves` while the expert thinks. */
const asked = signal<{ moment: string; moves: HintedMove[]; chosen: number } | null>(null);

const momentOf = ({ table, seat, prompt, events }: TableContext) =>
  [table.id, seat, prompt?.id, events.length].join();

const onShow = (game: TableContext) =>
  game.prompt !== null && asked.value?.moment === momentOf(game) ? asked.value : null;

export const mayHint = ({ table, seat }: TableContext) =>
  table.hints && seat !== null && table.waiting_for.includes(seat);

export const isHinting = (game: TableContext) => onShow(game) !== null;

/** The action that the hint on show recommends. */
export function hinted(game: TableContext) {
  const hint = onShow(game);
  return hint?.moves[hint.chosen]?.action ?? null;
}

export function markedMoves(game: TableContext) {
  const hint = onShow(game);
  return hint ? hintMarks(hint.moves, hint.chosen) : replayMarks.value;
}

export async function askForHint(game: TableContext) {
  const moment = momentOf(game);
  if (!game.prompt || asked.value?.moment === moment) return;
  asked.value = { moment, moves: [], chosen: 0 };
  const advice = await game.session.advise(game.prompt.id);
  if (asked.value?.moment === moment) {
    asked.value = advice && { moment, moves: advice.moves, chosen: 0 };
  }
}

function dismiss() {
  asked.value = null;
}

export function Hint({ describe }: { describe: Describe }) {
  const game = useTable();
  const { prompt, session } = game;
  const [hint, action] = [onShow(game), hinted(game)];
  if (!prompt || !hint) return null;
  const choose = (chosen: number) => {
    asked.value = { ...hint, chosen };
  };
  return (
    <div class="callout hint paper">
      <div class="hint-words">
        <small>{t(action ? "hint.heading" : "hint.thinking")}</small>
        <HintedMoves {...hint} describe={describe} onChoose={choose} />
      </div>
      <div class="hint-buttons">
        {action && (
          <Button class="button primary" onClick={() => session.act(prompt.id, [action])}>
            {t("hint.follow")}
          </Button>
        )}
        <IconButton icon="close" label={t("ui.close")} onClick={dismiss} />
      </div>
    </div>
  );
}
