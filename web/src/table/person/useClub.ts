import { useEffect, useState } from "preact/hooks";
import type { Club } from "../../protocol";
import { request } from "../../shared/net/api";

/** A table's club, asked for once. Null until it has come, or if the table has none. */
export function useClub(id: string | null) {
  const [club, setClub] = useState<Club | null>(null);
  useEffect(() => {
    if (id) request<Club>(`clubs/${id}`).then(({ value }) => setClub(value ?? null));
  }, [id]);
  return club;
}
