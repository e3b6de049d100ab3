/** What the server knows of this browser's person, and the seats that go with that. */
import type { Me, Merger, MySeats } from "../../protocol";
import { type Answer, request, send } from "./api";
import { merger, secret, setSecret } from "./person";
import { myName, remembered, unsavedMaps } from "./storage";
import { keepSeat, makerKeys, tickets, ticketsFor } from "./tickets";

const MOST_SEATS = 100;
const MOST_TOKENS = 200;
const PASSING_REASONS = ["unreachable", "not_stored", "server_full", "too_fast"];

/** How the person's list last had each table at which this browser holds a ticket. */
type Listing = "running" | "over" | "absent";
const listings = remembered<Record<string, Listing>>("landnam.listed", {});
/** The person's tables that this browser leaves out of its list. */
export const hiddenTables = remembered<string[]>("landnam.hidden", []);
/** Whether the personal link has been shown or used here, so that its owner may have kept it. */
export const knowsLink = remembered("landnam.knows_link", false);

export const isPassing = ({ key }: { key: string }) => PASSING_REASONS.includes(key);

const as = (person: string) => ({ "Landnam-Person": person });

export const fetchMe = (skip = 0, person = secret()) =>
  send<Me>("GET", `me?skip=${skip}`, undefined, as(person));

/** Resolves to the server's refusal, if a merger was under way and did not go through. */
export async function finishMerger() {
  const pending = merger.get();
  if (!pending) return undefined;
  const { former, next } = pending;
  const held = new Set(tickets.get().map(({ token }) => token));
  const body: Merger = { former, tokens: [...held].slice(0, MOST_TOKENS) };
  const { refusal } = await send("POST", "me/mergers", body, as(next));
  if (!refusal) {
    setSecret(next);
    tickets.update((all) =>
      all.map((held) => (held.token === former ? { ...held, token: next } : held)),
    );
  }
  if (!refusal || !isPassing(refusal)) merger.set(null);
  return refusal;
}

/** Passes all that this browser's secret stands for to another, and uses that from now on. */
export async function become(next: string) {
  const unfinished = await finishMerger();
  if (unfinished || next === secret()) return unfinished;
  merger.set({ former: secret(), next });
  return finishMerger();
}

/** Leaves nothing in this browser that opens a seat or a club. */
export function forgetMe() {
  unsavedMaps.set({});
  tickets.set([]);
  makerKeys.set({});
  listings.set({});
  hiddenTables.set([]);
  knowsLink.set(false);
  merger.set(null);
  myName.set("");
  setSecret("");
}

/** The oldest ticket goes first, because at a shared device that one is its owner's. */
async function linkSeats() {
  const seats = tickets
    .get()
    .filter(({ table, token }) => !listings.get()[table] && token !== secret())
    .map(({ table, token }) => ({ table, token }))
    .reverse();
  for (let start = 0; start < seats.length; start += MOST_SEATS) {
    const body: MySeats = { seats: seats.slice(start, start + MOST_SEATS) };
    if ((await request("me/seats", body)).refusal) return false;
  }
  return true;
}

/** Finds each of these tables in the person's list, on a later page if need be. */
async function noteListings(held: string[], me: Me) {
  const found = new Map<string, Listing>(me.tables.map(({ id }) => [id, "running"]));
  const isSought = (table: string) =>
    !found.has(table) && (listings.get()[table] ?? "running") === "running";
  let [page, skip]: [Me | undefined, number] = [me, 0];
  while (page) {
    for (const { id } of page.finished) found.set(id, "over");
    if (!page.has_more || !held.some(isSought)) break;
    skip += page.finished.length;
    page = (await fetchMe(skip)).value;
  }
  if (!page) return;
  const listing = (table: string) =>
    found.get(table) ?? (isSought(table) ? "absent" : (listings.get()[table] as Listing));
  const noted = Object.fromEntries(held.map((table) => [table, listing(table)]));
  if (JSON.stringify(noted) !== JSON.stringify(listings.get())) listings.set(noted);
}

/** The person's clubs and tables, once the seats that this browser holds have become theirs. */
export async function fetchMine(): Promise<Answer<Me>> {
  await finishMerger();
  const held = [...new Set(tickets.get().map(({ table }) => table))];
  const isLinked = await linkSeats();
  const answer = await fetchMe();
  if (answer.value && isLinked) await noteListings(held, answer.value);
  return answer;
}

export const tablesOf = (me: Me) => [...me.tables, ...me.finished];

export const isNobody = (me: Me) => me.clubs.length + tablesOf(me).length === 0;

/** Those that only this browser knows: uploads, screens, and seats that are not the person's. */
export function otherTables(me: Me) {
  const seated = tickets.get().filter(({ token }) => token !== secret());
  const known = [...seated.map(({ table }) => table), ...Object.keys(makerKeys.get()).reverse()];
  const isListed = (table: string) =>
    listings.get()[table] === "over" || tablesOf(me).some(({ id }) => id === table);
  return [...new Set(known)].filter((table) => !isListed(table));
}

/** Lets the secret hold the person's seat here, if this browser has no token for it that works. */
export async function findMySeat(table: string, refusedToken?: string) {
  await finishMerger();
  const me = (await fetchMe()).value;
  const seat = me && tablesOf(me).find(({ id }) => id === table)?.seat;
  if (typeof seat !== "number" || refusedToken === secret()) return;
  const held = ticketsFor(table).find((each) => each.seat === seat);
  if (!held || held.token === refusedToken) keepSeat({ ...held, table, seat, token: secret() });
}
