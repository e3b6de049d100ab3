import { computed, signal } from "@preact/signals";
import { bookmark } from "./rules";

export const MY_PATH = "/me";
/** No club has this id, so its page founds one. */
export const NEW_CLUB = "new";

export const NEW_MAP = "new";

const path = signal(location.pathname);
addEventListener("popstate", () => {
  path.value = location.pathname;
});

/** What the address names: a table and its side, a club, a map, or oneself. Any other is the lobby. */
export const route = computed(() => {
  const [, table, side] = /^\/t\/([\w-]+)(?:\/(screen|replay))?/.exec(path.value) ?? [];
  const [, club] = /^\/c\/([\w-]+)/.exec(path.value) ?? [];
  const [, map] = /^\/m\/([\w-]+)/.exec(path.value) ?? [];
  return { table, side, club, map, isMe: path.value === MY_PATH };
});

export const tablePath = (table: string, side?: "screen" | "replay") =>
  side ? `/t/${table}/${side}` : `/t/${table}`;

export const clubPath = (club: string) => `/c/${club}`;

export const mapPath = (map: string) => `/m/${map}`;

export function go(to: string, how: "pushState" | "replaceState" = "pushState") {
  history[how](null, "", to);
  path.value = location.pathname;
  bookmark.value = null;
}

/** A value after the # of the address, which no server or proxy is sent. */
export const inFragment = (name: string) => new URLSearchParams(location.hash.slice(1)).get(name);

export const setFragment = (text: string) =>
  history.replaceState(
    history.state,
    "",
    location.pathname + location.search + (text && `#${text}`),
  );
