import "./status.css";
import { hasText, listText, t, textOr } from "../../../shared/text";
import { Avatar } from "../../../shared/ui/Seat";
import { compact } from "../../../shared/ui/screen";
import { isOpen } from "../../../table/choices";
import { isSlow } from "../../../table/people/timers";
import { verdict } from "../../../table/results/Results";
import { useAutoAnswer } from "../../../table/useAutoAnswer";
import { askKey, askValues } from "../ask";
import { proposedMoves } from "../board/moves";
import { landText } from "../board/places";
import { type Game, useGame } from "../game";
import { isOrder } from "../orders";
import { firstOf } from "../slots";

const PASS_MS = 1500;
/** About how many letters fit across a narrow phone. */
const PHONE_LINE = 36;

/** In the special building phase, the pass if nothing else is open. */
function lonePass({ view, choices }: Game) {
  const [only, ...others] = choices.filter(isOpen);
  const alone = view.ask?.key === "special_build" && only?.key === "end" && others.length === 0;
  return alone ? only.picks[0]?.action : undefined;
}

/** The hexes around the place that waits to be confirmed, since a finger hides them. */
function proposedLands(game: Game) {
  const { layout, view } = game;
  const [move] = proposedMoves(game);
  const at = move?.pick.target;
  if (!at) return null;
  if (!game.picking && isOrder(move.choice)) return t("place.orders");
  const hexes = [...layout.sites, ...layout.links].find(({ id }) => id === at)?.hexes ?? [at];
  const lands = listText(hexes.flatMap((hex) => view.hexes[hex] ?? []).map(landText));
  return t("place.here", { lands: lands || t("terrain.sea") });
}

/** At a slow table the turn goes on while an offer waits for answers. */
const playsOn = ({ table, view }: Game) => isSlow(table.timer) && view.ask?.key === "answer_offer";

function question(game: Game, mine: boolean) {
  const { view, picking, intent } = game;
  if (view.winners.length > 0) return verdict(game);
  if (game.table.status === "paused") return t("pause.paused");
  if (picking?.widget === "board" && intent?.kind === "choose") {
    if (intent.first) return t(`ask.${picking.key}.mine`);
    return textOr(
      `ask.place.${picking.key}`,
      t("ask.place", { choice: t(`choice.${picking.key}`) }),
    );
  }
  if (playsOn(game) && !view.waiting_for.includes(game.seat ?? -1)) {
    return t(mine ? "slow.offer_open.mine" : "slow.offer_open", { name: game.nameOf(view.active) });
  }
  const own = firstOf(game.layout, (scenario) => scenario.question?.(game));
  if (own) return own;
  const key = [askKey(game)].find(hasText) ?? "ask.unknown";
  return t(mine ? ([`${key}.mine`].find(hasText) ?? "ask.unknown.mine") : key, askValues(game));
}

/** Whose move it is, and what the game wants. */
export function Status() {
  const game = useGame();
  const { view, seat, table } = game;
  const awaited = playsOn(game) ? [view.active, ...view.waiting_for] : view.waiting_for;
  const mine = seat !== null && awaited.includes(seat);
  const shown = mine ? seat : (view.winners[0] ?? awaited[0] ?? view.active);
  const passing = useAutoAnswer(lonePass(game), PASS_MS);
  const words = passing
    ? t("ask.passing")
    : (compact.value && proposedLands(game)) || question(game, mine);
  return (
    <p class="status" role="status" data-mine={mine && table.status !== "paused"}>
      <Avatar seat={shown} bot={Boolean(table.seats[shown]?.bot)} />
      <span data-long={words.length > PHONE_LINE}>{words}</span>
    </p>
  );
}
