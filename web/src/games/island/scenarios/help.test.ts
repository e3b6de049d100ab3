import { expect, test } from "vitest";
import { topicsOf } from "../help/topics";
import { testGame } from "../registry/testGame";

test.each(["new_world", "forgotten_tribe"])("help explains the harbours to come in %s", (name) => {
  const game = testGame({ layout: { scenarios: [name] }, rules: { gift_harbours: true } });
  expect(topicsOf(game).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/harbour lowers/),
  );
});
