import { computed, signal } from "@preact/signals";

const path = signal(location.pathname);
addEventListener("popstate", () => {
  path.value = location.pathname;
});

/** The table that the address names. Every other address is the lobby. */
export const tableInPath = computed(() => /^\/t\/([\w-]+)/.exec(path.value)?.[1]);

export const tablePath = (table: string) => `/t/${table}`;

export function go(to: string) {
  history.pushState(null, "", to);
  path.value = to;
}
