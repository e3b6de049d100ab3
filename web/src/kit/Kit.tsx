import "./kit.css";
import { useState } from "preact/hooks";
import { Emblem, HelperPortrait } from "../art";
import { useChoose } from "../dock/useChoose";
import { EXCHANGE } from "../friends/GuildBoard";
import { Tokens } from "../friends/Tokens";
import { HelperChip, helperOf } from "../helpers/Helper";
import { Roster } from "../helpers/Roster";
import type { Choice, Guild, HeldHelper, Helpers, View } from "../protocol";
import { isOpen, whyClosed } from "../table/choices";
import { useGame } from "../table/game";
import { t } from "../text";
import { Button } from "../ui/Button";

const FACES_SHOWN = 3;

/** Whether a choice is made from here, and so needs no button among the actions. */
export const isInKit = ({ key, widget }: Choice, view: View) =>
  widget === "gift" ||
  key === EXCHANGE ||
  key === helperOf(view, view.seat)?.name ||
  Boolean(view.guilds?.some(({ name }) => name === key));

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
  const choose = useChoose();
  return (
    <Button
      class="button kit-button"
      data-choice={choice.key}
      aria-label={t("choice.gift")}
      aria-pressed={useGame().picking === choice}
      closed={whyClosed(choice)}
      onClick={() => choose(choice)}
    >
      <Emblem name="gift" />
      <span class="kit-label kit-minor">{t("choice.gift")}</span>
    </Button>
  );
}

/** What the overlays put beside the board: my helper, the display, the guilds and gifts. */
export function Kit() {
  const { view, choices } = useGame();
  if (!view.helpers && !view.guilds) return null;
  const held = helperOf(view, view.seat);
  const gift = choices.find(({ widget }) => widget === "gift");
  return (
    <section class="kit" aria-label={t("kit.label")}>
      {held && <MyHelper held={held} />}
      {view.helpers && <Display helpers={view.helpers} />}
      {view.guilds && <Guilds guilds={view.guilds} />}
      {gift && <Gift choice={gift} />}
    </section>
  );
}
