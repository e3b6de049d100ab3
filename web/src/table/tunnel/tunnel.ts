import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchCatalogue } from "../../shared/net/api";

const WATCH_MS = 10_000;

/** Set if the server runs with `--share`. A guest came through the tunnel, and the host did not. */
export const tunnel = signal<{ isGuest: boolean; isOpen: boolean } | null>(null);

async function ask() {
  const { value } = await fetchCatalogue();
  if (!value) return;
  const isGuest = value.public_url === location.origin;
  tunnel.value = value.tunnel ? { isGuest, isOpen: value.tunnel === "open" } : null;
}

/** The host's page keeps asking, since its own line stays up when the tunnel fails. */
export function useTunnel(online: boolean) {
  useEffect(() => {
    ask();
  }, []);
  const isWatching = online && tunnel.value?.isGuest === false;
  useEffect(() => {
    const timer = isWatching ? setInterval(ask, WATCH_MS) : undefined;
    return () => clearInterval(timer);
  }, [isWatching]);
  return tunnel.value;
}
