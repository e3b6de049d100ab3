import { useEffect, useId, useState } from "preact/hooks";
import type { Me, Reason } from "../../protocol";
import type { Answer } from "../../shared/net/api";
import { become, fetchMe, fetchMine, isNobody, knowsLink, tablesOf } from "../../shared/net/me";
import { secret } from "../../shared/net/person";
import { myName } from "../../shared/net/storage";
import { listText, t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Panel";
import { Refusal } from "../../shared/ui/Refusal";
import { readLink } from "./links";

/** The name under which someone last sat at a table. */
const nameOf = (me: Me) => tablesOf(me).map(({ seats, seat }) => seats[seat ?? -1]?.name)[0];

function Whose({ me }: { me: Me }) {
  const name = nameOf(me);
  const clubs = listText(me.clubs.map((club) => club.name));
  return (
    <ul class="tags">
      {name && <li>{t("link.plays_as", { name })}</li>}
      {clubs && <li>{t("link.member_of", { clubs })}</li>}
      <li>{t("link.running", { count: me.tables.length })}</li>
    </ul>
  );
}

interface Props {
  person: string;
  onDone(): void;
  onClose(): void;
}

/** It always asks, since whoever sent a link of theirs would get all that is played here. */
export function UseLink({ person, onDone, onClose }: Props) {
  const [answers, setAnswers] = useState<[Answer<Me>, Answer<Me>] | null>(null);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Reason>();
  useEffect(() => {
    Promise.all([fetchMe(0, person), fetchMine()]).then(setAnswers);
  }, [person]);
  if (!answers) return null;
  const [{ value: theirs, refusal: unread }, { value: mine, refusal: unknown }] = answers;

  async function use() {
    setSending(true);
    const refusal = await become(person);
    setSending(false);
    setRefusal(refusal);
    if (refusal) return;
    knowsLink.set(true);
    myName.update((name) => name || (theirs && nameOf(theirs)) || "");
    onDone();
  }
  const isMine = person === secret();
  const isUsable = theirs && mine && !isMine && !isNobody(theirs);
  return (
    <Dialog title={t("link.question")} onClose={onClose}>
      {isMine && <p>{t("link.already")}</p>}
      {!isMine && theirs && isNobody(theirs) && <p>{t("link.empty")}</p>}
      {isUsable && <Whose me={theirs} />}
      {isUsable && <p>{t(isNobody(mine) ? "link.adopt" : "link.merge")}</p>}
      <Refusal reason={refusal ?? unread ?? unknown} />
      <div class="buttons">
        <Button onClick={onClose}>{t(isUsable ? "ui.cancel" : "link.ok")}</Button>
        {isUsable && (
          <Button class="button primary" disabled={sending} onClick={use}>
            {t("link.mine")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** For a link that cannot be opened: it names an old address, or the page is an installed one. */
export function LinkBox({ onDone }: { onDone(): void }) {
  const id = useId();
  const [text, setText] = useState("");
  const [isWrong, setWrong] = useState(false);
  const [person, setPerson] = useState<string>();

  function submit(event: Event) {
    event.preventDefault();
    const link = readLink(text);
    setWrong(!link.person && !link.path);
    setPerson(link.person);
    if (link.path) location.assign(link.path);
  }
  function done() {
    setPerson(undefined);
    setText("");
    onDone();
  }
  return (
    <>
      <form class="field" onSubmit={submit}>
        <label for={id}>{t("link.paste")}</label>
        <div class="joined">
          <input
            id={id}
            type="text"
            inputMode="url"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <button type="submit" class="button">
            {t("link.use")}
          </button>
        </div>
        <small>{t("link.paste.help")}</small>
        {isWrong && (
          <p class="refusal" role="alert">
            {t("link.wrong")}
          </p>
        )}
      </form>
      {person && <UseLink person={person} onDone={done} onClose={() => setPerson(undefined)} />}
    </>
  );
}
