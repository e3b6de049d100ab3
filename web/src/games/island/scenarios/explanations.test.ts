import { expect, test } from "vitest";
import { hexText, pieceText } from "../learning/explain";
import { testGame } from "../registry/testGame";

const withKnights = (view = {}) => testGame({ layout: { scenarios: ["knights"] }, view });

test.each(["forest", "gold"])("%s without a number pays nothing", (terrain) => {
  expect(hexText(withKnights(), "A1", { terrain, number: null })).toBe(
    `This hex (${terrain}) has no number, so it pays nothing.`,
  );
});

test("a hex says that the robber stops it", () => {
  const game = testGame({ view: { pieces: [{ kind: "robber", at: "A1" }] } });
  expect(hexText(game, "A1", { terrain: "hills", number: 5 })).toMatch(/it pays nothing\.$/);
  expect(hexText(game, "A2", { terrain: "hills", number: 5 })).not.toMatch(/nothing/);
});

test.each([
  [true, true, true, "He is active, and can act. He defends the island."],
  [true, false, true, "this turn, and can act from the next. He defends the island."],
  [false, false, true, "He is inactive, and does nothing until activated."],
  [true, true, false, "can act. Where he stands, he does not defend the island."],
])("a knight that is active: %s, ready: %s, at home: %s", (active, ready, defends, ending) => {
  const knight = { kind: "knight", at: "A1.S", seat: 0, level: 1, active, ready, defends };
  expect(pieceText(withKnights(), knight).slice(-ending.length)).toBe(ending);
});

test("the robber says that he waits for the first attack", () => {
  const robber = { kind: "robber", at: "A1", seat: null };
  expect(pieceText(withKnights({ barbarians: { attacks: 0 } }), robber)).toMatch(/stays put/);
  expect(pieceText(withKnights({ barbarians: { attacks: 1 } }), robber)).not.toMatch(/stays put/);
});
