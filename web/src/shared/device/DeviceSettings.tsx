import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Switch";
import { installation } from "./installed";
import { isOn, obstacle, turnOff, turnOn } from "./push";

function NoticeSwitch() {
  const [trouble, setTrouble] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const reason = obstacle();
  if (reason) {
    return (
      <p class="option">
        <b>{t("push.title")}</b>
        <small>{t(`push.${reason}`)}</small>
      </p>
    );
  }
  async function change(on: boolean) {
    setAsking(on);
    setTrouble((await (on ? turnOn() : turnOff())) || undefined);
    setAsking(false);
  }
  return (
    <div aria-live="polite" aria-busy={isAsking}>
      <Switch
        label={t("push.title")}
        help={trouble ?? t("push.help")}
        on={isAsking || isOn()}
        onChange={change}
      />
    </div>
  );
}

/** Notices, and installing the page. */
export function DeviceSettings() {
  function install() {
    installation.value?.prompt();
    // An offer can be taken up only once.
    installation.value = null;
  }
  return (
    <>
      <NoticeSwitch />
      {installation.value && (
        <div class="buttons">
          <Button onClick={install}>{t("install.button")}</Button>
        </div>
      )}
    </>
  );
}
