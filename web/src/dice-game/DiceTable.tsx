import type { DiceLayout, DiceView } from "../protocol";
import type { Session } from "../table/session";
import { type Running, SittingContext, sitting } from "../table/sitting";

export function DiceTable(props: { session: Session; state: Running<DiceView, DiceLayout> }) {
  return <SittingContext.Provider value={sitting(props.session, props.state)} />;
}
