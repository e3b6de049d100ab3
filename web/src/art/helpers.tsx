import { type Classed, Picture } from "./draw";
import { emblemArt } from "./emblems";

export function HelperPortrait(props: Classed & { name: string }) {
  return <Picture class={props.class}>{emblemArt("person")}</Picture>;
}
