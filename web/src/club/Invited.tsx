import type { Invitation } from "../protocol";
import { myName } from "../shared/net/storage";
import { t } from "../shared/text";
import { Panel } from "../shared/ui/Panel";
import { Refusal } from "../shared/ui/Refusal";
import { MemberName } from "./fields";
import { joinClub } from "./routes";
import { useSubmit } from "./useSubmit";

interface Props {
  club: string;
  invite: string;
  invitation: Invitation;
  onJoined(): void;
}

export function Invited({ club, invite, invitation, onJoined }: Props) {
  const join = () => joinClub(club, { invite, name: myName.get() });
  const { sending, refusal, submit } = useSubmit(join, onJoined);
  return (
    <Panel title={<bdi>{invitation.name}</bdi>} class="club">
      <p>{t("club.invited", { count: invitation.members })}</p>
      <form class="stack" onSubmit={submit}>
        <MemberName value={myName.get()} onChange={myName.set} />
        <Refusal reason={refusal} />
        {refusal?.key === "name_taken" && <p>{t("club.is_it_you")}</p>}
        <button type="submit" class="button primary large" disabled={sending}>
          {t("club.join")}
        </button>
      </form>
    </Panel>
  );
}
