import { hasText, listText, t } from "../../shared/text";
import type { Game } from "./game";
import { firstOf, mergedOf } from "./slots";
import { wordingOf } from "./wording";

/** The stem of the pending decision's messages. */
export function askKey(game: Game) {
  const { view, layout } = game;
  const key = `ask.${view.ask?.key}` as const;
  const variant = firstOf(layout, (scenario) => scenario.askVariant?.(game));
  return (
    [`${key}.${variant}`, `${key}.${view.ask?.params.good}`].find(hasText) ?? wordingOf(key, layout)
  );
}

/** What the messages about the pending decision may mention, in words. */
export function askValues(game: Game) {
  const { view, layout, nameOf } = game;
  const params = view.ask?.params ?? {};
  return {
    ...params,
    giver: nameOf(Number(params.giver)),
    other: nameOf(Number(params.other)),
    good: t(`good.${params.good}`),
    ...mergedOf(layout, (scenario) => scenario.askValues?.(game)),
    names: listText(view.waiting_for.map(nameOf)),
    count: view.waiting_for.length,
  };
}
