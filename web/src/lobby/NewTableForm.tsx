import { useState } from "preact/hooks";
import type { Catalogue, GameInfo, RouteRefusal } from "../protocol";
import { createTable } from "../shared/net/api";
import { password } from "../shared/net/storage";
import {
  botsInOrder,
  type Chosen,
  OWN_MAP,
  optionsInForce,
  optionsToSend,
  preferredBot,
  withMap,
} from "../shared/setup";
import { hasText, t } from "../shared/text";
import { Segments } from "../shared/ui/Segments";
import { Switch } from "../shared/ui/Switch";
import { TimerPicker } from "../table/people/TimerPicker";
import { useDraft } from "./draft";
import { loadFaults, refusalText, useFaults } from "./faults";
import { GamePicker } from "./GamePicker";
import { MapUpload } from "./MapUpload";
import { NameField } from "./NameField";
import { Options } from "./Options";
import { Scenarios } from "./Scenarios";
import { SeatPlanner } from "./SeatPlanner";
import { requestOf, sitDown, startText } from "./seatPlan";

/** A line on each kind of bot that is seated. */
function BotNotes({ bots, solved }: { bots: string[]; solved: boolean }) {
  const known = botsInOrder(bots).filter((bot) => hasText(`bot.${bot}.help`));
  if (known.length === 0) return null;
  return (
    <div class="bot-notes" aria-live="polite">
      {known.map((bot) => (
        <small key={bot}>{t(`bot.${bot}.help`, { solved })}</small>
      ))}
    </div>
  );
}

export function NewTableForm({ catalogue: { games, bots } }: { catalogue: Catalogue }) {
  const [{ picked, map, wanted, seated, extras, ...draft }, set] = useDraft();
  const [sending, setSending] = useState(false);
  const [refused, setRefused] = useState<{ asked: string; refusal?: RouteRefusal }>();

  const host = games.find(({ takes_map }) => takes_map);
  const offered = host ? [...games, withMap(host, map)] : games;
  const game = (offered.find(({ name }) => name === picked) ?? games[0]) as GameInfo;
  const own = game.name === OWN_MAP;
  const players = game.players.find((count) => count >= wanted) ?? Math.max(...game.players);
  const occupants = Array.from({ length: players }, (_, seat) =>
    seat === 0 ? null : (seated[seat] ?? { bot: preferredBot(bots) }),
  );
  const plan = { ...extras, occupants };
  const hints = game.solved ? "lobby.coach" : "lobby.hints";
  const fixed = (own && map?.fixed?.[players]) || {};
  const chosen = { ...draft.chosen, ...fixed };
  /** What a map decides is not kept as my own choice. */
  const choose = (next: Chosen) =>
    set("chosen")({
      ...draft.chosen,
      ...Object.fromEntries(Object.entries(next).filter(([name]) => !(name in fixed))),
    });
  const request = {
    game: own && host ? host.name : game.name,
    map: own ? map?.text : null,
    options: optionsToSend(game, players, chosen),
    ...requestOf(plan),
  };
  // A refusal is of one request, and goes once anything in that changes.
  const asked = JSON.stringify([request, password.get()]);
  const refusal = refused?.asked === asked ? refused.refusal : undefined;
  useFaults(Boolean(refusal?.fault));

  async function start(event: Event) {
    event.preventDefault();
    setSending(true);
    const refusal = await sitDown(await createTable(request), plan);
    if (refusal) await loadFaults();
    setRefused({ asked, refusal });
    setSending(false);
  }

  return (
    <form class="stack" onSubmit={start}>
      <div class="setup">
        <div class="stack">
          <GamePicker games={offered} game={game} onChange={set("picked")} />
          {own && <MapUpload map={map} onChange={set("map")} />}
          <Scenarios
            game={game}
            players={players}
            chosen={chosen}
            fixed={fixed}
            onChange={choose}
          />
        </div>
        <div class="stack">
          {!extras.screen && <NameField fallback={t("lobby.default_name")} />}
          <div class="field">
            <span>{t("lobby.players")}</span>
            <Segments
              label={t("lobby.players")}
              values={game.players}
              value={players}
              text={String}
              onChange={set("wanted")}
            />
            {game.house_rule_players.includes(players) && (
              <small>{t("lobby.house_rule_players", { count: players })}</small>
            )}
          </div>
          <SeatPlanner
            plan={plan}
            bots={bots}
            onChange={(seat, occupant) => set("seated")({ ...seated, [seat]: occupant })}
          />
          <BotNotes
            bots={occupants.flatMap((occupant) => occupant?.bot ?? [])}
            solved={game.solved}
          />
          <Options
            game={game.name}
            options={optionsInForce(game, players, chosen).filter((option) => !option.scenario)}
            chosen={chosen}
            fixed={fixed}
            onChange={choose}
          />
          <div>
            <Switch
              label={t(hints)}
              help={t(`${hints}.help`)}
              on={extras.hints}
              onChange={(hints) => set("extras")({ ...extras, hints })}
            />
            <Switch
              label={t("screen.title")}
              help={t("screen.help")}
              on={extras.screen}
              onChange={(screen) => set("extras")({ ...extras, screen })}
            />
            <TimerPicker
              value={extras.timer}
              onChange={(timer) => set("extras")({ ...extras, timer })}
            />
          </div>
        </div>
      </div>
      <div class="launch">
        {refusal && (
          <p class="refusal" role="alert">
            {refusalText(refusal)}
          </p>
        )}
        <button
          type="submit"
          class="button primary large start"
          disabled={sending || (own && !map)}
        >
          {own && !map ? t("map.needed") : startText(plan)}
        </button>
      </div>
    </form>
  );
}
