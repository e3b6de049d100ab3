import type { Messages } from "../../../shared/text";
import { listed } from "./parts";

const TEXTS = listed(
  import.meta.glob<Record<string, Messages>>("../scenarios/*/editor.json", {
    eager: true,
    import: "default",
  }),
);

/** What the scenarios call their rules and marks in the editor. */
export const editorText = (language: string): Messages =>
  Object.assign({}, ...TEXTS.map(([, byLanguage]) => byLanguage[language]));
