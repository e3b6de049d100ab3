import { expect, test } from "vitest";
import { tagsIn, textOf } from "./chapter";
import { compile } from "./compile";

const bodyOf = (text: string) => compile(`# Title\n\n${text}`, "# Title", "base")[0].body;

test.each([
  ["Roll (ALM-18).", "Roll."],
  ["Roll\n(ALM-18, ALM-19,\nCK-5) first.", "Roll first."],
  ["Roll (SIX-9 až SIX-11).", "Roll."],
  ["Spiral (`spiral`, `random`) is usual.", "Spiral is usual."],
  ["Forest (lumber) pays.", "Forest (lumber) pays."],
  ["Roll (see ALM-18).", "Roll (see ALM-18)."],
])("%j reads as %j", (source, shown) => {
  expect(bodyOf(source).map(textOf)).toEqual([shown]);
});

test("a translation has the English addresses", () => {
  const chapter = compile("# Hra\n## Tah\n### Sedmička", "# Game\n## A turn\n### A seven", "base");
  expect(chapter.map(({ address, title }) => `${address} ${title}`)).toEqual([
    "base Hra",
    "base/a-turn Tah",
    "base/a-seven Sedmička",
  ]);
});

test("a link leads to an address, or nowhere if it leaves the book", () => {
  const body = bodyOf("[a](other.md) [b](other.md#ö-b) [c](#here) [d](../maps.md)");
  const [, ...links] = tagsIn(body).map(({ attributes }) => attributes?.to);
  expect(links).toEqual(["other", "other/ö-b", "base/here", undefined]);
});
