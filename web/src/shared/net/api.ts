import type {
  Analysis,
  Branch,
  Catalogue,
  Claim,
  ClaimState,
  Hint,
  Join,
  KeptMap,
  MapFile,
  MapList,
  MapReport,
  NewTable,
  Position,
  Reason,
  Review,
  TableInfo,
  Ticket,
  Transfer,
} from "../../protocol";
import { t } from "../text";
import { notify } from "../ui/Notice";
import { dropSecret, secret } from "./person";
import { password } from "./storage";

const UNREACHABLE: Reason = { key: "unreachable", text: "" };

export type Answer<T> = { value: T; refusal?: never } | { value?: never; refusal: Reason };

/** The most exact reason that the server gave. */
export const narrowed = ({ key, detail, ...rest }: Reason): Reason => ({
  key: detail ?? key,
  ...rest,
});

type Extra = Record<string, string>;

const jsonOf = async (response: Response) => (response.status === 204 ? {} : response.json());

async function answerTo<T>(
  path: string,
  sent: Omit<RequestInit, "headers"> & { headers?: Extra },
  read: (response: Response) => Promise<T> = jsonOf,
  mayRetry = true,
): Promise<Answer<T>> {
  try {
    const own = secret();
    const headers = { "Landnam-Person": own, ...sent.headers };
    const response = await fetch(`/api/${path}`, { ...sent, headers });
    if (response.ok) return { value: await read(response) };
    const json = await response.json();
    if (mayRetry && json.key === "retired" && headers["Landnam-Person"] === own) {
      if (dropSecret(own)) notify(t("link.replaced"));
      const again = { ...sent.headers, "Landnam-Person": secret() };
      return answerTo(path, { ...sent, headers: again }, read, false);
    }
    return { refusal: "key" in json ? narrowed(json) : UNREACHABLE };
  } catch {
    return { refusal: UNREACHABLE };
  }
}

/** A request in the name of this browser's person, unless `extra` names another. */
export function send<T = object>(method: string, path: string, body?: object, extra?: Extra) {
  if (!body) return answerTo<T>(path, { method, headers: extra });
  const isFile = body instanceof File;
  const headers = {
    "Content-Type": isFile ? "application/octet-stream" : "application/json",
    "Landnam-Password": encodeURIComponent(password.get()),
    ...extra,
  };
  return answerTo<T>(path, { method, headers, body: isFile ? body : JSON.stringify(body) });
}

export const request = <T>(path: string, body?: object) =>
  send<T>(body ? "POST" : "GET", path, body);

export const fetchCatalogue = () => request<Catalogue>("catalogue");
export const fetchTable = (table: string) => request<TableInfo>(`tables/${table}`);
export const createTable = (table: NewTable) => request<Ticket>("tables", table);
export const checkMap = (file: File) => request<MapReport>("maps", file);
export const fetchMaps = () => request<MapList>("me/maps");
export const fetchMap = (map: string) => request<KeptMap>(`maps/${map}`);
export const fetchTableMap = (table: string) => request<MapFile | null>(`tables/${table}/map`);
export const joinTable = (table: string, join: Join) =>
  request<Ticket>(`tables/${table}/seats`, join);
export const transferSeat = (table: string, transfer: Transfer) =>
  request<Ticket>(`tables/${table}/transfers`, transfer);
export const claimSeat = (table: string, claim: Claim) =>
  request<ClaimState>(`tables/${table}/claims`, claim);
/** Withdrawing a claim that was never made only asks whether the token holds the seat. */
export async function holdsSeat({ table, seat, token }: Claim & { table: string }) {
  return (await claimSeat(table, { seat, token, withdraw: true })).value?.state === "agreed";
}
export const deleteTable = (table: string, key: string) =>
  send("DELETE", `tables/${table}`, undefined, { "Landnam-Key": key });
export const fetchReview = (table: string) => request<Review>(`tables/${table}/review`);
export const fetchPosition = (table: string, step: number) =>
  request<Position>(`tables/${table}/review/${step}`);
export const fetchHint = (table: string, step: number) =>
  request<Hint>(`tables/${table}/review/${step}/hint`);
export const fetchAnalysis = (table: string) => request<Analysis>(`tables/${table}/analysis`);
export const branchTable = (table: string, branch: Branch) =>
  request<Ticket>(`tables/${table}/branches`, branch);
export const uploadRecord = (file: File) => request<Ticket>("records", file);
export const fetchRecord = (table: string) =>
  answerTo(`tables/${table}/record`, {}, (response) => response.blob());

export const socketUrl = (table: string) =>
  `${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`;
