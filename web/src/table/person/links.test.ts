import { expect, test, vi } from "vitest";

vi.stubGlobal("location", { pathname: "/" });
vi.stubGlobal("addEventListener", () => {});
const { readLink } = await import("./links");

const SECRET = "0123456789abcdef".repeat(3);

test.each([
  `https://old-words.trycloudflare.com/me#person=${SECRET}`,
  `http://192.168.1.5:8765/me#person=${SECRET}`,
  `  my link: https://example.org/me#person=${SECRET}.\n`,
])("a personal link is read whatever address it names: %s", (text) => {
  expect(readLink(text)).toEqual({ person: SECRET });
});

test.each(["/c/ab1#invite=x-Y_z", "/t/ab1", "/t/ab1/replay#move=7", "/t/ab1#token=x-Y&salt=07"])(
  "the link to %s leads there on this server",
  (path) => {
    expect(readLink(`Come to https://old.example${path}.`)).toEqual({ path });
  },
);

test.each([
  "",
  "https://example.org/me",
  `https://example.org/me#person=${SECRET.slice(0, 20)}`,
  `https://example.org/me#person=${SECRET}${SECRET}`,
])("anything else is no link: %s", (text) => {
  expect(readLink(text)).toEqual({});
});
