import { t } from "../../../../shared/text";
import { factsOf } from "../../../../table/log/entries";
import { Line } from "../../../../table/log/Line";
import { TakeButton } from "../../dock/OptionPicker";
import { useGame } from "../../game";
import { islandLine } from "../../log/islandLine";
import { pictured } from "../../log/painters";
import type { Scenario } from "../../scenario";
import { HelperPortrait } from "./art/helpers";
import { HelperButtons } from "./Buttons";
import { HeldListing, HelperChip, HelperListing, helperOf } from "./Helper";
import { HelperReader } from "./HelperReader";

declare module "../../game" {
  interface Intents {
    helper: object;
  }
}

/** A demand that fails moves no card, and on a phone this panel covers the log. */
function FailedDemand() {
  const { events, view } = useGame();
  const event = events.at(-1);
  if (event?.kind !== "had_none" || event.seat !== view.seat) return null;
  return (
    <Line
      lineOf={islandLine}
      key={events.length}
      entry={{ key: event.kind, event: factsOf(event) }}
    />
  );
}

function Badge({ seat }: { seat: number }) {
  const held = helperOf(useGame().view, seat);
  return held ? <HelperChip held={held} /> : null;
}

const paintHelper = (name: string) => pictured(t(`helper.${name}`), <HelperPortrait name={name} />);

export const scenario: Scenario = {
  PlayerBadge: Badge,
  PlayerDetails: ({ seat }) => <HeldListing seat={seat} heading={t("helper.heading")} />,

  bar: {
    label: "helper.bar",
    Buttons: HelperButtons,
    offers: ({ key }, view) => key === helperOf(view, view.seat)?.name,
  },
  panels: { helper: HelperReader },
  options: {
    prefix: "helper",
    listed: true,
    Option: ({ choice, pick }) => (
      <HelperListing name={pick.target ?? ""}>
        <TakeButton choice={choice} pick={pick} />
      </HelperListing>
    ),
  },
  DecisionNote: FailedDemand,
  subject({ view }) {
    const { helper } = view.ask?.params ?? {};
    return typeof helper === "string" && <HelperPortrait name={helper} />;
  },
  askValues: ({ view }) => ({
    helper: t(`helper.${view.ask?.params.helper}`),
    own: t(`helper.${helperOf(view, view.seat)?.name}`),
  }),
  painters: { helper: paintHelper, returned: paintHelper },
};
