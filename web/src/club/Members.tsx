import { useState } from "preact/hooks";
import type { Club } from "../protocol";
import { locale, reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Confirm } from "../shared/ui/Confirm";
import { notify } from "../shared/ui/Notice";
import { Dialog, Panel } from "../shared/ui/Panel";
import { invitePath } from "../table/person/links";
import { ShareLink } from "../table/ShareLink";
import { type AtClub, currentMembers } from "./context";
import { renewInvite } from "./routes";

export const InviteLink = ({ club, coded }: { club: Club; coded?: boolean }) => (
  <ShareLink path={invitePath(club.id, club.invite)} label={t("club.link")} coded={coded} />
);

function Invite({ club, show }: AtClub) {
  const [shown, setShown] = useState(false);
  async function renew() {
    const { value, refusal } = await renewInvite(club.id);
    if (value) show(value);
    notify(value ? t("club.renewed") : reasonText(refusal));
  }
  return (
    <>
      <Button onClick={() => setShown(true)}>{t("club.invite")}</Button>
      {shown && (
        <Dialog title={t("club.invite")} onClose={() => setShown(false)}>
          <p>{t("club.invite.help")}</p>
          <InviteLink club={club} coded />
          {club.me === club.founder && (
            <Confirm label={t("club.renew")} warning={t("club.renew.warning")} onConfirm={renew} />
          )}
        </Dialog>
      )}
    </>
  );
}

export function Members({ onOpen, ...at }: AtClub & { onOpen(member: number): void }) {
  const { club } = at;
  const members = currentMembers(club).sort((a, b) => a.name.localeCompare(b.name, locale()));
  const notesOn = (member: number) =>
    [member === club.me && t("players.you"), member === club.founder && t("club.founder")]
      .filter(Boolean)
      .join(" · ");
  return (
    <Panel title={t("club.members")}>
      <ul class="members">
        {members.map(({ number, name }) => (
          <li key={number}>
            <button type="button" data-me={number === club.me} onClick={() => onOpen(number)}>
              <bdi>{name}</bdi> <small>{notesOn(number)}</small>
            </button>
          </li>
        ))}
      </ul>
      <Invite {...at} />
    </Panel>
  );
}
