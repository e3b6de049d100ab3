import { useState } from "preact/hooks";
import type { Catalogue } from "../../protocol";
import type { Command } from "../../shared/net/connection";
import { preferredBot } from "../../shared/setup";
import { listText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Panel";
import { currentDraft } from "../draft";
import { gamesWithMap, rulesOf, settle } from "../rules";
import { rulesCommand } from "./RulesDialog";
import { absentSeats, nameAt, openSeats, type Room } from "./room";

/** The same rules for this many players, unless the game is not for so few. */
function forFewer({ table }: Room, { games }: Catalogue, wanted: number) {
  const rules = { ...rulesOf(table, games, currentDraft(table.club).map), wanted };
  const settled = settle(gamesWithMap(games, rules.map), rules);
  if (table.plays_on || settled.players !== wanted) return null;
  const before = Object.keys(table.options);
  const dropped = before.filter((name) => !(name in settled.options));
  return { command: rulesCommand(games, settled, rules), dropped };
}

/** With seats still empty, it offers the ways to go on without them. */
export function StartButton({ room, catalogue }: { room: Room; catalogue?: Catalogue }) {
  const { table, session } = room;
  const [asking, setAsking] = useState(false);
  const [sending, setSending] = useState(false);
  const [open, absent] = [openSeats(table), absentSeats(table)];
  const empty = [...open, ...absent];
  const bot = preferredBot(catalogue?.bots ?? []);
  const count = table.seats.length - empty.length;
  const fewer = catalogue && forFewer(room, catalogue, count);

  /** It stops at a refusal, such as when a friend has just sat down. */
  async function startAfter(commands: Command[]) {
    setAsking(false);
    setSending(true);
    const freed = absent.map((seat): Command => ({ type: "vacate", seat }));
    for (const command of [...freed, ...commands, { type: "start" } as const]) {
      if (!(await session.send(command))) break;
    }
    setSending(false);
  }

  const isReady = empty.length === 0;
  return (
    <>
      <Button
        class={isReady ? "button primary large" : "button large"}
        data-ready={isReady}
        disabled={sending}
        onClick={() => (isReady ? startAfter([]) : setAsking(true))}
      >
        {t("room.start")}
      </Button>
      {asking && (
        <Dialog title={t("room.start_anyway")} onClose={() => setAsking(false)}>
          {open.length > 0 && <p>{t("room.open_seats", { count: open.length })}</p>}
          {absent.length > 0 && (
            <p>{t("room.would_lose", { names: listText(absent.map((x) => nameAt(table, x))) })}</p>
          )}
          {isReady && (
            <Button class="button primary" onClick={() => startAfter([])}>
              {t("room.start")}
            </Button>
          )}
          {!isReady && bot && (
            <Button
              class="button primary"
              onClick={() => startAfter(empty.map((seat) => ({ type: "seat_bot", seat, bot })))}
            >
              {t("room.with_bots", { count: empty.length })}
            </Button>
          )}
          {!isReady && fewer && (
            <>
              <Button onClick={() => startAfter([fewer.command])}>
                {t("room.with_fewer", { count })}
              </Button>
              {fewer.dropped.length > 0 && (
                <small>
                  {t("room.dropped", {
                    names: listText(fewer.dropped.map((x) => t(`option.${x}`))),
                  })}
                </small>
              )}
            </>
          )}
          <Button onClick={() => setAsking(false)}>{t("room.keep_waiting")}</Button>
        </Dialog>
      )}
    </>
  );
}
