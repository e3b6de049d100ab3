import { signal } from "@preact/signals";

/** Whether the page was opened from a home screen, and so has no address bar. */
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Only browsers on iOS and iPadOS have this property and a touch screen. */
export const isIos = () => "standalone" in navigator && navigator.maxTouchPoints > 0;

/** The browser's offer to install the page. Safari and Firefox make none. */
export const installation = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

/** Its address never changes, since a notice can be lost while one worker replaces another. */
export async function startWorker() {
  await navigator.serviceWorker.register("/worker.js");
  return navigator.serviceWorker.ready;
}

export function followInstallation() {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the table.
    event.preventDefault();
    installation.value = event as typeof installation.value;
  });
  addEventListener("appinstalled", () => {
    installation.value = null;
  });
  if (isInstalled() && navigator.serviceWorker) startWorker().catch(() => {});
}

/** Installed on iOS, the page would give way to the file, with no button that leads back. */
export async function downloadInPlace(event: Event) {
  if (!(isInstalled() && isIos())) return;
  event.preventDefault();
  const { href, download } = event.currentTarget as HTMLAnchorElement;
  const file = URL.createObjectURL(await (await fetch(href)).blob());
  Object.assign(document.createElement("a"), { href: file, download }).click();
}
