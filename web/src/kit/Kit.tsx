import "./kit.css";
import { useEffect, useState } from "preact/hooks";
import { Emblem, HelperPortrait } from "../art";
import { useChoose } from "../dock/useChoose";
import { EXCHANGE } from "../friends/GuildBoard";
import { Tokens } from "../friends/Tokens";
import { HelperChip, helperOf } from "../helpers/Helper";
import { Roster } from "../helpers/Roster";
import { TrackButton } from "../knights/Improvements";
import { OrdersButton } from "../knights/Orders";
import { TRACKS } from "../knights/tracks";
import type { Choice, Guild, HeldHelper, Helpers, View } from "../protocol";
import { isOpen, isOrder, whyClosed } from "../table/choices";
import { useGame } from "../table/game";
import { worded } from "../table/worded";
import { t } from "../text";
import { Button } from "../ui/Button";

const FACES_SHOWN = 3;
const BARTERED = ["bartered", "had_no_commodity"];

/** Whether a choice is made from here, and so needs no button among the actions. */
export function isInKit(choice: Choice, view: View) {
  const { key, widget } = choice;
  return (
    widget === "gift" ||
    key === EXCHANGE ||
    key.startsWith("improve_") ||
    isOrder(choice) ||
    key === helperOf(view, view.seat)?.name ||
    Boolean(view.guilds?.some(({ name }) => name === key))
  );
}

/** The properties of a button that opens a panel, and lights up while it has a move to offer. */
function useOpener(kind: "helper" | "guilds", keys: string[]) {
  const { choices, intent, intend } = useGame();
  const shown = intent?.kind === kind;
  return {
    class: "button kit-button",
    "data-choice": kind,
    "data-usable": choices.some((choice) => keys.includes(choice.key) && isOpen(choice)),
    "aria-pressed": shown,
    onClick: () => intend(shown ? null : { kind }),
  };
}

function MyHelper({ held }: { held: HeldHelper }) {
  return (
    <Button {...useOpener("helper", [held.name])}>
      <HelperChip held={held} />
      <span class="kit-label">{t(`helper.${held.name}`)}</span>
    </Button>
  );
}

function Display({ helpers }: { helpers: Helpers }) {
  const [open, setOpen] = useState(false);
  const label = t("helper.all");
  return (
    <>
      <Button class="button kit-button" aria-label={label} onClick={() => setOpen(true)}>
        <span class="kit-faces">
          {helpers.display.slice(0, FACES_SHOWN).map((name) => (
            <HelperPortrait key={name} name={name} />
          ))}
        </span>
        <span class="kit-label kit-minor">{label}</span>
      </Button>
      {open && <Roster helpers={helpers} onClose={() => setOpen(false)} />}
    </>
  );
}

function Guilds({ guilds }: { guilds: Guild[] }) {
  const tokens = useGame().view.me?.tokens ?? [];
  const names = guilds.map(({ name }) => name);
  return (
    <Button {...useOpener("guilds", names)}>
      <Emblem name="guilds" />
      <span class={tokens.length > 0 ? "kit-label kit-minor" : "kit-label"}>
        {t("guild.title")}
      </span>
      {tokens.length > 0 && <Tokens tokens={tokens} />}
    </Button>
  );
}

function Gift({ choice }: { choice: Choice }) {
  const { picking, intend, events } = useGame();
  const choose = useChoose();
  const label = t(`choice.${choice.key}`);
  // Barter is the effect of a card just played, so its panel opens unasked.
  const { kind, card } = events.at(-1) ?? { kind: "" };
  const due = isOpen(choice) && (card === "commercial_harbor" || BARTERED.includes(kind));
  useEffect(() => {
    if (due) intend({ kind: "choose", key: choice.key });
  }, [due]);
  return (
    <Button
      class="button kit-button"
      data-choice={choice.key}
      aria-label={label}
      aria-pressed={picking === choice}
      closed={whyClosed(choice)}
      onClick={() => choose(choice)}
    >
      <Emblem name={choice.key === "gift" ? "gift" : "exchange"} />
      <span class="kit-label kit-minor">{label}</span>
    </Button>
  );
}

/** What the overlays put beside the board: improvements, knights, helpers, guilds and gifts. */
export function Kit() {
  const { view, choices, layout } = useGame();
  if (!view.helpers && !view.guilds && !view.barbarians) return null;
  const held = helperOf(view, view.seat);
  const gift = choices.find(({ widget }) => widget === "gift");
  return (
    <section class="kit" aria-label={t(worded("kit.label", layout))}>
      {view.barbarians && TRACKS.map((track) => <TrackButton key={track} track={track} />)}
      {view.barbarians && view.me && <OrdersButton />}
      {held && <MyHelper held={held} />}
      {view.helpers && <Display helpers={view.helpers} />}
      {view.guilds && <Guilds guilds={view.guilds} />}
      {gift && <Gift choice={gift} />}
    </section>
  );
}
