/** The map's name, story and players, and the ways to pass it on. */
import { useEffect, useState } from "preact/hooks";
import type { ClubName } from "../../protocol";
import { fetchMap } from "../../shared/net/api";
import { fetchMe } from "../../shared/net/me";
import { go, mapPath } from "../../shared/router";
import { reasonText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Confirm } from "../../shared/ui/Confirm";
import { notify } from "../../shared/ui/Notice";
import { Select } from "../../shared/ui/Select";
import { ShareLink } from "../../table/ShareLink";
import { downloadMap } from "../../table/TableMap";
import { useEditor } from "../context";
import { playersOf } from "../model/data";
import { deleteMap, shareMap } from "../routes";
import { TextDialog } from "./TextDialog";

const PLAYERS = [2, 3, 4, 5, 6];
const MAX = { name: 60, story: 2000 };

function Club({ id }: { id: string }) {
  const [clubs, setClubs] = useState<ClubName[]>([]);
  const [club, setClub] = useState<string | null>(null);
  useEffect(() => {
    Promise.all([fetchMe(), fetchMap(id)]).then(([me, kept]) => {
      setClubs(me.value?.clubs ?? []);
      setClub(kept.value?.club ?? null);
    });
  }, [id]);
  async function change(wanted: string | null) {
    const { refusal } = await shareMap(id, wanted);
    if (refusal) notify(reasonText(refusal));
    else setClub(wanted);
  }
  if (clubs.length === 0) return null;
  return (
    <Select
      label={t("editor.club")}
      help={t("editor.club.help")}
      values={[null, ...clubs.map((each) => each.id)]}
      value={club}
      text={(value) => clubs.find((each) => each.id === value)?.name ?? t("editor.club.none")}
      onChange={change}
    />
  );
}

export function Share() {
  const { design, set } = useEditor();
  const [isTyping, setTyping] = useState(false);
  const [{ data }, id, players] = [design.draft, design.id.value, playersOf(design.draft)];
  const written = design.written.value;
  const text = design.isChecked.value
    ? written?.text
    : design.isSaved.value && design.past.value.length === 0 && design.edit.value.original;
  const closed = text ? null : (design.trouble.value ?? t("editor.checking"));
  const typed = (key: keyof typeof MAX) => ({
    maxLength: MAX[key],
    value: String(data[key] ?? ""),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      set([key], currentTarget.value || undefined),
  });
  const toggled = (count: number) =>
    PLAYERS.filter((each) => players.includes(each) !== (each === count));

  async function remove() {
    design.drop();
    const { refusal } = await deleteMap(id);
    if (refusal && refusal.key !== "no_map") notify(reasonText(refusal));
    go("/");
  }
  return (
    <>
      <label class="field">
        <span>{t("editor.name")}</span>
        <input type="text" {...typed("name")} />
      </label>
      <label class="field">
        <span>{t("editor.story")}</span>
        <textarea rows={3} placeholder={t("editor.story.help")} {...typed("story")} />
      </label>
      <fieldset class="field" aria-label={t("lobby.players")}>
        <span>{t("lobby.players")}</span>
        <div class="buttons">
          {PLAYERS.map((count) => (
            <Button
              key={count}
              aria-pressed={players.includes(count)}
              onClick={() => set(["players"], toggled(count))}
            >
              {count}
            </Button>
          ))}
        </div>
      </fieldset>
      <ShareLink path={mapPath(id)} label={t("editor.link")} />
      {design.isMine.value && <Club id={id} />}
      <div class="buttons">
        <Button closed={closed} onClick={() => downloadMap(String(data.name ?? ""), text || "")}>
          {t("map.download")}
        </Button>
        <Button closed={closed} onClick={() => setTyping(true)}>
          {t("editor.text")}
        </Button>
        <Button
          closed={design.isSaved.value ? null : closed || t("editor.saving")}
          onClick={() => design.copy()}
        >
          {t("editor.copy")}
        </Button>
        {design.isMine.value && (
          <Confirm
            label={t("editor.delete")}
            warning={t("editor.delete.warning")}
            onConfirm={remove}
          />
        )}
      </div>
      {isTyping && text && <TextDialog text={text} onClose={() => setTyping(false)} />}
    </>
  );
}
