import type { Catalogue, Join, MapReport, NewTable, Reason, TableInfo, Ticket } from "../protocol";

const UNREACHABLE: Reason = { key: "unreachable", text: "" };

export type Answer<T> = { value: T; refusal?: never } | { value?: never; refusal: Reason };

async function request<T>(path: string, body?: NewTable | Join | File): Promise<Answer<T>> {
  const isFile = body instanceof File;
  try {
    const response = await fetch(
      `/api/${path}`,
      body && {
        method: "POST",
        headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
        body: isFile ? body : JSON.stringify(body),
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
export const checkMap = (file: File) => request<MapReport>("maps", file);
export const joinTable = (table: string, name: string) =>
  request<Ticket>(`tables/${table}/seats`, { name });

export const socketUrl = (table: string) =>
  `${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`;
