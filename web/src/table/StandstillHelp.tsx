import { t } from "../shared/text";
import { useTable } from "./context";

/** The last section of the rules of any game that a standstill can end. */
export function StandstillHelp() {
  const rounds = useTable().layout.standstill_rounds;
  if (!rounds) return null;
  return (
    <section>
      <h3>{t("standstill.title")}</h3>
      <p>{t("standstill.help", { rounds })}</p>
    </section>
  );
}
