import { DeviceSettings } from "../device/DeviceSettings";
import { language, shortcuts, sounds, theme } from "../net/storage";
import { t } from "../text";
import { chosenLanguage, LANGUAGES, type Language } from "../text/language";
import { isTouch } from "./keys";
import { Select } from "./Select";
import { Switch } from "./Switch";

const THEMES = ["auto", "light", "dark"] as const;

export function LanguagePicker() {
  return (
    <Select<Language>
      label={t("prefer.language")}
      values={Object.keys(LANGUAGES) as Language[]}
      value={chosenLanguage()}
      text={(each) => LANGUAGES[each]}
      onChange={language.set}
    />
  );
}

/** What belongs to this browser, whatever the table. */
export function Preferences() {
  return (
    <div>
      <LanguagePicker />
      <Select
        label={t("prefer.theme")}
        values={THEMES}
        value={theme.get()}
        text={(each) => t(`prefer.theme.${each}`)}
        onChange={theme.set}
      />
      <Switch label={t("prefer.sounds")} on={sounds.get()} onChange={sounds.set} />
      {!isTouch() && (
        <Switch
          label={t("prefer.keys")}
          help={t("prefer.keys.help")}
          on={shortcuts.get()}
          onChange={shortcuts.set}
        />
      )}
      <DeviceSettings />
    </div>
  );
}
