import type { Layout } from "../../protocol";
import { hasText, keyOf } from "../../shared/text";
import type { Key } from "../../shared/text/keys";
import { scenariosOn } from "./slots";

/** A map's own rules outrank the scenarios' wordings, which take the usual award for granted. */
const suffixesOf = (layout: Layout) => [
  layout.rules.longest_road === false && "no_route",
  ...scenariosOn(layout)
    .toReversed()
    .flatMap((scenario) => scenario.wordings?.(layout) ?? []),
];

/** The key of a message as this table's scenarios word it: `KEY.SUFFIX` if there is one. */
export const wordingOf = <K extends string>(key: Key<K>, layout: Layout) =>
  suffixesOf(layout)
    .map((suffix) => (suffix ? `${key}.${suffix}` : ""))
    .find(hasText) ?? keyOf<K>(key);
