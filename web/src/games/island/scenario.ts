import type { ComponentChild, ComponentType } from "preact";
import type {
  Choice,
  Event,
  Land,
  Layout,
  Pick,
  Piece,
  Secrets,
  Standing,
  View,
} from "../../protocol";
import type { Art } from "../../shared/art/extend";
import type { Values } from "../../shared/text";
import type { MessageKey } from "../../shared/text/keys";
import type { Facts } from "../../table/log/entries";
import type { Places, Point } from "./board/places";
import type { Game } from "./game";

/** What a scenario's `lobby.tsx` exports as `lobby`. It is part of the first load. */
export interface LobbyPart {
  /** A picture for each of its games. */
  games?: Record<string, ComponentChild>;
  /** An emblem for each of its options. */
  options?: Record<string, ComponentChild>;
}

/** A slot that may have nothing to say, and so leaves the answer to others. */
type Maybe<T> = T | false | null | undefined;

/** A number on a player's panel. Its label is `counter.NAME`. */
export interface Counter {
  /** The emblem's name, if it is not the counter's own. */
  emblem?: string;
  /** The back of this pile's cards, in place of an emblem. */
  pile?: string;
  /** The sources of points that it competes for. It turns gold for whoever holds one. */
  awards?: string[];
  hiddenAtZero?: boolean;
  /** It is on a phone's short line too. Others are there only while they are coloured. */
  brief?: boolean;
  tone?(game: Game, seat: number): Maybe<"danger" | "award">;
}

/** Where a kind of piece stands on its place. */
export interface Placement {
  /** Of the pieces on one site, a lower layer is drawn first. The usual one is 0. */
  layer?: number;
  /** How far it steps aside when it shares its place. */
  whenShared?: Point;
  /** On a hex it stands right of the number, and leaves the left to the robber. */
  rightOfNumber?: boolean;
  avoidsHarbours?: boolean;
  /** It is there to be picked up, so its place does not count as occupied. */
  collectable?: boolean;
}

/** A line on the rulebook's page for the table, which leads to a rule that holds there. */
export interface HelpSection {
  title: MessageKey;
  topic: string;
  /** Only what the rulebook cannot say, since a map decides it. */
  paragraphs?: Maybe<MessageKey>[];
  values?: Values;
  footer?: ComponentChild;
  /** Lower numbers come first, and a section without one comes last. */
  order?: number;
}

/** A line in the key to the board. */
export interface Sign {
  text: MessageKey;
  art: ComponentChild;
  /** How far the art extends from its centre. */
  reach: number;
  order?: number;
}

/** How the targets of an `options` choice are shown, if each has a message `PREFIX.TARGET`. */
export interface OptionKind {
  prefix: string;
  Option: ComponentType<{ choice: Choice; pick: Pick }>;
  /** They need reading, so they go in a list instead of a row. */
  listed?: boolean;
}

/** Shows one fact of an event in the log. */
export type Painter = (value: never, game: Game, event: Facts) => ComponentChild;

/** What a scenario adds by name. These entries hold at every table, since names do not clash. */
export interface Tables {
  counters?: Record<string, Counter>;
  placements?: Record<string, Placement>;
  /** By kind of event: the kind of piece that it puts down. */
  arrivals?: Record<string, string>;
  /** By kind of mark: how its site looks while empty. */
  marks?: Record<string, ComponentChild>;
  /** By what a move would earn: the inside of its badge, about 26 across. */
  earnings?: Record<string, ComponentChild>;
  /** By pile: its picture in the bank, if not the emblem of that name. */
  piles?: Record<string, ComponentChild>;
  /** By kind of piece: its picture in a player's stock, if not its icon. */
  stockIcons?: Record<string, (seat: number) => ComponentChild>;
  /** By choice: the stock that it draws on, if not that of its own name. */
  stocks?: Record<string, string>;
  /** By choice: the emblem on its button. */
  choiceEmblems?: Record<string, string>;
  /** By choice: its place among the actions. A road has -3, most have 0, and ending a turn has 1. */
  actionOrder?: Record<string, number>;
  /** The choices that tell a piece on the board to do something. */
  orders?: Record<string, true>;
  /** By widget: the picker for it. */
  widgets?: Record<string, ComponentType<{ choice: Choice }>>;
  /** By kind of intent: the panel that it opens. */
  panels?: Record<string, ComponentType>;
  /** By the name of an event's fact. */
  painters?: Record<string, Painter>;
}

/** Drawn only where the scenario is on. */
export interface Components {
  /** SVG definitions that its art refers to. */
  Defs?: ComponentType;
  UnderPieces?: ComponentType<{ places: Places }>;
  OverPieces?: ComponentType<{ places: Places }>;
  /** Under the players. Give it the class `meter`. A phone has one row for all of them. */
  Meter?: ComponentType;

  ExtraDie?: ComponentType;

  /** At the head of a decision's panel. */
  DecisionNote?: ComponentType;
  /** On a player's panel, where there is room. */
  PlayerBadge?: ComponentType<{ seat: number }>;
  /** In the dialog that a player's panel opens. */
  PlayerDetails?: ComponentType<{ seat: number }>;
}

/**
 * The parts of the board that seldom change, from the bottom up. A board may be turned to fit a
 * phone, so give art in the shape of a hex the class `tile`.
 */
export interface Scenery {
  /** All of the view that the others read. They are drawn again only when it changes. */
  state?(view: View): unknown;
  /** In place of the open sea. */
  backdrop?(game: Game): ComponentChild;
  onLand?(game: Game, places: Places): ComponentChild;
  overHarbours?(game: Game): ComponentChild;
}

/**
 * What a scenario's `table.tsx` exports as `scenario`. Every slot is optional. Its art and tables
 * are always there, and the rest is asked only at a table where the scenario is on.
 */
export interface Scenario extends Tables, Components {
  art?: Art;

  // The board.
  scenery?: Scenery;
  /** Draws a piece whose look depends on its state. */
  figure?(piece: Piece, angle: number): ComponentChild;
  /** The hexes that the pending decision is about. */
  outlined?(game: Game): Maybe<string[]>;

  // What a tap on the board explains.
  /** Values for the message `explain.KIND` of a piece. */
  pieceValues?(piece: Piece): Values;
  /** Sentences on what sets this piece apart from others of its kind just now. */
  pieceNotes?(game: Game, piece: Piece): Maybe<string>[];
  /** A sentence on what else a terrain pays. */
  yieldNote?(terrain: string): Maybe<string>;
  hexNotes?(game: Game, hex: string): Maybe<string>[];
  /** The topic of the rule that those notes are about, if the place has any. */
  topicAt?(game: Game, place: string): Maybe<string>;

  // The players' panels.
  /** Counters that the server does not send as such. */
  countersOf?(game: Game, seat: number): Record<string, number> | undefined;
  /** Further rows of the dialog that a panel opens. */
  holdings?(standing: Standing): [label: MessageKey, value: number][];
  showsHandLimit?: boolean;

  // The dock and the expansion bar.
  bar?: {
    label: MessageKey;
    Buttons: ComponentType;
    /** Whether a choice is made from the bar, and so needs no button among the actions. */
    offers(choice: Choice, view: View): boolean;
  };
  /** One more thing in my hand, if I hold any of it. */
  held?(game: Game): ComponentChild;
  /** In place of the development cards. */
  Card?: ComponentType<{ kind: string }>;
  /** In place of the usual pair. */
  Die?: ComponentType<{ face: number; index: number }>;
  options?: OptionKind;
  /** A panel of its own for the pending decision. */
  decisionPanel?(game: Game): ComponentChild;
  /** A picture of what a yes-or-no question is about. */
  subject?(game: Game): ComponentChild;

  // Words.
  /** A message `KEY.SUFFIX` then replaces `KEY`. Earlier suffixes, and later scenarios, win. */
  wordings?(layout: Layout): Maybe<string>[];
  /** The pending decision is then worded by `ask.KEY.VARIANT`, if there is such a message. */
  askVariant?(game: Game): Maybe<string>;
  /** Values for the messages about the pending decision. */
  askValues?(game: Game): Values;
  /** Values for the note under a player who may be picked. */
  playerValues?(game: Game, seat: number): Values;
  /** In place of the status line. */
  question?(game: Game): Maybe<string>;
  /** In place of "First to 10 points". */
  goal?(game: Game): Maybe<string>;
  /** Puts one of its actions into words, for a hint. */
  hint?(action: string, choice?: Choice): Maybe<string>;

  /** What a seat holds face down, for a replay. */
  faceDown?(me: Secrets): string[];
  /** Why the game ended short of the target. */
  ending?(game: Game): Maybe<string>;

  // Help.
  help?(game: Game): Maybe<HelpSection>[];
  signs?(game: Game): Maybe<Sign>[];
  /** Whether the way to the rules should stand out while the game is set up. */
  briefing?(layout: Layout): boolean;

  // The log. An event's line is the message `event.KIND`.
  /** Further facts for an event's message. Null stands for one that does not hold. */
  logFacts?(event: Facts, game: Game): Values;
  /** If the event changed that hex: what was different before. Older lines of the log need it. */
  landBefore?(event: Facts, hex: string, game: Game): Maybe<Partial<Land>>;
  /** Whether the roll just after this event was chosen by a player, and so says nothing of luck. */
  setsDice?(event: Facts): boolean;
  /** One event for two that read better as one line. */
  join?(earlier: Facts, later: Facts): Maybe<Facts>;
  /** A picture for an event that the whole table should notice. */
  announce?(event: Event, game: Game): ComponentChild;
}
