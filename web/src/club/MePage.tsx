import "./club.css";
import { useEffect } from "preact/hooks";
import { LobbyFrame } from "../lobby/LobbyFrame";
import { DeviceSettings } from "../shared/device/DeviceSettings";
import { turnOff } from "../shared/device/push";
import { fetchMine, finishMerger, forgetMe, hiddenTables } from "../shared/net/me";
import { go } from "../shared/router";
import { reasonText, t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Confirm } from "../shared/ui/Confirm";
import { notify } from "../shared/ui/Notice";
import { Panel } from "../shared/ui/Panel";
import { LinkBox, UseLink } from "../table/person/LinkBox";
import { useSecretInAddress } from "../table/person/links";
import { MyLink } from "../table/person/MyLink";
import { deleteMe } from "./routes";

function toLobby(notice: string) {
  go("/");
  notify(notice);
}

/** A seat that was not the person's yet would otherwise be left behind. */
async function settled() {
  const refusal = (await finishMerger()) ?? (await fetchMine()).refusal;
  if (refusal) notify(reasonText(refusal));
  return !refusal;
}

async function leave() {
  if (!(await settled())) return;
  await turnOff("none");
  forgetMe();
  toLobby(t("me.left"));
}

async function erase() {
  if (!(await settled())) return;
  const { refusal } = await deleteMe();
  if (refusal) return notify(reasonText(refusal));
  await turnOff("none");
  forgetMe();
  toLobby(t("me.deleted"));
}

function unhide() {
  hiddenTables.set([]);
  go("/");
}

export function MePage() {
  const [brought, dropBrought] = useSecretInAddress("person");
  const hidden = hiddenTables.get().length;
  const arrived = () => toLobby(t("link.done"));
  // The link must bring the seats that this browser took before it had a person, too.
  useEffect(() => void fetchMine(), []);
  return (
    <LobbyFrame>
      {brought && <UseLink key={brought} person={brought} onDone={arrived} onClose={dropBrought} />}
      <Panel title={t("person.page")} class="club">
        <p>{t("me.help")}</p>
        <MyLink primary />
      </Panel>
      <Panel title={t("install.device")}>
        <DeviceSettings />
      </Panel>
      <Panel title={t("link.title")}>
        <LinkBox onDone={arrived} />
      </Panel>
      <div class="buttons">
        {hidden > 0 && <Button onClick={unhide}>{t("me.unhide", { count: hidden })}</Button>}
        <Confirm label={t("me.leave")} warning={t("me.leave.warning")} onConfirm={leave} />
        <Confirm label={t("me.delete")} warning={t("me.delete.warning")} onConfirm={erase} />
        <a class="button" href="/">
          {t("table.lobby")}
        </a>
      </div>
    </LobbyFrame>
  );
}
