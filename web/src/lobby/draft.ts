import type { MapReport } from "../protocol";
import { remembered } from "../shared/net/storage";
import { type Chosen, LOBBY_DEFAULTS, OWN_MAP } from "../shared/setup";
import { PACES } from "../table/people/PacePicker";
import type { Rules } from "./rules";
import type { Occupant } from "./seatPlan";

const KEY = "landnam.lobby";

/** All that has been chosen for a new table. */
export interface Draft extends Rules {
  seated: Record<number, Occupant>;
  screen: boolean;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const fieldsOf = (value: unknown) => (isFields(value) ? value : {});
const isText = (value: unknown): value is string => typeof value === "string";
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) > 0;

const isMap = (map: unknown): map is MapReport =>
  isFields(map) &&
  isText(map.text) &&
  isText(map.name ?? "") &&
  Array.isArray(map.players) &&
  map.players.length > 0 &&
  map.players.every(isCount) &&
  Object.values(fieldsOf(map.barred)).every(Array.isArray) &&
  Object.values(fieldsOf(map.fixed)).every(isFields);

const isOccupant = (value: unknown): value is Occupant =>
  isFields(value) &&
  (value.bot === null || isText(value.bot)) &&
  (value.here === undefined || isText(value.here));

/** A draft outlives the page that wrote it, so each part that is not sound gives way by itself. */
export function draftFrom(stored: unknown): Draft {
  // Version 0.1.0 kept some of these in `extras`.
  const { picked, map, wanted, chosen, seated, screen, hints, timer, bank, pace } = {
    ...fieldsOf(fieldsOf(stored).extras),
    ...fieldsOf(stored),
  } as Fields;
  const occupants = Object.entries(fieldsOf(seated)).filter(([, each]) => isOccupant(each));
  return {
    picked: isText(picked) ? picked : null,
    map: isMap(map) ? map : null,
    wanted: isCount(wanted) ? wanted : 4,
    // Only a value that the catalogue lists is ever used.
    chosen: isFields(chosen) ? (chosen as Chosen) : LOBBY_DEFAULTS,
    seated: Object.fromEntries(occupants) as Draft["seated"],
    screen: screen === true,
    hints: hints === true,
    timer: isCount(timer) ? timer : null,
    bank: isCount(bank) ? bank : null,
    pace: PACES.find((each) => each === pace) ?? "normal",
  };
}

/** Version 0.1.0 kept the draft only for the life of its tab. */
function leftInTab(): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

const own = remembered(KEY, leftInTab());
/** Kept apart, so that hints taken against bots do not leave the club's next game unrated. */
const forClubs = remembered<unknown>(`${KEY}.club`, null);

export const currentDraft = (club?: string | null) => draftFrom((club ? forClubs : own).get());

export const changeDraft = (change: Partial<Draft>, club?: string | null) =>
  (club ? forClubs : own).update((stored) => ({ ...draftFrom(stored), ...change }));

/** Makes a map the game of the next table. */
export const playMap = (map: MapReport, club?: string) =>
  changeDraft({ picked: OWN_MAP, map }, club);
