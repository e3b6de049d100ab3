import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Panel";
import { StandstillHelp } from "../../table/StandstillHelp";
import { say, usePlay } from "./play";

const TOPICS = ["goal", "trade", "build", "draw", "taking", "events", "sources"];

export function Help({ onClose }: { onClose(): void }) {
  const { layout, view } = usePlay();
  const { target, hand_limit: limit } = layout;
  const destiny = view.clockwise !== null;
  return (
    <Dialog title={t("rules.title")} class="rules-help" onClose={onClose}>
      {TOPICS.map((topic) => (
        <section key={topic}>
          <h3>{say(`help.${topic}.title`)}</h3>
          <p>{say(`help.${topic}`, { target, limit, destiny })}</p>
        </section>
      ))}
      <StandstillHelp />
    </Dialog>
  );
}
