import type { Pick } from "../../protocol";
import { ResourceDie } from "../../shared/art";
import { add, type Cards, covers, spread, total } from "../../shared/cards";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { ruleOf, whyClosed } from "../../table/choices";
import { JokerIcon } from "./art/sheet";
import { affordable, makesOf, unusedAids, useDiceGame } from "./game";
import type { Pointed } from "./slots";
import { jokerPicks } from "./Tray";

const ROLLS = 3;

/** Rolls left, and the gold and jokers that can change a die. */
export function Aids() {
  const { view, layout, picks, intent, intend, hint } = useDiceGame();
  const jokers = [...new Set(picks("joker").map(({ target }) => target ?? ""))];
  const trading = intent?.kind === "gold";
  return (
    <div class="aids">
      <span class="rolls-left">
        {[...Array(ROLLS).keys()].map((n) => (
          <i key={n} data-left={n < view.rolls_left} />
        ))}
        <span>{t("dice_game.rolls_left", { count: view.rolls_left })}</span>
      </span>
      {picks("gold").length > 0 && (
        <Button
          class="aid gold"
          data-choice="gold"
          aria-label={t("dice_game.gold")}
          title={t("dice_game.gold")}
          aria-pressed={trading}
          data-hinted={hint?.key === "gold"}
          onClick={() => intend(trading ? null : { kind: "gold" })}
        >
          <ResourceDie face="gold" />
          <ResourceDie face="gold" />
          <Icon name="swap" />
        </Button>
      )}
      {jokers.map((joker) => {
        const makes = makesOf(layout, joker);
        const label = t("dice_game.joker.use", { joker: t("dice_game.joker", { makes }) });
        const chosen = intent?.kind === "joker" && intent.joker === joker;
        return (
          <Button
            key={joker}
            class="aid joker"
            aria-label={label}
            title={label}
            aria-pressed={chosen}
            data-hinted={hint?.key === "joker" && hint.target === joker}
            onClick={() => intend(chosen ? null : { kind: "joker", joker })}
          >
            <JokerIcon makes={makes} />
          </Button>
        );
      })}
    </div>
  );
}

function Resources({ picks, pointed }: { picks: Pick[]; pointed?: Pointed }) {
  const { act, intend, hint } = useDiceGame();
  return (
    <fieldset class="turn-buttons resources" aria-label={t("dice_game.resources")}>
      {picks.map((pick) => {
        const good = spread(pick.get ?? {})[0] ?? pick.target ?? "";
        return (
          <Button
            key={good}
            class="aid"
            aria-label={t(`good.${good}`)}
            title={t(`good.${good}`)}
            data-hinted={hint?.action === pick.action}
            onClick={() => act(pick, pointed)}
          >
            <ResourceDie face={good} />
          </Button>
        );
      })}
      <Button onClick={() => intend(null)}>{t("ui.cancel")}</Button>
    </fieldset>
  );
}

function RollButton() {
  const { view, slots, held, picks, choice, act } = useDiceGame();
  const loose = slots.reduce(
    (cards: Cards, { face }, die) => (held.includes(die) ? cards : add(cards, face, 1)),
    {},
  );
  const again = picks("reroll").find(
    ({ give }) => give && covers(give, loose) && covers(loose, give),
  );
  const pick = picks("roll")[0] ?? again;
  const reroll = choice("reroll");
  const rolling = slots.length > 0 && reroll?.closed === null;
  return (
    <Button
      class="button primary"
      data-choice="roll"
      aria-keyshortcuts="R"
      closed={pick ? null : (reroll && whyClosed(reroll)) || t("dice_game.all_kept")}
      rule={ruleOf(reroll)}
      onClick={() => pick && act(pick, { [ROLLS - view.rolls_left + 1]: held })}
    >
      {rolling
        ? t("dice_game.reroll", { count: total(loose), kept: held.length })
        : t("dice_game.roll")}
    </Button>
  );
}

export function Controls() {
  const game = useDiceGame();
  const { view, layout, intent, intend, picks, act, mine, hint } = game;
  if (intent?.kind === "gold") return <Resources picks={picks("gold")} />;
  if (intent?.kind === "joker") {
    const { joker, die } = intent;
    if (die === undefined) return <Resources picks={[]} />;
    return <Resources picks={jokerPicks(game, die)} pointed={{ [joker]: [die] }} />;
  }
  const [end] = picks("end");
  const closed = game.choice("end");
  const { gold, joker } = unusedAids(game);
  const early = view.rolls_left > 0 || affordable(game).length > 0 || gold || joker;
  const advised = hint?.key === "end";
  const crossed = end && layout.turns && !view.players[view.active]?.track.at(-1);
  const asking = intent?.kind === "end";
  // "Yes" is placed away from "End turn", so that a double tap cannot confirm by accident.
  return (
    <div class="turn-buttons" data-idle={!mine}>
      {asking && end ? (
        <Button onClick={() => act(end)}>{t("dice_game.end.anyway")}</Button>
      ) : (
        <RollButton />
      )}
      <Button
        class={end && (asking || !early) ? "button primary" : "button"}
        data-choice="end"
        aria-keyshortcuts="E"
        data-hinted={advised}
        closed={game.table.status === "paused" ? t("pause.paused") : closed && whyClosed(closed)}
        rule={closed?.closed ? ruleOf(closed) : undefined}
        onClick={() => {
          if (asking) intend(null);
          else if (early && !advised) intend({ kind: "end" });
          else if (end) act(end);
        }}
      >
        {t(asking ? "dice_game.end.not" : crossed ? "dice_game.end.empty" : "dice_game.end")}
      </Button>
    </div>
  );
}
