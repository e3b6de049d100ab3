import { hasText } from "../../../shared/text";
import { isOpen } from "../../../table/choices";
import type { Game } from "../game";

/** After this many turns of their own, a newcomer is left to play. */
const GUIDED_TURNS = 6;
/** The guided game has the friendly robber, who spares players with no more points than this. */
const SPARED_UP_TO = 2;
/** What a development card asks. A first card often comes late, so these are explained always. */
const CARD_EFFECTS = ["free_road", "take", "name_good"];

const offers = ({ choices }: Game, key: string) =>
  choices.some((choice) => choice.key === key && isOpen(choice));

function ownTurnTip(game: Game, turns: number) {
  const { view, events, seat, intent } = game;
  const playable = view.me?.cards.some(({ kind }) => offers(game, kind));
  const hasPlayed = events.some((each) => each.kind === "card_played" && each.seat === seat);
  const guided = turns <= GUIDED_TURNS;
  if (!guided) return playable && !hasPlayed ? "play_card" : "farewell";
  if (intent?.kind === "trade") return "trading";
  const buyable = (keys: string[]) => keys.find((key) => offers(game, key));
  const buy =
    buyable(["settlement", "city"]) ?? (!playable && buyable(["road", "development_card"]));
  if (buy) return `buy.${buy}`;
  if (playable) return "play_card";
  return turns > 1 && Object.values(view.me?.hand ?? {}).some((n) => n > 1) ? "trade" : "end";
}

function robberTip({ view, events, seat }: Game, guided: boolean) {
  const cause = events.findLast(({ kind }) => kind === "rolled" || kind === "card_played");
  const byKnight = cause?.kind === "card_played";
  if (!guided && !byKnight) return "farewell";
  const spared = view.players.every((each, other) => other === seat || each.points <= SPARED_UP_TO);
  return `${byKnight ? "knight" : "move_robber"}${spared ? ".spared" : ""}`;
}

/** The tip follows from the position, so it is right after a reload or a take-back too. */
export function tipFor(game: Game) {
  const { view, seat, events } = game;
  const turns = events.filter((each) => each.kind === "turn_began" && each.seat === seat).length;
  const guided = turns <= GUIDED_TURNS;
  const ask = view.ask?.key ?? "";
  if (ask === "answer_offer" && view.active === seat) return guided ? "offered" : "farewell";
  if (seat === null || !view.waiting_for.includes(seat)) {
    if (turns >= GUIDED_TURNS) return "farewell";
    return view.turn === 0 ? "founding" : `waiting.${turns % 3}`;
  }
  if (ask === "found_settlement") return `found_settlement.${view.ask?.params.round}`;
  if (ask === "act") return ownTurnTip(game, turns);
  if (ask === "move_robber") return robberTip(game, guided);
  return (guided || CARD_EFFECTS.includes(ask)) && hasText(`guide.${ask}`) ? ask : "farewell";
}
