import { text as dock } from "./dock";
import { text as harbours } from "./harbours";
import { text as learning } from "./learning";
import { text as log } from "./log";
import { text as play } from "./play";
import { text as rules } from "./rules";

export const text = { ...dock, ...harbours, ...learning, ...log, ...play, ...rules };
