import type { Choice, Pick } from "../../../protocol";
import { isOpen } from "../../../table/choices";
import { type Game, type Intent, proposalOf } from "../game";
import type { Places, Point } from "./places";

/** Something that a click on the board can do. */
export interface Move {
  choice: Choice;
  pick: Pick;
  /** What to send: the pick's action, after that of the pick which led to it. */
  actions: string[];
}

type Situation = { [K in "choices" | "decision" | "picking" | "intent"]: Game[K] };

export function movesOf({ choices, decision, picking, intent }: Situation): Move[] {
  const offered = decision.length > 0 ? decision : picking ? [picking] : choices;
  const moves = offered
    .filter((choice) => choice.widget === "board" && isOpen(choice))
    .flatMap((choice) => choice.picks.map((pick) => ({ choice, pick, actions: [pick.action] })));
  const first = moves.find(({ pick }) => intent?.kind === "choose" && pick.action === intent.first);
  const onward = first?.pick.then?.map((pick) => ({
    choice: first.choice,
    pick,
    actions: [...first.actions, pick.action],
  }));
  return [...moves, ...(onward ?? [])];
}

/** The move whose place is nearest the point, if any is within reach. */
export function nearestMove(moves: Move[], places: Places, point: Point, reach: number) {
  const off = ({ pick }: Move) => {
    const place = places.get(pick.target ?? "");
    return place ? Math.hypot(place.x - point.x, place.y - point.y) : Infinity;
  };
  return moves.filter((move) => off(move) <= reach).sort((a, b) => off(a) - off(b))[0];
}

/** What a first tap on a move's place begins: lifting the piece there, or asking to confirm. */
export function propose({ intent }: Situation, { choice, pick }: Move): Intent {
  const { action } = pick;
  if (pick.then) return { kind: "choose", key: choice.key, first: action };
  return intent?.kind === "choose" ? { ...intent, action } : { kind: "build", action };
}

/** The moves on the place that has been tapped once. A coast may take a road or a ship. */
export function proposedMoves(situation: Situation) {
  const moves = movesOf(situation);
  const proposed = moves.find(({ pick }) => pick.action === proposalOf(situation.intent));
  return moves.filter(({ pick }) => proposed && pick.target === proposed.pick.target);
}
