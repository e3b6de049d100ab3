import { Emblem } from "../../../../shared/art";
import { HarbourArt } from "../../art/harbour";
import type { Scenario } from "../../scenario";

declare module "../../log/lines" {
  interface SilentEvents {
    /** The status line names the harbour at once, and its placing has a line. */
    harbour_drawn: true;
  }
}

export const scenario: Scenario = {
  piles: { harbour_stack: <Emblem name="harbour" /> },
  askVariant: ({ view: { ask, piles } }) =>
    ask?.key === "place_harbour" &&
    "harbour_stack" in piles &&
    (ask.params.good === "any" ? "drawn_any" : "drawn"),
  signs: ({ view }) => [
    view.turn === 0 && {
      order: 20,
      text: "key.harbour_stack",
      reach: 54,
      art: <HarbourArt rate={3} good={null} corners={[]} />,
    },
  ],
};
