import "./club.css";
import { useLayoutEffect } from "preact/hooks";
import { LobbyFrame } from "../lobby/LobbyFrame";
import type { Club, Invitation } from "../protocol";
import type { Answer } from "../shared/net/api";
import { fetchMine, finishMerger } from "../shared/net/me";
import { remembered } from "../shared/net/storage";
import { NEW_CLUB } from "../shared/router";
import { reasonText, t } from "../shared/text";
import { Panel } from "../shared/ui/Panel";
import { usePolled } from "../shared/ui/polling";
import { LinkBox } from "../table/person/LinkBox";
import { useSecretInAddress } from "../table/person/links";
import { ClubHome } from "./ClubHome";
import { FoundClub } from "./FoundClub";
import { Invited } from "./Invited";
import { fetchClub, fetchInvitation } from "./routes";

const REFRESH_MS = 4000;

/** By club, until it is used. It has left the address bar, and must outlast a reload. */
const invites = remembered<Record<string, string>>("landnam.invites", {});

async function load(id: string): Promise<Answer<Club | Invitation>> {
  const invite = invites.get()[id];
  if (!invite) return finishMerger().then(() => fetchClub(id));
  const { value: me, refusal } = await fetchMine();
  if (!me) return { refusal };
  if (!me.clubs.some((club) => club.id === id)) return fetchInvitation(id, { invite });
  invites.update(({ [id]: _, ...others }) => others);
  return fetchClub(id);
}

function Visited({ id }: { id: string }) {
  const { answer, isStale, refresh, show } = usePolled(() => load(id), REFRESH_MS);
  if (!answer) return null;
  const { value, refusal } = answer;
  if (value && "id" in value) {
    return (
      <>
        <ClubHome club={value} show={show} refresh={refresh} />
        <div class="notice trouble" role="status">
          {isStale && <p>{t("line.lost")}</p>}
        </div>
      </>
    );
  }
  const invite = invites.get()[id];
  return (
    <>
      {value && invite && (
        <Invited club={id} invite={invite} invitation={value} onJoined={refresh} />
      )}
      {refusal && (
        <Panel title={refusal.key === "no_club" ? t("club.closed") : reasonText(refusal)}>
          {refusal.key === "no_club" && <p>{t("club.closed.help")}</p>}
          <a class="button" href="/">
            {t("table.lobby")}
          </a>
        </Panel>
      )}
      <Panel title={t("club.member_already")}>
        <LinkBox onDone={refresh} />
      </Panel>
    </>
  );
}

export function ClubPage({ id }: { id: string }) {
  const [brought] = useSecretInAddress("invite");
  useLayoutEffect(() => {
    if (brought) invites.update((all) => ({ ...all, [id]: brought }));
  }, [id, brought]);
  return (
    <LobbyFrame>{id === NEW_CLUB ? <FoundClub /> : <Visited key={brought} id={id} />}</LobbyFrame>
  );
}
