import { helperOf } from "../helpers/Helper";
import { listText, t } from "../text";
import type { Game } from "./game";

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
