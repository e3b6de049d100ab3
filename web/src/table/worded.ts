import type { Layout } from "../protocol";
import { hasText } from "../text";

/** The settings that reword messages, the most telling first. */
const REWORDING = ["dragons", "pirate", "ships"];

/** The key of a message as it reads under this map's rules: `KEY.SETTING` if there is one. */
export const worded = (key: string, { rules }: Layout) =>
  REWORDING.filter((setting) => rules[setting])
    .map((setting) => `${key}.${setting}`)
    .find(hasText) ?? key;
