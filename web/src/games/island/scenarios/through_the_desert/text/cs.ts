import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.through-the-desert": "Napříč pouští",
  "game.through-the-desert.help":
    "Překonejte poušť po silnici nebo moře lodí. Každá nová oblast přináší body.",
  "option.through-the-desert.board.random.help":
    "Zvlášť se zamíchá hlavní pevnina a zvlášť ostatní oblasti. Pouště a moře zůstanou.",
} satisfies Translation<typeof english>;
