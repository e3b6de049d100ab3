import { rich, t } from "../../shared/text";
import { HiddenGoods } from "../../shared/ui/Goods";
import { Name } from "../../table/Name";
import { verdict } from "../../table/results/Results";
import { Handled } from "./Cards";
import { cardsOf, roomIn } from "./draft";
import { justGot } from "./fresh";
import { leftUndone, type Play, say, usePlay } from "./play";

const BUILDING = ["build", "destiny", "brigands"];

function drafted({ draft: { give, take, deck }, choice }: Play) {
  const values = {
    give: <Handled cards={cardsOf(give)} />,
    take: deck ? <HiddenGoods count={give.length} /> : <Handled cards={cardsOf(take)} />,
    count: Math.abs(give.length - take.length),
    room: roomIn(choice("swap_deck")),
    market: roomIn(choice("swap_market")) > 0,
  };
  const text = (key: string) => rich(`card_game.draft.${key}`, values);
  if (deck) return text(give.length > 0 ? "ready" : "deck");
  if (take.length > give.length) return text("give");
  if (take.length < give.length) return text(take.length > 0 ? "take" : "partner");
  return take.length > 0 ? text("ready") : null;
}

function question(play: Play) {
  const { view, mine, choices, choice, layout } = play;
  if (!view.ask) return verdict(play);
  if (play.table.status === "paused") return t("pause.paused");
  const { key, params } = view.ask;
  const values = {
    ...params,
    name: <Name seat={view.waiting_for[0] ?? view.active} />,
    other: <Name seat={Number(params.other)} />,
    cards: <Handled cards={mine ? justGot(play).cards : {}} />,
    limit: layout.hand_limit,
    market: roomIn(choice("swap_market")) > 0,
    clockwise: view.clockwise,
  };
  const text = (name: string) => rich(`card_game.ask.${name}`, values);
  if (!mine) return text(key);
  if (key === "give_back" && !justGot(play).pulled) return text("give_back.more");
  if (key !== "trade" && key !== "build") return text(`${key}.mine`);
  const undone = play.draft.ending && leftUndone(play);
  if (undone === "levy") return text("ending.levy");
  if (undone) return say("ask.ending", { piece: say(`piece.${undone}`) });
  const canBuild = choices.some(({ cost, picks }) => cost && picks.length > 0);
  if (roomIn(choice("swap_deck")) > 0) return drafted(play) ?? text("trade.mine");
  if (choice("levy")?.picks.length) return text("levy.mine");
  return text(canBuild ? "build.mine" : "end.mine");
}

/** Whose move it is, and what the game wants. */
export function Status() {
  const play = usePlay();
  return (
    <p class="cg-status" role="status">
      {question(play)}
    </p>
  );
}

/** The order of a turn, and how far this one has come. */
export function Steps() {
  const { view } = usePlay();
  const building = BUILDING.includes(view.ask?.key ?? "");
  return (
    <ol class="cg-steps" aria-label={say("steps")}>
      <li aria-current={!building && "step"} data-past={building}>
        {say("step.trade", { count: view.exchanges })}
      </li>
      <li aria-current={building && "step"}>{say("step.build")}</li>
      <li>{say("step.draw", { count: view.players[view.active]?.draws })}</li>
    </ol>
  );
}
