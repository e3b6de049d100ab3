import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { use } from "../shared/text";
import { text as shared } from "../shared/text/pl";
import { faultText, loadFaults, refusalText } from "./faults";
import { text as cs } from "./text/cs";
import { text as pl } from "./text/pl";
import { text as sk } from "./text/sk";

const fault = {
  key: "unknown_terrain",
  text: "Line 5: A2 is 'hils', which is no terrain or pool. Did you mean 'hills'?",
  values: { at: "A2", given: "'hils'", near: "hills" },
  line: 5,
  places: ["A2"],
};

test("a fault reads in the server's English, or in the player's language", async () => {
  await loadFaults();
  expect(faultText(fault)).toBe(fault.text);
  use("pl", shared);
  await loadFaults();
  const polish = "Wiersz 5: A2 to 'hils', a nie ma takiego terenu ani puli. Czy chodzi o „hills”?";
  expect(faultText(fault)).toBe(polish);
  expect(refusalText({ key: "invalid_options", text: fault.text, fault })).toContain(polish);
  expect(faultText({ ...fault, key: "of_a_newer_server" })).toBe(fault.text);
});

test.each(Object.entries({ pl, cs, sk }))("every fault in %s is a message", (language, text) => {
  expect(Object.keys(text)).toEqual(Object.keys(pl));
  for (const source of Object.values(text)) {
    expect(() => new IntlMessageFormat(source, language)).not.toThrow();
  }
});
