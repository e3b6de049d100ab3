import { useEffect, useRef, useState } from "preact/hooks";
import { AnyPicture } from "../../games/AnyPicture";
import type { GameInfo, Preview, TableInfo } from "../../protocol";
import { type Answer, request } from "../../shared/net/api";
import { FRONT } from "../../shared/rules";
import { helpText } from "../../shared/setup";
import { reasonText, t, textOr } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/Notice";
import { Panel } from "../../shared/ui/Panel";
import { RuleLink } from "../../shared/ui/RuleLink";
import { useRulesOf } from "../../table/reading";
import { TableMap } from "../../table/TableMap";
import { TableRules } from "../../table/TableRules";
import { RulesDialog } from "./RulesDialog";
import type { Room } from "./room";

const boardOf = ({ game, options, map, seats }: TableInfo) =>
  JSON.stringify([game, options, map, seats.length]);

function targetOf({ view, layout }: Preview) {
  if (layout.family === "island") return view.family === "island" && view.target;
  return !(layout.family === "dice" && layout.turns) && layout.target;
}

function Picture({ room: { table, session, state } }: { room: Room }) {
  const [shown, setShown] = useState<Answer<Preview> & { board: string }>();
  const [tries, setTries] = useState(0);
  const board = boardOf(table);
  useEffect(() => {
    let wanted = true;
    request<Preview>(`tables/${table.id}/preview`).then(
      (answer) => wanted && setShown({ ...answer, board }),
    );
    return () => {
      wanted = false;
    };
  }, [table.id, board, tries]);
  const layout = shown?.value?.layout;
  const family = layout?.family;
  useRulesOf({ table, family, scenarios: layout?.family === "island" ? layout.scenarios : [] });

  if (shown?.refusal) {
    return (
      <div class="buttons">
        <small>{reasonText(shown.refusal)}</small>
        <Button onClick={() => setTries(tries + 1)}>{t("lobby.retry")}</Button>
      </div>
    );
  }
  const points = shown && targetOf(shown.value);
  const caption = table.plays_on ? "room.plays_on" : family === "island" && "room.example";
  return (
    <figure class="room-picture" aria-busy={shown?.board !== board}>
      <div role="img" aria-label={t("room.picture")} data-family={family}>
        {shown && (
          <AnyPicture key={shown.board} session={session} state={state} preview={shown.value} />
        )}
      </div>
      <figcaption>
        {points ? <b>{t("menu.target", { points })}</b> : null}
        {caption && <small>{t(caption)}</small>}
      </figcaption>
    </figure>
  );
}

/** Someone who was invited has not seen the lobby's words on each option. */
function Meanings({ table: { options } }: { table: TableInfo }) {
  const told = Object.entries(options).filter(([name, value]) => value && helpText(name, value));
  if (told.length === 0) return null;
  return (
    <details class="room-meanings">
      <summary>{t("room.meanings")}</summary>
      {told.map(([name, value]) => (
        <small key={name}>
          <b>{t(`option.${name}`)}.</b> {helpText(name, value)}
        </small>
      ))}
    </details>
  );
}

/** On a phone the rules may be out of sight when they change. */
function useNewsOfRules({ table, leads }: Room) {
  const rules = `${boardOf(table)} ${table.hints}`;
  const seen = useRef(rules);
  useEffect(() => {
    if (rules !== seen.current && !leads) notify(t("room.rules_changed"));
    seen.current = rules;
  }, [rules]);
}

export function RulesPanel({ room, games }: { room: Room; games?: GameInfo[] }) {
  const { table, leads } = room;
  const [changing, setChanging] = useState(false);
  useNewsOfRules(room);
  return (
    <Panel title={t("room.rules")} class="room-rules">
      <TableRules table={table} />
      {table.map === null && <small>{textOr(`game.${table.game}.help`, "")}</small>}
      {table.map !== null && <TableMap table={table} />}
      <RuleLink to={FRONT}>
        <Icon name="book" />
        {t("rulebook.how_to_play")}
      </RuleLink>
      <Meanings table={table} />
      {leads && games && (
        <Button onClick={() => setChanging(true)}>{t("room.change_rules")}</Button>
      )}
      <Picture room={room} />
      {changing && leads && games && (
        <RulesDialog room={room} games={games} onClose={() => setChanging(false)} />
      )}
    </Panel>
  );
}
