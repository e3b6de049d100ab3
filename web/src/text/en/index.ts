import { lobby } from "./lobby";
import { log } from "./log";
import { names } from "./names";
import { play } from "./play";
import { rules } from "./rules";
import { table } from "./table";

export const english: Record<string, string> = {
  ...names,
  ...lobby,
  ...table,
  ...play,
  ...log,
  ...rules,
};
