import type { Catalogue, Join, NewTable, Reason, TableInfo, Ticket } from "../protocol";

const UNREACHABLE: Reason = { key: "unreachable", text: "" };

export type Answer<T> = { value: T; refusal?: never } | { value?: never; refusal: Reason };

async function request<T>(path: string, body?: NewTable | Join): Promise<Answer<T>> {
  try {
    const response = await fetch(
      `/api/${path}`,
      body && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      },
    );
    const json = await response.json();
    if (response.ok) return { value: json };
    return { refusal: "key" in json ? json : UNREACHABLE };
  } catch {
    return { refusal: UNREACHABLE };
  }
}

export const fetchCatalogue = () => request<Catalogue>("catalogue");
export const fetchTable = (table: string) => request<TableInfo>(`tables/${table}`);
export const createTable = (table: NewTable) => request<Ticket>("tables", table);
export const joinTable = (table: string, name: string) =>
  request<Ticket>(`tables/${table}/seats`, { name });

export const socketUrl = (table: string) =>
  `${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`;
