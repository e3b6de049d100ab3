import { remembered } from "./storage";
import { newToken } from "./tickets";

const kept = remembered("landnam.person", "");

/** The secret that stands for whoever uses this browser. It is made when it is first needed. */
export function secret() {
  if (!kept.get()) kept.update((known) => known || newToken());
  return kept.get();
}

export const setSecret = kept.set;

/** It is kept until the server has answered, since a merger whose answer is lost may have happened. */
export const merger = remembered<{ former: string; next: string } | null>("landnam.merger", null);

/** Gives up a secret that has been replaced. True if that was done on another device, and is news. */
export function dropSecret(retired: string) {
  const pending = merger.get();
  const next = pending?.former === retired ? pending.next : null;
  let isNews = false;
  kept.update((known) => {
    if (known !== retired) return known;
    isNews = !next;
    return next ?? newToken();
  });
  return isNews;
}
