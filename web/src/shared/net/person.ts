import { remembered } from "./storage";
import { newToken } from "./tickets";

const kept = remembered("landnam.person", "");

/** The secret that stands for whoever uses this browser. It is made when it is first needed. */
export function secret() {
  if (!kept.get()) kept.update((known) => known || newToken());
  return kept.get();
}

export const setSecret = kept.set;
