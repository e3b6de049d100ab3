import { adventures } from "./adventures";
import { friends } from "./friends";
import { geographies } from "./geographies";
import { helpers } from "./helpers";
import { lobby } from "./lobby";
import { log } from "./log";
import { names } from "./names";
import { play } from "./play";
import { rules } from "./rules";
import { seafarers } from "./seafarers";
import { table } from "./table";

export const english: Record<string, string> = {
  ...names,
  ...lobby,
  ...table,
  ...play,
  ...log,
  ...rules,
  ...friends,
  ...helpers,
  ...geographies,
  ...seafarers,
  ...adventures,
};
