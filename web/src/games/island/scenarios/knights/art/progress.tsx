import { Card } from "../../../../../shared/art/cards";
import { at, type Classed, line, shape, UNKNOWN } from "../../../../../shared/art/draw";
import { CREAM } from "../../../../../shared/art/palette";
import { PROGRESS_FACES } from "./progress-faces";
import { rimmedTrack, trackColour } from "./tracks";

const ARCH = "M-42 43V-36Q-42-60-14-61H14Q42-60 42-36V43Z";

/** The track whose deck holds a progress card. */
export const deckOf = (kind: string) =>
  Object.keys(PROGRESS_FACES).find((deck) => PROGRESS_FACES[deck]?.[kind]);

export function ProgressCard(props: Classed & { kind: string }) {
  const deck = deckOf(props.kind) ?? "";
  const { fill, dark, light } = trackColour(deck);
  return (
    <Card class={props.class} ground={fill} edge={dark}>
      {shape(ARCH, light, `${dark}66`)}
      {at(0, -10, 1, PROGRESS_FACES[deck]?.[props.kind] ?? UNKNOWN)}
      {shape("M-45 41H45V65H-45Z", fill, dark)}
      {line("M-36 53H-19M19 53H36", CREAM, 2.5)}
      {at(0, 51, 0.24, rimmedTrack(deck))}
    </Card>
  );
}
