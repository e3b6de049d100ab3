import { helperOf } from "../helpers/Helper";
import { hasText, listText, t } from "../text";
import type { Game } from "./game";
import { worded } from "./worded";

/** The stem of the pending decision's messages. A progress card may have its own: `ask.KEY.CARD`. */
export function askKey({ view, events, layout }: Game) {
  const key = `ask.${view.ask?.key}`;
  const cause = events.findLast(({ kind }) => kind === "progress_played" || kind === "rolled");
  return [`${key}.${cause?.card}`].find(hasText) ?? worded(key, layout);
}

/** What the messages about the pending decision may mention, in words. */
export function askValues({ view, nameOf }: Game) {
  const params = view.ask?.params ?? {};
  return {
    ...params,
    giver: nameOf(Number(params.giver)),
    other: nameOf(Number(params.other)),
    good: t(`good.${params.good}`),
    helper: t(`helper.${params.helper}`),
    own: t(`helper.${helperOf(view, view.seat)?.name}`),
    tokens: view.piles.tokens ?? 0,
    names: listText(view.waiting_for.map(nameOf)),
    count: view.waiting_for.length,
  };
}
