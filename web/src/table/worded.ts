import type { Layout } from "../protocol";
import { hasText } from "../text";

/** The settings that reword messages, the most telling first. */
const REWORDING = ["knights", "dragons", "pirate", "ships"];

export const hasKnights = ({ goods }: Layout) => goods.includes("coin");

/** The key of a message as it reads under this map's rules: `KEY.SETTING` if there is one. */
export const worded = (key: string, layout: Layout) =>
  REWORDING.filter((setting) =>
    setting === "knights" ? hasKnights(layout) : layout.rules[setting],
  )
    .map((setting) => `${key}.${setting}`)
    .find(hasText) ?? key;
