import { Emblem, PieceArt, seatColour } from "../../../../shared/art";
import { at, oval, ROUND, shape } from "../../../../shared/art/draw";
import { GOLD, WOOD } from "../../../../shared/art/palette";
import { upright } from "../../../../shared/art/pieces";
import { t } from "../../../../shared/text";
import { Die } from "../../art/dice";
import { type Game, useGame } from "../../game";
import type { HelpSection, Scenario, Sign } from "../../scenario";
import { Attack } from "./Attack";
import { courseArt, stopArt, TRUCE } from "./art/courses";
import { beachheadArt, fortressArt, keepArt } from "./art/outposts";
import { FLEET, warshipArt, warshipOnLink } from "./art/ships";
import { Courses } from "./Courses";
import { campaignOf, fleetOf, oddsOf } from "./campaign";

function Fortress({ seat }: { seat: number }) {
  const { strength } = campaignOf(useGame(), seat);
  return <g {...ROUND}>{fortressArt(seatColour(seat), strength)}</g>;
}

function help(game: Game): (HelpSection | false)[] {
  return [
    {
      order: 10,
      title: "rules.fortress",
      topic: "piece.fortress",
      paragraphs: ["rules.fortress.attack"],
      values: { strength: game.layout.rules.fortress_strength },
    },
    fleetOf(game).course.length > 0 && { order: 11, title: "rules.fleet", topic: "piece.fleet" },
  ];
}

function signs(game: Game): (Sign | false)[] {
  const tones = seatColour(game.seat ?? 0);
  const { course, truce } = fleetOf(game);
  const strength = Number(game.layout.rules.fortress_strength);
  const fleet = <PieceArt kind="fleet" seat={null} />;
  return [
    { order: 10, text: "key.fortress", reach: 48, art: fortressArt(tones, strength) },
    { order: 11, text: "key.course", reach: 42, art: courseArt(tones, 9.5) },
    { order: 12, text: "key.beachhead", reach: 44, art: beachheadArt(tones) },
    { order: 13, text: "key.warship", reach: 46, art: warshipArt(tones) },
    course.length > 0 && { order: 14, text: "key.fleet", reach: 70, art: fleet },
    course.length > 0 && { order: 15, text: "key.fleet_stop", reach: 36, art: stopArt(2) },
    truce.length > 0 && { order: 16, text: "key.truce", reach: 36, art: TRUCE },
  ];
}

/** Only where the scores would puzzle: someone else has the points too, but no fortress. */
function ending(game: Game) {
  const { view, nameOf } = game;
  const [winner] = view.winners;
  const enough = view.players.flatMap(({ points }, seat) => (points >= view.target ? [seat] : []));
  const hasFortress = (seat: number) => campaignOf(game, seat).strength === 0;
  if (winner === undefined || !enough.includes(winner) || !hasFortress(winner)) return null;
  return !enough.every(hasFortress) && t("end.fortress", { name: nameOf(winner) });
}

export const scenario: Scenario = {
  art: {
    emblems: {
      warships: at(0, 6, 1.15, warshipArt(WOOD)),
      fleet: at(0, 2, 0.7, FLEET),
      fortress: at(0, 9, 1.15, keepArt(GOLD)),
    },
    pieces: {
      beachhead: { icon: [10, 1.3], draw: beachheadArt },
      fortress: { icon: [9, 1.15], draw: keepArt },
      fleet: {
        icon: [2, 0.7],
        draw: () => [shape(oval(0, 44, 50, 10), "#0d456655", "#ffffff80", 2), FLEET],
      },
    },
  },
  counters: {
    warships: { brief: true },
    fortress: { tone: (game, seat) => campaignOf(game, seat).strength === 0 && "award" },
  },
  placements: { beachhead: { collectable: true } },
  arrivals: { ship_armed: "ship" },
  earnings: { line: at(0, 2.5, 0.28, keepArt(GOLD)) },
  choiceEmblems: { attack: "fortress" },
  actionOrder: { attack: 0.5 },
  painters: {
    fortress_die: (face: number) => (
      <span class="pictured" role="img" aria-label={String(face)}>
        <Die face={face} />
      </span>
    ),
  },
  UnderPieces: Courses,
  figure({ kind, seat, warship }, angle) {
    if (kind === "fortress") return <Fortress seat={seat ?? 0} />;
    return warship && <g {...ROUND}>{warshipOnLink(seatColour(seat), upright(angle))}</g>;
  },
  decisionPanel: ({ picking }) => picking?.key === "attack" && <Attack />,

  pieceNotes(game, { kind, seat, warship }) {
    if (kind !== "fortress") return [warship && t("key.warship")];
    const campaign = campaignOf(game, seat ?? 0);
    return [t("fortress.state", { ...campaign, ways: oddsOf(campaign.warships).win.length })];
  },
  wordings: () => ["fortresses"],
  goal: ({ view }) => t("menu.target.fortress", { points: view.target }),
  logFacts: ({ kind, die, strength, warships }) => {
    if (kind === "fortress_attacked") return { fortress_die: die };
    return kind === "fleet_attacked" ? { repelled: Number(warships) > Number(strength) } : {};
  },
  ending,
  help,
  signs,
  announce(event, { seat }) {
    if (event.kind === "fleet_attacked") {
      return event.due > 0 && event.seat === seat && <Emblem name="fleet" />;
    }
    return (
      ["fortress_attacked", "fortress_taken"].includes(event.kind) && <Emblem name="fortress" />
    );
  },
};
