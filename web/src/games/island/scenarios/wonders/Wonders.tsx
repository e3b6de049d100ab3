import "./wonders.css";
import type { Wonder } from "../../../../protocol";
import { t } from "../../../../shared/text";
import { Button } from "../../../../shared/ui/Button";
import { Confirm } from "../../../../shared/ui/Confirm";
import { Goods } from "../../../../shared/ui/Goods";
import { Panel } from "../../../../shared/ui/Panel";
import { SeatName, seatStyle } from "../../../../shared/ui/Seat";
import { isOpen, ruleOf, whyClosed } from "../../../../table/choices";
import { useOpener } from "../../bar/buttons";
import { useChoose } from "../../dock/useChoose";
import { type Game, useGame } from "../../game";
import { LEVELS, WonderPicture } from "./art/wonders";

export const wonderOf = ({ view }: Game, seat: number | null | undefined) =>
  view.wonders?.find((wonder) => wonder.seat !== null && wonder.seat === seat);

function Levels({ wonder: { seat, level } }: { wonder: Wonder }) {
  const label = t("wonders.level", { level });
  return (
    <span class="wonder-levels" role="img" aria-label={label} style={seatStyle(seat)}>
      {[...Array(LEVELS).keys()].map((step) => (
        <i key={step} data-built={step < level} />
      ))}
    </span>
  );
}

/** Pays for my next level. */
function BuildButton({ inBar = false }) {
  const game = useGame();
  const choose = useChoose();
  const mine = wonderOf(game, game.seat);
  const choice = game.choices.find(({ key }) => key === "build_wonder");
  if (!mine || !choice?.cost) return null;
  return (
    <Button
      class={inBar ? "button bar-button wonder-build" : "button primary wonder-build"}
      data-choice={choice.key}
      data-usable={isOpen(choice)}
      closed={whyClosed(choice)}
      rule={ruleOf(choice)}
      onClick={() => choose(choice)}
    >
      <span>{t(inBar ? "wonders.next" : "wonders.build", { level: mine.level + 1 })}</span>
      <span class="bar-minor">
        <Goods cards={choice.cost} hand={game.view.me?.hand} />
      </span>
    </Button>
  );
}

/** The whole race in small, which opens the panel and lights up when I may claim. */
export function WonderButtons() {
  const game = useGame();
  const opener = useOpener({ kind: "wonders" }, ["claim_wonder"]);
  const label = t(opener["data-usable"] ? "choice.claim_wonder" : "wonders.title");
  const hasOwn = Boolean(wonderOf(game, game.seat));
  // Once I have mine, only those that are being built still matter.
  const shown = game.view.wonders?.filter(({ seat }) => !hasOwn || seat !== null);
  return (
    <>
      <Button {...opener} class="button bar-button wonder-opener" aria-label={label}>
        <span class="wonder-label" data-spare={hasOwn}>
          {label}
        </span>
        <span class="wonder-strip" aria-hidden="true">
          {shown?.map((wonder) => (
            <span key={wonder.name}>
              <Shown wonder={wonder} />
              {wonder.seat !== null && <Levels wonder={wonder} />}
            </span>
          ))}
        </span>
      </Button>
      <BuildButton inBar />
    </>
  );
}

/** A free wonder is shown as it would look, and a claimed one as far as it is built. */
const Shown = ({ wonder: { name, seat, level } }: { wonder: Wonder }) => (
  <WonderPicture name={name} level={seat === null ? LEVELS : level} />
);

function Needs({ wonder }: { wonder: Wonder }) {
  const game = useGame();
  const mayClaim = wonder.seat === null && !wonderOf(game, game.seat);
  const counts = mayClaim ? game.view.me?.wonder_needs : undefined;
  return Object.entries(wonder.needs).map(([need, least]) => {
    const count = counts?.[need];
    const met = count === undefined ? undefined : count >= least;
    return (
      <small key={need} class="wonder-need" data-met={met}>
        {met !== undefined && (
          <b role="img" aria-label={t(met ? "wonders.met" : "wonders.unmet")}>
            {met ? "✓" : "✗"}
          </b>
        )}
        {t(`wonders.need.${need}`, { count: least })}
        {met === false && least > 1 && ` (${count}/${least})`}
      </small>
    );
  });
}

function Row({ wonder }: { wonder: Wonder }) {
  const { choices, act, nameOf } = useGame();
  const { name, seat, cost } = wonder;
  const claims = choices.find(({ key }) => key === "claim_wonder")?.picks;
  const claim = claims?.find(({ target }) => target === name);
  return (
    <li data-wonder={name} data-claimed={seat !== null} style={seatStyle(seat)}>
      <Shown wonder={wonder} />
      <span class="wonder-name">
        <b>{t(`wonder.${name}`)}</b>
        <Goods cards={cost} />
      </span>
      <span class="wonder-needs">
        <Needs wonder={wonder} />
      </span>
      <span class="wonder-state">
        {seat !== null && <SeatName seat={seat} name={nameOf(seat)} />}
        {seat !== null && (
          <span class="wonder-progress">
            <Levels wonder={wonder} />
            <b aria-hidden="true">{wonder.level}</b>
          </span>
        )}
        {claim && (
          <Confirm
            label={t("wonders.claim")}
            warning={t("wonders.claim.warning", { wonder: t(`wonder.${name}`) })}
            onConfirm={() => act(claim.action)}
          />
        )}
      </span>
    </li>
  );
}

/** Each wonder with its cost, its requirement, and who is building it. */
export function WondersPanel() {
  const { view, intend } = useGame();
  return (
    <Panel class="tray wonders-panel" title={t("wonders.heading")} onClose={() => intend(null)}>
      <ul class="wonder-list">
        {view.wonders?.map((wonder) => (
          <Row key={wonder.name} wonder={wonder} />
        ))}
      </ul>
      <BuildButton />
    </Panel>
  );
}

/** In the dialog of a player. */
export function PlayersWonder({ seat }: { seat: number }) {
  const wonder = wonderOf(useGame(), seat);
  if (!wonder) return null;
  return (
    <p class="players-wonder">
      <Shown wonder={wonder} />
      <b>{t(`wonder.${wonder.name}`)}</b>
      <Levels wonder={wonder} />
    </p>
  );
}
