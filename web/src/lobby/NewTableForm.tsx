import { useState } from "preact/hooks";
import { createTable } from "../net/api";
import { keepTicket } from "../net/storage";
import type { Catalogue, GameInfo, MapReport, Reason } from "../protocol";
import { go, tablePath } from "../router";
import { hasText, reasonText, t } from "../text";
import { Avatar } from "../ui/Seat";
import { Segments } from "../ui/Segments";
import { GamePicker } from "./GamePicker";
import { MapUpload } from "./MapUpload";
import { NameField, nameOr } from "./NameField";
import { Options } from "./Options";
import { Scenarios } from "./Scenarios";
import {
  botsInOrder,
  LOBBY_DEFAULTS,
  OWN_MAP,
  optionsInForce,
  optionsToSend,
  preferredBot,
  withMap,
} from "./setup";

const USUAL_PLAYERS = 4;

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
  const [picked, setPicked] = useState(games[0]?.name);
  const [map, setMap] = useState<MapReport | null>(null);
  const [wanted, setWanted] = useState(USUAL_PLAYERS);
  const [seated, setSeated] = useState<Record<number, string | null>>({});
  const [chosen, setChosen] = useState(LOBBY_DEFAULTS);
  const [coached, setCoached] = useState(false);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Reason>();

  const host = games.find(({ takes_map }) => takes_map);
  const offered = host ? [...games, withMap(host, map)] : games;
  const game = offered.find(({ name }) => name === picked) as GameInfo;
  const own = game.name === OWN_MAP;
  const players = game.players.find((count) => count >= wanted) ?? Math.max(...game.players);
  const seats = Array.from({ length: players - 1 }, (_, index) => index + 1);
  const sitters = [null, ...botsInOrder(bots)];
  const botAt = (seat: number) =>
    sitters.includes(seated[seat] as string) ? (seated[seat] ?? null) : preferredBot(bots);
  const others = seats.map(botAt);

  async function start(event: Event) {
    event.preventDefault();
    setSending(true);
    const answer = await createTable({
      game: own && host ? host.name : game.name,
      map: own ? map?.text : null,
      name: nameOr(t("lobby.default_name")),
      options: optionsToSend(game, players, chosen),
      others,
      hints: game.solved && coached,
    });
    setSending(false);
    setRefusal(answer.refusal);
    if (answer.value) {
      keepTicket(answer.value);
      go(tablePath(answer.value.table));
    }
  }

  return (
    <form class="stack" onSubmit={start}>
      <div class="setup">
        <div class="stack">
          <GamePicker games={offered} game={game} onChange={setPicked} />
          {own && <MapUpload map={map} onChange={setMap} />}
          <Scenarios game={game} players={players} chosen={chosen} onChange={setChosen} />
        </div>
        <div class="stack">
          <NameField fallback={t("lobby.default_name")} />
          <div class="field">
            <span>{t("lobby.players")}</span>
            <Segments
              label={t("lobby.players")}
              values={game.players}
              value={players}
              text={String}
              onChange={setWanted}
            />
            {game.house_rule_players.includes(players) && (
              <small>{t("lobby.house_rule_players", { count: players })}</small>
            )}
          </div>
          <ul class="seats">
            {seats.map((seat) => (
              <li key={seat}>
                <Avatar seat={seat} bot={botAt(seat) !== null} />
                <Segments
                  label={t("lobby.seat", { number: seat + 1 })}
                  values={sitters}
                  value={botAt(seat)}
                  text={(bot) => t(bot ? `bot.${bot}` : "lobby.friend")}
                  onChange={(bot) => setSeated({ ...seated, [seat]: bot })}
                />
              </li>
            ))}
          </ul>
          <BotNotes bots={others.filter((bot) => bot !== null)} solved={game.solved} />
          {game.solved && (
            <label class="option">
              <b>{t("lobby.coach")}</b>
              <input
                type="checkbox"
                class="switch"
                checked={coached}
                onChange={() => setCoached(!coached)}
              />
              <small>{t("lobby.coach.help")}</small>
            </label>
          )}
          <Options
            game={game.name}
            options={optionsInForce(game, players, chosen).filter((option) => !option.scenario)}
            chosen={chosen}
            onChange={setChosen}
          />
        </div>
      </div>
      {refusal && (
        <p class="refusal" role="alert">
          {reasonText(refusal)}
        </p>
      )}
      <button type="submit" class="button primary large start" disabled={sending || (own && !map)}>
        {own && !map
          ? t("map.needed")
          : t(players === 1 ? "lobby.start_solo" : "lobby.start", {
              friends: others.filter((bot) => bot === null).length,
            })}
      </button>
    </form>
  );
}
