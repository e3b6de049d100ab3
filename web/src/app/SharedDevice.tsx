import "./shared-device.css";
import { useEffect, useState } from "preact/hooks";
import { AnyTable } from "../games/AnyTable";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { IconButton } from "../shared/ui/Icon";
import { Avatar, seatStyle } from "../shared/ui/Seat";
import { Strip } from "../shared/ui/Strip";
import { compact } from "../shared/ui/screen";
import { isOpen } from "../table/choices";
import { ExtraTool } from "../table/Menu";
import type { Visit } from "../table/session";
import type { TableState } from "../table/state";

const seatOf = (visit: Visit) => visit.state.value?.seat ?? visit.ticket?.seat ?? -1;

function Decline({ visit }: { visit: Visit }) {
  const prompt = visit.state.value?.prompt;
  const pick = prompt?.choices.find((each) => each.key === "decline" && isOpen(each))?.picks[0];
  if (!prompt || !pick) return null;
  return <Button onClick={() => visit.act(prompt.id, [pick.action])}>{t("cover.decline")}</Button>;
}

/** Stands in for a hand until its owner has the device. The table above it is a spectator's. */
function Cover({ visit, name, onLift }: { visit: Visit; name: string; onLift(): void }) {
  return (
    <section class="cover" style={seatStyle(seatOf(visit))} aria-label={t("cover.title")}>
      <Avatar seat={seatOf(visit)} bot={false} />
      <h2 aria-live="polite">{t("cover.pass", { name })}</h2>
      <Decline visit={visit} />
      <Button class="button primary" data-choice="uncover" onClick={onLift}>
        <bdi>{t("cover.lift", { name })}</bdi>
      </Button>
    </section>
  );
}

/** Several people at one device. A hand shows only once its owner has asked, and until they are done. */
export function SharedDevice({ visits }: { visits: Visit[] }) {
  const watcher = visits.at(-1) as Visit;
  const seated = visits.slice(0, -1);
  const [lifted, lift] = useState<{ seat: number; moment: string } | null>(null);
  const common = watcher.state.value;
  const { waiting_for: waited = [], seats = [], status, turn } = common?.table ?? {};
  const owed = seated.filter((each) => waited.includes(seatOf(each)));
  const [due] = owed.filter((each) => !seats[seatOf(each)]?.stand_in);
  const moment = `${turn} ${common?.view?.active} ${owed.map(seatOf)}`;
  const busy =
    lifted && (due ? waited.includes(lifted.seat) : common?.view?.active === lifted.seat);
  const holder = lifted && (busy || lifted.moment === moment) ? lifted.seat : null;
  useEffect(() => {
    if (holder === null) lift(null);
  }, [holder]);
  if (!common?.view) return null;

  const secret = "me" in common.view && status !== "over";
  const shown = secret ? seated.find((each) => seatOf(each) === holder) : (due ?? seated[0]);
  const [session, state] = shown?.state.value ? [shown, shown.state.value] : [watcher, common];
  const nameOf = (visit: Visit) => seats[seatOf(visit)]?.name ?? "";
  const uncover = (visit: Visit) => lift({ seat: seatOf(visit), moment });
  // A small screen cannot spare the bar of names beside a hand, so its menu hides the hand.
  const inMenu = secret && shown && compact.value;
  const hide = <IconButton icon="hide" label={t("cover.hide")} onClick={() => lift(null)} />;

  return (
    <>
      <ExtraTool.Provider value={inMenu && hide}>
        <AnyTable key={state.seat} session={session} state={state as TableState} />
      </ExtraTool.Provider>
      {secret && !inMenu && (
        <Strip edge="foot" class="shared-device" label={t("cover.hands")}>
          {due && !shown && <Cover visit={due} name={nameOf(due)} onLift={() => uncover(due)} />}
          <div class="hands">
            {seated.map((visit) => (
              <Button
                key={seatOf(visit)}
                aria-pressed={visit === shown}
                onClick={() => (visit === shown ? lift(null) : uncover(visit))}
              >
                <Avatar seat={seatOf(visit)} bot={false} />
                <bdi>{visit === shown ? t("cover.hide") : nameOf(visit)}</bdi>
              </Button>
            ))}
          </div>
        </Strip>
      )}
    </>
  );
}
