import "./reader.css";
import type { BuildingCard, Tableau } from "../../protocol";
import { GoodCard } from "../../shared/art";
import { countOf } from "../../shared/cards";
import { about } from "../../shared/rules";
import { countText, rich, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Panel";
import { RuleLink } from "../../shared/ui/RuleLink";
import { ruleOf, whyClosed } from "../../table/choices";
import { Name } from "../../table/Name";
import { BotLevel } from "../../table/people/BotLevel";
import { DestinyCard } from "./art/destiny";
import { Face } from "./Cards";
import { Payment } from "./Payment";
import { Laying, lie } from "./Player";
import { type Play, type Reading, say, usePlay } from "./play";
import { standingOf } from "./standing";

function AboutCard({ name, owner, place = 0 }: Extract<Reading, { kind: "card" }>) {
  const { view, layout, seat, prompt, choice } = usePlay();
  const item = layout.items.find((each) => each.name === name) as BuildingCard;
  const holder = view.players[owner ?? -1];
  const lying = holder && lie(holder, name, place);
  const building = holder ? undefined : choice(name);
  const victim = holder ? undefined : view.players[seat ?? view.active]?.takes_from[name];
  return (
    <>
      <div class="cg-about">
        <Face item={item} back={lying?.back} />
        <div>
          <p>
            {say(`long.${name}`, { limit: layout.hand_limit })}{" "}
            <RuleLink to={about(`choice.${name}`)} />
          </p>
          {name === "city" && <small>{say("events_left", view.events_left)}</small>}
          {lying?.safe && <b>{say("protected")}</b>}
          {victim !== undefined && (
            <b>{rich("card_game.takes_from", { name: <Name seat={victim} /> })}</b>
          )}
        </div>
      </div>
      {building?.closed && (
        <p class="cg-warning">
          {whyClosed(building)} <RuleLink to={ruleOf(building)} />
        </p>
      )}
      {building?.closed === null && <Payment key={prompt?.id} choice={building} />}
    </>
  );
}

function Dealings({ seat, name }: { seat: number; name: string }) {
  const { choice, act } = usePlay();
  const found = choice(name);
  if (!found || found.widget === "cards") return null;
  const picks = found.picks.filter(({ target }) => target === String(seat));
  const fallback = t(name === "levy" ? "reason.not_ahead" : "reason.too_few_cards");
  return (
    <div class="cg-dealing">
      <div class="buttons">
        {picks.map(({ action, limit }) => (
          <Button key={action} class="button primary" onClick={() => act([action])}>
            {say(`deal.${name}`, { count: limit })}
          </Button>
        ))}
        {picks.length === 0 && <Button disabled>{say(`deal.${name}`, { count: 1 })}</Button>}
      </div>
      <small>
        {picks.length > 0 ? say(`deal.${name}.help`) : (whyClosed(found) ?? fallback)}{" "}
        <RuleLink to={about(`choice.${name}`)} />
      </small>
    </div>
  );
}

function AboutPlayer({ seat }: { seat: number }) {
  const play = usePlay();
  const { view, layout, seat: me } = play;
  const player = view.players[seat] as Tableau;
  const { away, note } = standingOf(play, seat);
  const expansions = layout.items.filter(({ name, expansion }) => expansion && player.cards[name]);
  return (
    <>
      <div class="cg-standing">
        <p>
          {away && <b class="cg-warning">{note}</b>} <BotLevel seat={seat} />{" "}
          {say("standing", { ...player })}
        </p>
        <Laying seat={seat} />
        {expansions.map(({ name }) => (
          <small key={name}>
            <b>{say(`name.${name}`)}.</b> {say(`short.${name}`)}
          </small>
        ))}
      </div>
      {seat !== me &&
        ["swap_player", "browse", "levy"].map((name) => (
          <Dealings key={name} seat={seat} name={name} />
        ))}
    </>
  );
}

function Discards() {
  const { view, layout } = usePlay();
  return (
    <>
      <ul class="cg-discards">
        {layout.goods.map((good) => (
          <li key={good} data-empty={!view.discards[good]}>
            <GoodCard good={good} />
            {countText(good, countOf(view.discards, good))}
          </li>
        ))}
      </ul>
      <p>
        {say("discards.help")} <RuleLink to={about("help.discards")} />
      </p>
    </>
  );
}

function Destiny() {
  const { view } = usePlay();
  const { length } = view.players;
  const order = view.players.map(
    (_, step) => ((view.seat ?? view.active) + (view.clockwise ? step : length - step)) % length,
  );
  return (
    <div class="cg-about">
      <DestinyCard clockwise={Boolean(view.clockwise)} />
      <div>
        <p>
          {say("destiny.help")} <RuleLink to={about("help.destiny")} />
        </p>
        <p>{order.map((seat, step) => [step > 0 && " → ", <Name key={seat} seat={seat} />])}</p>
      </div>
    </div>
  );
}

function titleOf(reading: Reading, { view }: Play) {
  if (reading.kind === "card") return say(`name.${reading.name}`);
  if (reading.kind === "player") return <Name seat={reading.seat} />;
  return reading.kind === "destiny"
    ? say("destiny.label", { clockwise: view.clockwise })
    : say("discards");
}

/** Whatever was tapped, close up, with what can be done with it. */
export function Reader() {
  const play = usePlay();
  const { reading, read } = play;
  if (!reading) return null;
  return (
    <Dialog title={titleOf(reading, play)} class="cg-reader" onClose={() => read(null)}>
      {reading.kind === "card" && <AboutCard {...reading} />}
      {reading.kind === "player" && <AboutPlayer seat={reading.seat} />}
      {reading.kind === "discards" && <Discards />}
      {reading.kind === "destiny" && <Destiny />}
    </Dialog>
  );
}
