import type { CardsLayout, CardsView } from "../protocol";
import type { Session } from "../table/session";
import { type Running, SittingContext, sitting } from "../table/sitting";

export function CardTable(props: { session: Session; state: Running<CardsView, CardsLayout> }) {
  return <SittingContext.Provider value={sitting(props.session, props.state)} />;
}
