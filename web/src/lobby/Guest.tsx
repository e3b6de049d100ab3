import { CONTENTS } from "../shared/rules";
import { t } from "../shared/text";
import { Panel } from "../shared/ui/Panel";
import { RuleLink } from "../shared/ui/RuleLink";
import { LinkBox } from "../table/person/LinkBox";

/** What the lobby shows, in place of a new table's form, to someone who may not make one. */
export function Guest() {
  return (
    <>
      <Panel title={t("tunnel.guest")}>
        <p>{t("tunnel.guest.help")}</p>
        <RuleLink to={CONTENTS}>{t("rulebook.title")}</RuleLink>
      </Panel>
      <Panel title={t("tunnel.returning")}>
        <LinkBox onDone={() => location.reload()} />
      </Panel>
    </>
  );
}
