import { effect, signal } from "@preact/signals";
import type { PushKey, Reason, Subscribe } from "../../protocol";
import { request, send } from "../net/api";
import { fetchMine } from "../net/me";
import { secret } from "../net/person";
import { remembered } from "../net/storage";
import { reasonText, t } from "../text";
import { chosenLanguage } from "../text/language";
import { isInstalled, isIos, startWorker } from "./installed";

/** What the player has said to notices in this browser. */
export const answer = remembered<"none" | "yes" | "no">("landnam.push", "none");

const readPermission = () => globalThis.Notification?.permission;
const permission = signal(readPermission());
const hasFailed = signal(false);

/** Why this browser cannot get notices, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (isIos() && !isInstalled()) return "uninstalled";
  if (!(permission.value && navigator.serviceWorker && "PushManager" in window)) return "unable";
  return permission.value === "denied" ? "blocked" : null;
}

const isAllowed = () => answer.get() === "yes" && !obstacle() && permission.value === "granted";

export const isOn = () => isAllowed() && !hasFailed.value;

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (x) =>
    x.charCodeAt(0),
  );

let last: Promise<unknown> = Promise.resolve();

/** Changes take turns, or a late subscription could undo the player's turning it off. */
function inTurn<T>(change: () => Promise<T>) {
  const done = last.then(change);
  last = done.catch(() => {});
  return done;
}

/** Gives the server this browser's subscription. It throws if the browser cannot make one. */
async function subscribe(): Promise<Reason | undefined> {
  // Notices go to a person, and a seat from an older release or a link may not be theirs yet.
  await fetchMine();
  const { value, refusal } = await request<PushKey>("push");
  if (!value) return refusal;
  const { pushManager } = await startWorker();
  const key = bytesOf(value.key);
  const former = await pushManager.getSubscription();
  // A server with a new database has a new key, which the old subscription would not accept.
  const formerKey = new Uint8Array(former?.options.applicationServerKey ?? new ArrayBuffer(0));
  const kept = formerKey.join() === key.join() ? former : null;
  if (!kept) await former?.unsubscribe();
  const made =
    kept ?? (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  const body: Subscribe = { endpoint: made.endpoint, p256dh, auth, language: chosenLanguage() };
  return (await send("PUT", "me/push", body)).refusal;
}

/** It must be called on a tap. Resolves to what went wrong, in words. */
export async function turnOn() {
  await Notification.requestPermission();
  permission.value = readPermission();
  if (permission.value !== "granted") return t(obstacle() ? "push.blocked" : "push.not_allowed");
  return inTurn(async () => {
    const trouble = await subscribe().then(
      (refusal) => refusal && reasonText(refusal),
      () => t("push.failed"),
    );
    hasFailed.value = Boolean(trouble);
    if (!trouble) answer.set("yes");
    return trouble;
  });
}

/** Either the server's forgetting or the browser's ends the notices, so each may fail alone. */
export function turnOff(then: "none" | "no" = "no") {
  answer.set(then);
  return inTurn(async () => {
    const registration = await navigator.serviceWorker?.getRegistration();
    const made = await registration?.pushManager?.getSubscription();
    if (!made) return;
    await send("DELETE", "me/push", { endpoint: made.endpoint });
    await made.unsubscribe();
  }).catch(() => {});
}

/** A table's notice has done its job once the table is in sight. */
export async function dismissNotices(path: string) {
  if (!isAllowed() || document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: path })) ?? []) shown.close();
}

/** A browser may change its subscription at any time, and the player their language or person. */
export function keepSubscribed() {
  document.addEventListener("visibilitychange", () => {
    permission.value = readPermission();
  });
  effect(() => {
    if (!isAllowed()) return;
    secret();
    chosenLanguage();
    inTurn(async () => {
      if (isAllowed()) await subscribe();
    }).catch(() => {
      hasFailed.value = true;
    });
  });
}
