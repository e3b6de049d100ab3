import { type Classed, Picture, UNKNOWN } from "./draw";

export function FavourToken(props: Classed & { kind: string }) {
  return <Picture class={props.class}>{UNKNOWN}</Picture>;
}
