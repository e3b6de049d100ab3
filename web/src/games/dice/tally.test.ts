import { expect, test, vi } from "vitest";

test("a tally that the release stored goes on", async () => {
  const kept: Record<string, string> = { "landnam.tallies": '[["a1", 2.5]]' };
  vi.stubGlobal("localStorage", { getItem: (key: string) => kept[key] ?? null });
  const { chargesAt } = await import("./tally");
  expect([chargesAt("a1", 0), chargesAt("b2", 0)]).toEqual([[[2.5, 0, 0]], []]);
});
