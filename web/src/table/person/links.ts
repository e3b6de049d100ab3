import { useLayoutEffect, useState } from "preact/hooks";
import { clubPath, inFragment, MY_PATH, setFragment } from "../../shared/router";
import { useListener } from "../../shared/ui/hooks";

const CLUB_OR_TABLE = /\/[ct]\/[\w-]+(?:\/(?:screen|replay))?(?:#[\w=&-]+)?/;

export const personalPath = (secret: string) => `${MY_PATH}#person=${secret}`;
export const invitePath = (club: string, invite: string) => `${clubPath(club)}#invite=${invite}`;

/** The address in a pasted link is ignored, since the server may have had another one then. */
export function readLink(text: string): { person?: string; path?: string } {
  const person = /#person=([\w-]{32,64})(?![\w-])/.exec(text)?.[1];
  return person ? { person } : { path: CLUB_OR_TABLE.exec(text)?.[0] };
}

/** A secret that the address brought. It leaves the address bar, and so the history, at once. */
export function useSecretInAddress(name: string) {
  const [value, setValue] = useState(() => inFragment(name));
  function take() {
    const brought = inFragment(name);
    if (brought === null) return;
    setValue(brought);
    setFragment("");
  }
  useLayoutEffect(take, [name]);
  useListener(window, "hashchange", take);
  return [value, () => setValue(null)] as const;
}
