import { useEffect, useState } from "preact/hooks";
import { KeptMaps } from "../lobby/KeptMaps";
import { NewTableForm } from "../lobby/NewTableForm";
import type { Club } from "../protocol";
import { knowsLink } from "../shared/net/me";
import { clubPath, go, MY_PATH } from "../shared/router";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { useCatalogue, useListener } from "../shared/ui/hooks";
import { Panel } from "../shared/ui/Panel";
import { MyLink } from "../table/person/MyLink";
import { ClubTables } from "./ClubTables";
import { type AtClub, currentMembers, memberName } from "./context";
import { MemberCard } from "./MemberCard";
import { InviteLink, Members } from "./Members";
import { ResultList } from "./ResultList";
import { fetchClub } from "./routes";
import { Standings } from "./Standings";

const NEW_TABLE = "#new-table";

function NewTable({ club, onClose }: { club: Club; onClose(): void }) {
  const catalogue = useCatalogue()?.value;
  return (
    <Panel title={t("club.new_table", { club: club.name })} class="club" onClose={onClose}>
      {catalogue && (
        <NewTableForm
          catalogue={catalogue}
          club={club.id}
          defaultName={memberName(club.members, club.me)}
        />
      )}
    </Panel>
  );
}

/** The form has its own place in the history, so that a phone's Back closes it. */
function usePlanning(club: string) {
  const [planning, setPlanning] = useState(false);
  useListener(window, "popstate", () => setPlanning(location.hash === NEW_TABLE));
  function plan() {
    go(clubPath(club) + NEW_TABLE);
    setPlanning(true);
    scrollTo(0, 0);
  }
  return [planning, plan] as const;
}

export function ClubHome(at: AtClub) {
  const { club } = at;
  const [planning, plan] = usePlanning(club.id);
  const [opened, open] = useState<number | null>(null);
  useEffect(() => {
    document.title = `${club.name} · ${t("app.name")}`;
    return () => {
      document.title = t("app.name");
    };
  }, [club.name]);
  if (planning) return <NewTable club={club} onClose={() => history.back()} />;

  const members = currentMembers(club).length;
  return (
    <>
      <Panel title={<bdi>{club.name}</bdi>} class="club club-head">
        <small>{t("club.size", { members, games: club.games })}</small>
        {members === 1 && <InviteLink club={club} />}
        <ClubTables {...at} />
        <Button class={club.tables.length > 0 ? "button" : "button primary large"} onClick={plan}>
          {t("lobby.new_table")}
        </Button>
      </Panel>
      {!knowsLink.get() && (
        <Panel title={t("club.keep")} class="club-keep">
          <p>{t("club.keep.help")}</p>
          <MyLink />
        </Panel>
      )}
      <KeptMaps club={club.id} onChosen={plan} />
      <Standings club={club} onOpen={open} />
      {club.results.length > 0 && (
        <Panel title={t("club.results")}>
          <ResultList first={club} me={club.me} load={(skip) => fetchClub(club.id, skip)} />
        </Panel>
      )}
      <Members {...at} onOpen={open} />
      <div class="buttons">
        <a class="button" href={MY_PATH}>
          {t("person.page")}
        </a>
        <a class="button" href="/">
          {t("table.lobby")}
        </a>
      </div>
      {opened !== null && <MemberCard {...at} number={opened} onClose={() => open(null)} />}
    </>
  );
}
