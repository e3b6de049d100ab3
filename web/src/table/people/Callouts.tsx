import "./people.css";

import type { Command } from "../../shared/net/connection";
import { t } from "../../shared/text";
import { Button } from "../../shared/ui/Button";
import { compact } from "../../shared/ui/screen";
import { useTable } from "../context";
import { Hint } from "../Hint";
import { NoticeOffer } from "./NoticeOffer";
import { leader, mayStandInFor } from "./presence";
import { isSlow } from "./timers";

function Callout({ text, button, command }: { text: string; button?: string; command: Command }) {
  const { session } = useTable();
  return (
    <div class="callout paper">
      <p>{text}</p>
      {button && (
        <Button class="button primary" onClick={() => session.send(command)}>
          {button}
        </Button>
      )}
    </div>
  );
}

/** What is holding the game up, with the way to go on. On a large screen a hint joins it. */
export function Callouts({ describe }: { describe?(action: string): string }) {
  const { table, seat, nameOf } = useTable();
  const leads = seat === leader(table);
  const awaited = table.waits_on.find((each) => mayStandInFor(table, each));
  const isStoodIn = seat !== null && table.seats[seat]?.stand_in && table.status !== "over";
  return (
    <div class="callouts" aria-live="polite">
      {table.status === "paused" && (
        <Callout
          text={t("pause.paused")}
          button={leads ? t("pause.resume") : undefined}
          command={{ type: "pause", on: false }}
        />
      )}
      {isStoodIn && (
        <Callout
          text={t("stand_in.mine")}
          button={t("stand_in.end")}
          command={{ type: "stand_in", seat, on: false }}
        />
      )}
      {leads && awaited !== undefined && (
        <Callout
          text={t(isSlow(table.timer) ? "slow.late" : "stand_in.away", { name: nameOf(awaited) })}
          button={t("stand_in.call")}
          command={{ type: "stand_in", seat: awaited, on: true }}
        />
      )}
      <NoticeOffer table={table} seat={seat} />
      {describe && !compact.value && <Hint describe={describe} />}
    </div>
  );
}
