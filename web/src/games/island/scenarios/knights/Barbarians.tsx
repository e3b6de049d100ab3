import "./barbarians.css";

import { useState } from "preact/hooks";
import { Emblem, PieceIcon } from "../../../../shared/art";
import { about } from "../../../../shared/rules";
import { listText, t } from "../../../../shared/text";
import { Dialog } from "../../../../shared/ui/Panel";
import { RuleLink } from "../../../../shared/ui/RuleLink";
import { Name } from "../../../../table/Name";
import { type Game, useGame } from "../../game";
import { BarbarianShip } from "./art/barbarians";
import { type Attack, attackOf } from "./attack";

/** This close, the meter warns of a defeat. */
const NEAR = 2;
/** More names would not fit a phone. The players' panels mark them all. */
const MOST_NAMED = 2;

export const defenceOf = (contributions: number[]) => contributions.reduce((a, b) => a + b, 0);

const isOver = ({ view }: Game) => view.winners.length > 0;

/** What comes of the attack under way, or would come of one now. */
function forecast({ heroes, losers, contributions, landed }: Attack, { seat, nameOf }: Game) {
  const named = losers.length > 0 ? losers : heroes;
  if (named.length === 0) return t("barbarians.harmless");
  const mood = landed ? "barbarians.landed" : "barbarians";
  if (losers.length === contributions.length) return t(`${mood}.losers.all`);
  const others = named.filter((each) => each !== seat).map(nameOf);
  const me = others.length < named.length ? [t("barbarians.you")] : [];
  const counted = t(me.length > 0 ? "barbarians.others" : "barbarians.players", {
    count: others.length,
  });
  const names = listText([...me, ...(named.length > MOST_NAMED ? [counted] : others)]);
  return t(`${mood}.${named === losers ? "losers" : "heroes"}`, { names, count: named.length });
}

function Details({ barbarians, onClose }: { barbarians: Attack; onClose(): void }) {
  const { distance, strength, contributions, attacks } = barbarians;
  const game = useGame();
  return (
    <Dialog title={t("barbarians.title")} onClose={onClose}>
      <h3>
        {t(isOver(game) ? "barbarians.attacks" : "barbarians.distance", { distance, attacks })}
      </h3>
      <dl class="facts">
        <div>
          <dt>{t("barbarians.strength")}</dt>
          <dd>{strength}</dd>
        </div>
        <div>
          <dt>{t("barbarians.defence")}</dt>
          <dd>{defenceOf(contributions)}</dd>
        </div>
        {contributions.map((share, seat) => (
          <div key={seat}>
            <dt>
              <Name seat={seat} />
            </dt>
            <dd>{share}</dd>
          </div>
        ))}
      </dl>
      {!isOver(game) && <b>{forecast(barbarians, game)}</b>}
      <small>
        {t("rules.barbarians.sail")} {t("rules.barbarians.fight")}{" "}
        {attacks === 0 && t("barbarians.robber")} <RuleLink to={about("help.barbarians")} />
      </small>
    </Dialog>
  );
}

/** How far off they are, how the two sides compare, and who stands to lose or gain. */
export function BarbarianMeter() {
  const game = useGame();
  const [open, setOpen] = useState(false);
  const barbarians = attackOf(game);
  if (!barbarians) return null;
  const { distance, voyage, strength, contributions, losers, attacks } = barbarians;
  const over = isOver(game);
  const defence = defenceOf(contributions);
  return (
    <>
      <button
        type="button"
        class="meter barbarians"
        aria-haspopup="dialog"
        data-near={!over && distance <= NEAR && losers.length > 0}
        onClick={() => setOpen(true)}
      >
        <span class="voyage" style={{ "--sailed": voyage - distance, "--voyage": voyage }}>
          {[...Array(voyage).keys()].map((step) => (
            <i key={step} data-passed={step <= voyage - distance} />
          ))}
          <PieceIcon kind="city" seat={null} />
          <BarbarianShip class="voyage-ship" />
        </span>
        <span class="strengths" data-holds={defence >= strength}>
          <span title={t("barbarians.strength")}>
            <Emblem name="barbarians" />
            <span class="unseen">{t("barbarians.strength")}</span>
            {strength}
          </span>
          <span title={t("barbarians.defence")}>
            <Emblem name="defender" />
            <span class="unseen">{t("barbarians.defence")}</span>
            {defence}
          </span>
        </span>
        <span class="forecast">
          <b>{over ? t("barbarians.title") : t("barbarians.distance", { distance })}</b>
          <span>{over ? t("barbarians.attacks", { attacks }) : forecast(barbarians, game)}</span>
        </span>
      </button>
      {open && <Details barbarians={barbarians} onClose={() => setOpen(false)} />}
    </>
  );
}
