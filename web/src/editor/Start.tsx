import { useEffect, useState } from "preact/hooks";
import { LobbyFrame } from "../lobby/LobbyFrame";
import type { BoardInfo, EditorParts, MapFile, OpenedMap } from "../protocol";
import { type Answer, fetchTableMap } from "../shared/net/api";
import { go, inFragment, mapPath } from "../shared/router";
import { listText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Panel } from "../shared/ui/Panel";
import { beginMap } from "./model/design";
import { editOf } from "./opening";
import { fetchBoard, openFile, openText } from "./routes";

const BLANK = 'players = [3, 4]\n\ngrid = """\n"""\n';

const boardText = ({ game, players }: BoardInfo) =>
  `${t(`game.${game}`)} ${t("map.players", { counts: listText(players.map(String), "disjunction") })}`;

async function openFetched(asked: Promise<Answer<MapFile | null>>): Promise<Answer<OpenedMap>> {
  const { value, refusal } = await asked;
  return value
    ? openText(value.text)
    : { refusal: refusal ?? { key: "no_map", text: t("map.closed") } };
}

/** What a new map begins from. `#table=ID` begins from that table's. */
export function Start({ parts }: { parts: EditorParts }) {
  const [faults, setFaults] = useState<string[]>([]);
  async function begin(asked: Promise<Answer<OpenedMap>>) {
    const found = await editOf(asked);
    if (Array.isArray(found)) setFaults(found);
    else go(mapPath(beginMap(found)), "replaceState");
  }
  useEffect(() => {
    const table = inFragment("table");
    if (table) begin(openFetched(fetchTableMap(encodeURIComponent(table))));
  }, []);
  async function upload(input: HTMLInputElement) {
    if (input.files?.[0]) await begin(openFile(input.files[0]));
    input.value = "";
  }
  function fromBoard({ selectedIndex }: HTMLSelectElement) {
    const board = parts.boards[selectedIndex - 1];
    if (board) begin(openFetched(fetchBoard(board.name)));
  }
  return (
    <LobbyFrame>
      <Panel title={t("map.design")}>
        <p>{t("editor.start.help")}</p>
        <Button class="button primary large" onClick={() => begin(openText(BLANK))}>
          {t("editor.start.blank")}
        </Button>
        <select
          aria-label={t("editor.start.board")}
          onChange={({ currentTarget }) => fromBoard(currentTarget)}
        >
          <option>{t("editor.start.board")}</option>
          {parts.boards.map((board) => (
            <option key={board.name}>{boardText(board)}</option>
          ))}
        </select>
        <label class="button">
          {t("editor.start.file")}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget }) => upload(currentTarget)}
          />
        </label>
        <div role="alert">
          {faults.map((fault) => (
            <p key={fault} class="refusal">
              {fault}
            </p>
          ))}
        </div>
      </Panel>
      <a class="button" href="/">
        {t("table.lobby")}
      </a>
    </LobbyFrame>
  );
}
