import { useState } from "preact/hooks";
import { go } from "../shared/router";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Confirm } from "../shared/ui/Confirm";
import { notify } from "../shared/ui/Notice";
import { Dialog } from "../shared/ui/Panel";
import { Refusal } from "../shared/ui/Refusal";
import { Select } from "../shared/ui/Select";
import { type AtClub, currentMembers, memberName } from "./context";
import { MemberName } from "./fields";
import { removeMember, renameMember, returnRecord } from "./routes";
import { useSubmit } from "./useSubmit";

function Renaming({ club, show, onClose }: AtClub & { onClose(): void }) {
  const [name, setName] = useState(memberName(club.members, club.me));
  const { sending, refusal, submit } = useSubmit(
    () => renameMember(club.id, club.me, { name }),
    (renamed) => {
      show(renamed);
      onClose();
    },
  );
  return (
    <Dialog title={t("member.rename")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <MemberName value={name} onChange={setName} />
        <Refusal reason={refusal} />
        <button type="submit" class="button primary" disabled={sending}>
          {t("member.save")}
        </button>
      </form>
    </Dialog>
  );
}

export function OwnTools(at: AtClub) {
  const { club } = at;
  const [renaming, setRenaming] = useState(false);
  async function leave() {
    const { refusal } = await removeMember(club.id, club.me);
    if (refusal) notify(reasonText(refusal));
    else go("/");
  }
  const isLast = currentMembers(club).length === 1;
  const heir = !isLast && club.me === club.founder ? t("member.leave.founder") : "";
  const warning = isLast ? t("member.leave.last") : `${t("member.leave.warning")} ${heir}`;
  return (
    <div class="buttons">
      <Button onClick={() => setRenaming(true)}>{t("member.rename")}</Button>
      <Confirm label={t("member.leave")} warning={warning} onConfirm={leave} />
      {renaming && <Renaming {...at} onClose={() => setRenaming(false)} />}
    </div>
  );
}

interface Props extends AtClub {
  number: number;
  onDone(): void;
}

function Returning({ club, show, number, onDone, onClose }: Props & { onClose(): void }) {
  const name = memberName(club.members, number);
  const newcomers = currentMembers(club)
    .filter((each) => each.games === 0 && each.number !== number && each.number !== club.me)
    .map((each) => each.number);
  // Nobody is chosen at first, so that a hasty tap cannot give the record to the wrong member.
  const [newcomer, choose] = useState<number | null>(null);
  const { sending, refusal, submit } = useSubmit(
    () => returnRecord(club.id, number, { newcomer: newcomer as number }),
    (changed) => {
      show(changed);
      onDone();
      notify(t("member.returned", { name }));
    },
  );
  return (
    <Dialog title={t("member.return")} onClose={onClose}>
      <p>{t("member.return.help", { name })}</p>
      {newcomers.length === 0 ? (
        <b>{t("member.return.nobody")}</b>
      ) : (
        <form class="stack" onSubmit={submit}>
          <Select<number | null>
            label={t("member.return.as")}
            values={[null, ...newcomers]}
            value={newcomer}
            text={(each) => (each === null ? "…" : memberName(club.members, each))}
            onChange={choose}
          />
          <Refusal reason={refusal} />
          <button type="submit" class="button primary" disabled={sending || newcomer === null}>
            {t("member.return.do")}
          </button>
        </form>
      )}
    </Dialog>
  );
}

export function FoundersTools(props: Props) {
  const { club, number, refresh, onDone } = props;
  const [returning, setReturning] = useState(false);
  const name = memberName(club.members, number);
  async function remove() {
    const { refusal } = await removeMember(club.id, number);
    notify(refusal ? reasonText(refusal) : t("member.removed"));
    refresh();
    onDone();
  }
  return (
    <div class="buttons">
      <Button onClick={() => setReturning(true)}>{t("member.return")}</Button>
      <Confirm
        label={t("member.remove")}
        warning={t("member.remove.warning", { name })}
        onConfirm={remove}
      />
      {returning && <Returning {...props} onClose={() => setReturning(false)} />}
    </div>
  );
}
