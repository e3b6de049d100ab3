// Generated from the server by `make protocol`. Do not edit.

export type JsonValue = unknown;
export type Event = IslandEvent | DiceEvent | CardsEvent;
export type IslandEvent =
  | TurnBegan
  | Won
  | StandstillNear
  | Standstill
  | AwardTaken
  | AwardLost
  | Paid
  | Discarded
  | HandSeen
  | Built
  | Lifted
  | Moved
  | Took
  | Stole
  | NothingToSteal
  | RolledForStart
  | Starts
  | PairedPartBegan
  | Rolled
  | DiceReshuffled
  | Produced
  | BankShort
  | Blocked
  | RobberMoved
  | CardDrawn
  | CardPlayed
  | MonopolyNamed
  | Surrendered
  | TradedWithBank
  | Offered
  | Accepted
  | Declined
  | Withdrawn
  | Traded
  | Exhausted
  | HarbourPlaced
  | ChitTaken
  | CanalJoined
  | CanalTilePlayed
  | PirateMoved
  | IslandSettled
  | Discovered
  | Numbered
  | TreasureFound
  | TreasureUsed
  | TreasureKept
  | HarbourTaken
  | HarbourDeclined
  | NumberMoved
  | DragonsGathered
  | DragonLanded
  | DragonSlain
  | LandOverrun
  | GaveBack
  | HelperDisplayed
  | HelperTaken
  | HelperUsed
  | HelperFlipped
  | HelperExchanged
  | Demanded
  | HadNone
  | CardSeen
  | CardReturned
  | KnightGivenUp
  | TokenDrawn
  | TokenReturned
  | GiftOffered
  | GiftDeclined
  | Gave
  | NetworksJoined
  | Redeemed
  | EventRolled
  | BarbariansAdvanced
  | BarbariansAttacked
  | HeldBack
  | Pillaged
  | Activated
  | Promoted
  | Marched
  | Displaced
  | Retreated
  | KnightRemoved
  | Chased
  | Improved
  | MetropolisBuilt
  | ProgressDrawn
  | VictoryCardDrawn
  | ProgressPutBack
  | ProgressPlayed
  | Spied
  | ProgressStolen
  | Presented
  | BarterOffered
  | HadNoCommodity
  | Bartered
  | NumbersSwapped
  | Removed
  | MerchantMoved
  | FleetLoaded
  | Dug
  | CanalFinished
  | Fought
  | Partnered
  | ClothPaid
  | VillageEmptied
  | ClothStolen
  | ClothRanOut
  | WonderClaimed
  | WonderRaised
  | ShipArmed
  | KnightsReturned
  | FleetSailed
  | FleetAttacked
  | Plundered
  | FleetLeft
  | FortressAttacked
  | FortressTaken
  | GiftCollected
  | HarbourDrawn;
export type DiceEvent =
  | TurnBegan
  | Won
  | StandstillNear
  | Standstill
  | AwardTaken
  | AwardLost
  | Threw
  | GoldTraded
  | JokerUsed
  | DiceBuilt
  | TurnScored;
export type CardsEvent =
  | TurnBegan
  | Won
  | StandstillNear
  | Standstill
  | Paid
  | Discarded
  | GaveBack
  | HandSeen
  | Stocked
  | Reshuffled
  | CardsBuilt
  | CityEvent
  | DestinyFlipped
  | Drew
  | TookFromMarket
  | GaveToMarket
  | Pulled
  | Levied;

/**
 * The root of the schema.
 */
export interface Protocol {
  catalogue: Catalogue;
  map_report: MapReport;
  route_refusal: RouteRefusal;
  new_table: NewTable;
  branch: Branch;
  review: Review;
  position: Position;
  analysis: Analysis;
  hint: Hint;
  join: Join;
  ticket: Ticket;
  transfer: Transfer;
  claim: Claim;
  claim_state: ClaimState;
  preview: Preview;
  me: Me;
  my_seats: MySeats;
  merger: Merger;
  new_club: NewClub;
  club: Club;
  invite: Invite;
  invitation: Invitation;
  new_member: NewMember;
  rename: Rename;
  member_return: MemberReturn;
  member_record: MemberRecord;
  editor_parts: EditorParts;
  opened_map: OpenedMap;
  map_edit: MapEdit;
  written_map: WrittenMap;
  map_trial: MapTrial;
  new_playtest: NewPlaytest;
  playtest: Playtest;
  map_file: MapFile;
  save_map: SaveMap;
  kept_map: KeptMap;
  share_map: ShareMap;
  map_list: MapList;
  push_key: PushKey;
  subscribe: Subscribe;
  unsubscribe: Unsubscribe;
  push_notice: PushNotice;
  from_client:
    | Hello
    | Act
    | TakeBack
    | Say
    | SetOrders
    | Pause
    | Rematch
    | Vacate
    | StandIn
    | AnswerClaim
    | SeatBot
    | SetPace
    | SetTimer
    | SetBank
    | Delete
    | SetColour
    | SetRules
    | Arrange
    | Start
    | Advise
    | MoveSeat
    | Ping;
  from_server: Update | Done | Refused | Advice | Heir | Pong;
}
export interface Catalogue {
  games: GameInfo[];
  bots: string[];
  /**
   * Where others on the network reach this server, if they can.
   */
  address: string | null;
  /**
   * If it is set, every link uses it.
   */
  public_url: string | null;
  /**
   * Whether making a table takes the Landnam-Password header, percent-encoded.
   */
  needs_password: boolean;
  /**
   * If it is set, `public_url` is a tunnel's, and will be another at the server's next start.
   */
  tunnel?: ("open" | "closed") | null;
  /**
   * False if the asker can only join tables. A club's members may make them, with no password.
   */
  may_create: boolean;
  /**
   * Whether the asker may found a club, which takes the password if the server has one.
   */
  may_found: boolean;
}
export interface GameInfo {
  name: string;
  family: "island" | "dice" | "cards";
  /**
   * The games of a group are listed together, in their rulebook's order.
   */
  group: string | null;
  /**
   * True if perfect play is known, so that a hint values every choice.
   */
  solved: boolean;
  players: number[];
  /**
   * True if an uploaded map may stand in for its board.
   */
  takes_map: boolean;
  /**
   * Those counts that the printed rules do not offer.
   */
  house_rule_players: number[];
  /**
   * True if the board or some cards are ours, because the printed ones were not available.
   */
  reconstructed: boolean;
  /**
   * Sets of options that work together here, though no rulebook combines them so.
   */
  unprinted: string[][];
  options: OptionInfo[];
}
export interface OptionInfo {
  name: string;
  /**
   * Every allowed value.
   */
  values: (boolean | number | string)[];
  /**
   * Null where it is off, or depends on the rest of the set-up.
   */
  default: boolean | number | string | null;
  /**
   * True for an overlay, which is off unless one of its values is given.
   */
  can_be_off: boolean;
  /**
   * The player counts at which it may be set.
   */
  players: number[];
  limits: ValueLimit[];
  /**
   * The option that must be on for this one.
   */
  needs: string | null;
  /**
   * Options that must be off if this one is on.
   */
  excludes: string[];
  /**
   * True if it adds rules of its own.
   */
  scenario: boolean;
  house_rule: boolean;
}
export interface ValueLimit {
  value: boolean | number | string;
  max_players: number;
}
/**
 * What the server makes of an uploaded map file. It can be played if there are no faults.
 */
export interface MapReport {
  faults: string[];
  /**
   * The same faults, in the same order.
   */
  details?: FaultInfo[];
  /**
   * The file, decoded. A new table takes it as its map.
   */
  text: string;
  name: string;
  players: number[];
  /**
   * Its settings for its largest number of players.
   */
  rules: {
    [k: string]: JsonValue;
  };
  /**
   * By number of players: the options that can only be on, or only be off.
   */
  fixed?: {
    [k: string]: {
      [k: string]: boolean;
    };
  };
  /**
   * By option: the values that it cannot be dealt with.
   */
  barred?: {
    [k: string]: string[];
  };
}
/**
 * What is wrong with a map, a record or a table's options.
 */
export interface FaultInfo {
  key: string;
  /**
   * In English, with its line.
   */
  text: string;
  /**
   * For wording it in another language.
   */
  values: {
    [k: string]: string | number;
  };
  line: number | null;
  /**
   * The hexes, sites and links that cause it.
   */
  places: string[];
}
/**
 * The body of a route's refusal.
 */
export interface RouteRefusal {
  key: string;
  text: string;
  /**
   * A narrower key, if there is one: `removed` for `bad_token`, or `wrong_password`.
   */
  detail?: string | null;
  fault?: FaultInfo | null;
}
export interface NewTable {
  /**
   * Of whoever makes the table. A shared screen gives none, and leaves the seat open.
   */
  name: string | null;
  seat?: number;
  /**
   * The other seats: a bot's name, or null to keep it open for a person.
   *
   * @maxItems 16
   */
  others: (string | null)[];
  pace?: "slow" | "normal" | "fast";
  /**
   * Whether players may ask for advice.
   */
  hints?: boolean;
  /**
   * The seconds that a person has in each turn.
   */
  timer?: number | null;
  /**
   * The seconds that a person may overrun a live timer by, over the whole game.
   */
  bank?: number | null;
  /**
   * True lets people choose colours, and the host the rules and seats, until `start`.
   */
  waiting_room?: boolean;
  /**
   * The club whose table it is. Its maker must be a member.
   */
  club?: string | null;
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  /**
   * The text of a map file.
   */
  map?: string | null;
}
/**
 * A new table, with new dice, at a position of a finished game.
 */
export interface Branch {
  /**
   * Of whoever makes the table. A shared screen gives none, and leaves the seat open.
   */
  name: string | null;
  seat?: number;
  /**
   * The other seats: a bot's name, or null to keep it open for a person.
   *
   * @maxItems 16
   */
  others: (string | null)[];
  pace?: "slow" | "normal" | "fast";
  /**
   * Whether players may ask for advice.
   */
  hints?: boolean;
  /**
   * The seconds that a person has in each turn.
   */
  timer?: number | null;
  /**
   * The seconds that a person may overrun a live timer by, over the whole game.
   */
  bank?: number | null;
  /**
   * True lets people choose colours, and the host the rules and seats, until `start`.
   */
  waiting_room?: boolean;
  /**
   * The club whose table it is. Its maker must be a member.
   */
  club?: string | null;
  step: number;
}
export interface Review {
  table: TableInfo;
  layout: Layout | DiceLayout | CardsLayout;
  /**
   * With their secrets.
   */
  events: Event[];
  steps: Step[];
  /**
   * By seat, after each turn. Turn 0 is the founding.
   */
  points: number[][];
  rolls: Tally[];
  income: Income[];
  dice: Reason;
  proof: Proof | null;
}
export interface TableInfo {
  id: string;
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  /**
   * The name of its uploaded map, which may be empty. Null if it has none.
   */
  map: string | null;
  /**
   * The game can start when no seat is open, and every person has said hello.
   */
  seats: SeatInfo[];
  /**
   * The first seat that a person holds, or wherever a waiting room has moved that person.
   */
  host: number | null;
  /**
   * Who may start the game and change the seats: the host, or a stand-by at a rematch.
   */
  leader: number | null;
  /**
   * True if the game waits for `start`. Otherwise it starts as soon as it can.
   */
  waiting_room: boolean;
  /**
   * True if it begins at a position of an earlier game, so that its rules cannot change.
   */
  plays_on: boolean;
  /**
   * The club to whose members alone it is open.
   */
  club: string | null;
  /**
   * Whether its result counts in the club's standings.
   */
  rated: boolean;
  /**
   * A fault stops a table. An uploaded record can only be reviewed.
   */
  status: "gathering" | "playing" | "paused" | "stopped" | "over" | "uploaded";
  /**
   * The SHA-256 of the server's secret, fixed before anyone adds a salt.
   */
  commitment: string | null;
  pace: "slow" | "normal" | "fast";
  hints: boolean;
  /**
   * With more than 3600 seconds the table is slow.
   */
  timer: number | null;
  /**
   * The size of each time bank. It counts only beside a timer that is not slow.
   */
  bank: number | null;
  take_backs: number;
  /**
   * While the coach or `expert` waits for the game to be solved: the share that is done.
   */
  solving: number | null;
  turn: number;
  waiting_for: number[];
  /**
   * The people who must move: not one whom a bot or an order answers for, nor at a slow table
   * one who is only asked about an offer.
   */
  waits_on: number[];
  winners: number[];
  /**
   * The table of the rematch, at which the same tokens hold the same seats.
   */
  rematch: string | null;
  claims: ClaimInfo[];
}
export interface SeatInfo {
  /**
   * Null while the seat is open.
   */
  name: string | null;
  bot: string | null;
  /**
   * The bot that makes this seat's moves, a stand-in too. Null while a person makes them.
   */
  level: string | null;
  online: boolean;
  /**
   * True while a bot plays for this person.
   */
  stand_in: boolean;
  /**
   * True if a bot has the seat for good.
   */
  resigned: boolean;
  /**
   * The seconds left, while this seat's timer runs.
   */
  clock: number | null;
  /**
   * The seconds left in its time bank, which runs once `clock` is 0.
   */
  bank: number | null;
  /**
   * At a slow table: how many deadlines have passed since its player was last there.
   */
  missed: number;
  colour: "blue" | "orange" | "white" | "red" | "green" | "purple";
  /**
   * False while the game cannot start for this seat: it is open, or has sent no hello.
   */
  arrived: boolean;
}
/**
 * Somebody says that they have lost this seat, and asks for it back.
 */
export interface ClaimInfo {
  seat: number;
  /**
   * The four digits that the claimant's screen shows.
   */
  code: string;
  /**
   * The seats that may answer: the host or else another who is there, and the seat itself.
   */
  judges: number[];
  /**
   * True while the seat's holder is there and has time to refuse. Only they can agree then.
   */
  contested: boolean;
}
/**
 * The board's fixed shape. A hex's side is 100 units, hexes are point-up and y runs down.
 */
export interface Layout {
  family: "island";
  /**
   * The map's own. It is a user's text, and may be empty.
   */
  name: string;
  /**
   * The map's settings, which docs/maps.md lists.
   */
  rules: {
    [k: string]: JsonValue;
  };
  /**
   * Those whose rules play.
   */
  scenarios: string[];
  goods: string[];
  /**
   * What players may trade beside the goods.
   */
  wares: string[];
  /**
   * After so many without progress the most points win. Null if the game has no such ending.
   */
  standstill_rounds: number | null;
  marks: Mark[];
  /**
   * The hexes of a producing terrain that never get a number.
   */
  numberless: string[];
  hexes: HexShape[];
  frame: FrameShape[];
  sites: SiteShape[];
  links: LinkShape[];
}
/**
 * A named site, such as a town. Those of one kind are in the order of the map.
 */
export interface Mark {
  kind: string;
  at: string;
  name: string;
}
export interface HexShape {
  id: string;
  x: number;
  y: number;
  /**
   * Its corners, clockwise from the top.
   */
  sites: string[];
}
/**
 * The water beyond the board's edge, where the pirate may stand.
 */
export interface FrameShape {
  id: string;
  x: number;
  y: number;
}
export interface SiteShape {
  id: string;
  x: number;
  y: number;
  hexes: string[];
}
export interface LinkShape {
  id: string;
  sites: string[];
  hexes: string[];
}
export interface DiceLayout {
  family: "dice";
  name: string;
  faces: string[];
  costs: {
    [k: string]: {
      [k: string]: number;
    };
  };
  /**
   * For each player. Null in a race.
   */
  turns: number | null;
  target: number | null;
  /**
   * After so many without progress the most points win. Null if the game has no such ending.
   */
  standstill_rounds: number | null;
  /**
   * Whether settlements, cities and knights must be built from the lowest up.
   */
  in_order: boolean;
  /**
   * The one that the Longest Road needs. Null on a sheet without awards.
   */
  marked_road: string | null;
  /**
   * The ends of the road that everyone has.
   */
  start: Point[];
  roads: SheetRoad[];
  sites: SheetSite[];
  hexes: SheetHex[];
}
/**
 * On a sheet, whose hexes are flat-topped with sides of 100 units.
 */
export interface Point {
  x: number;
  y: number;
}
export interface SheetRoad {
  id: string;
  points: number;
  ends: Point[];
}
export interface SheetSite {
  x: number;
  y: number;
  id: string;
  kind: "settlement" | "city";
  points: number;
}
export interface SheetHex {
  x: number;
  y: number;
  /**
   * Also the name of its joker.
   */
  id: string;
  terrain: string;
  /**
   * The resource that it makes, or "any".
   */
  joker: string;
  /**
   * The points of each knight on it. The joker needs them all.
   */
  knights: {
    [k: string]: number;
  };
}
export interface CardsLayout {
  family: "cards";
  goods: string[];
  target: number;
  /**
   * After so many without progress the most points win. Null if the game has no such ending.
   */
  standstill_rounds: number | null;
  hand_limit: number;
  items: BuildingCard[];
}
export interface BuildingCard {
  /**
   * Also the key of the choice that builds it.
   */
  name: string;
  cost: {
    [k: string]: number;
  };
  /**
   * Zero for roads and knights, of which only a B side scores.
   */
  points: number;
  expansion: boolean;
}
/**
 * A seat's turn began.
 */
export interface TurnBegan {
  kind: "turn_began";
  seat: number;
  turn: number;
}
/**
 * A seat won. A shared victory is told once for each winner.
 */
export interface Won {
  kind: "won";
  seat: number;
  points: number;
}
/**
 * Nobody has bettered their best score for so long that the game will soon end.
 */
export interface StandstillNear {
  kind: "standstill_near";
  /**
   * Who is next to play.
   */
  seat: number;
  /**
   * How many are left.
   */
  rounds: number;
}
/**
 * Nobody has bettered their best score for so many rounds, so the game ends.
 */
export interface Standstill {
  kind: "standstill";
  /**
   * Who is next to play.
   */
  seat: number;
  rounds: number;
}
/**
 * A seat took an award, such as `longest_road`.
 */
export interface AwardTaken {
  kind: "award_taken";
  seat: number;
  award: string;
}
/**
 * A seat lost an award.
 */
export interface AwardLost {
  kind: "award_lost";
  seat: number;
  award: string;
}
/**
 * A seat paid for something.
 */
export interface Paid {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "paid";
}
/**
 * A seat gave up a card.
 */
export interface Discarded {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "discarded";
}
/**
 * A seat looked at the hand of `other`.
 */
export interface HandSeen {
  kind: "hand_seen";
  seat: number;
  other: number;
  hand?: {
    [k: string]: number;
  };
}
/**
 * A piece was put on the board from a seat's supply.
 */
export interface Built {
  kind: "built";
  seat: number;
  piece: string;
  at: string;
  /**
   * Only for a piece that has levels.
   */
  level?: number;
}
/**
 * A piece was taken up in order to be moved.
 */
export interface Lifted {
  kind: "lifted";
  seat: number;
  piece: string;
  at: string;
}
/**
 * A lifted piece was put down.
 */
export interface Moved {
  kind: "moved";
  seat: number;
  piece: string;
  at: string;
}
/**
 * A seat took cards from the bank.
 */
export interface Took {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "took";
  /**
   * Such as `gold`. Null if the event just before says why.
   */
  cause: string | null;
}
/**
 * A seat took a card from another's hand.
 */
export interface Stole {
  giver: number | null;
  taker: number | null;
  count: number;
  cards?: {
    [k: string]: number;
  };
  kind: "stole";
}
/**
 * The victim's hand was empty.
 */
export interface NothingToSteal {
  kind: "nothing_to_steal";
  seat: number;
  other: number;
}
/**
 * A seat rolled to see who starts.
 */
export interface RolledForStart {
  kind: "rolled_for_start";
  seat: number;
  dice: number[];
}
/**
 * A seat won the roll for the start.
 */
export interface Starts {
  kind: "starts";
  seat: number;
}
/**
 * The second player of a pair began their part of the turn.
 */
export interface PairedPartBegan {
  kind: "paired_part_began";
  seat: number;
}
/**
 * The two dice were rolled.
 */
export interface Rolled {
  kind: "rolled";
  seat: number;
  dice: number[];
  total: number;
}
/**
 * The deck that stands in for the dice was shuffled again.
 */
export interface DiceReshuffled {
  kind: "dice_reshuffled";
}
/**
 * A roll, or a starting settlement, paid a seat.
 */
export interface Produced {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "produced";
  /**
   * Where the cards came from.
   */
  hexes: string[];
}
/**
 * The bank could not pay all that a roll owed of one good.
 */
export interface BankShort {
  kind: "bank_short";
  good: string;
}
/**
 * A hex did not produce.
 */
export interface Blocked {
  kind: "blocked";
  at: string;
  /**
   * What kept it from producing, such as `robber`.
   */
  cause: string;
}
/**
 * A seat moved the robber.
 */
export interface RobberMoved {
  kind: "robber_moved";
  seat: number;
  at: string;
}
/**
 * A seat got a development card.
 */
export interface CardDrawn {
  kind: "card_drawn";
  seat: number;
  card?: string;
}
/**
 * A seat played a development card.
 */
export interface CardPlayed {
  kind: "card_played";
  seat: number;
  card: string;
}
/**
 * A seat named the good of a Monopoly.
 */
export interface MonopolyNamed {
  kind: "monopoly_named";
  seat: number;
  good: string;
}
/**
 * A seat handed its cards to a Monopoly.
 */
export interface Surrendered {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "surrendered";
}
/**
 * A seat traded with the bank.
 */
export interface TradedWithBank {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "traded_with_bank";
  /**
   * What went the other way.
   */
  back: {
    [k: string]: number;
  };
}
/**
 * A seat offered a trade.
 */
export interface Offered {
  seat: number;
  give: {
    [k: string]: number;
  };
  kind: "offered";
  offer: number;
  want: {
    [k: string]: number;
  };
  /**
   * The offer that this one answers.
   */
  counters: number | null;
  /**
   * If it invites counters: how many more cards it gives, of the other side's choice.
   */
  give_any?: number;
  /**
   * If it invites counters: how many more cards it wants, of any kind.
   */
  want_any?: number;
  /**
   * If it is made to one seat: that seat.
   */
  to?: number;
}
/**
 * A seat accepted an offer, which its maker may now confirm.
 */
export interface Accepted {
  seat: number;
  give: {
    [k: string]: number;
  };
  kind: "accepted";
  offer: number;
}
/**
 * A seat declined an offer.
 */
export interface Declined {
  kind: "declined";
  seat: number;
  offer: number;
}
/**
 * A seat took its offer back.
 */
export interface Withdrawn {
  kind: "withdrawn";
  seat: number;
  offer: number;
}
/**
 * Two seats traded.
 */
export interface Traded {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "traded";
  /**
   * What went the other way.
   */
  back: {
    [k: string]: number;
  };
}
/**
 * Nothing has been left to build or buy for five rounds, so the game ends.
 */
export interface Exhausted {
  kind: "exhausted";
}
/**
 * A seat put a harbour on a coast.
 */
export interface HarbourPlaced {
  kind: "harbour_placed";
  seat: number;
  at: string;
  /**
   * A resource, or `any`.
   */
  good: string;
  /**
   * Only for a harbour that takes any good.
   */
  rate?: number;
}
/**
 * A road reached a crossing first, and took its point.
 */
export interface ChitTaken {
  kind: "chit_taken";
  seat: number;
  at: string;
}
/**
 * A seat's roads joined two canal towns, which earns a tile.
 */
export interface CanalJoined {
  kind: "canal_joined";
  seat: number;
  towns: string[];
}
/**
 * A seat trades at 2:1 for the rest of its turn.
 */
export interface CanalTilePlayed {
  kind: "canal_tile_played";
  seat: number;
}
/**
 * A seat moved the pirate.
 */
export interface PirateMoved {
  kind: "pirate_moved";
  seat: number;
  at: string;
}
/**
 * A seat built its first settlement on a new island.
 */
export interface IslandSettled {
  kind: "island_settled";
  seat: number;
  at: string;
  points: number;
}
/**
 * A face-down hex was turned up.
 */
export interface Discovered {
  kind: "discovered";
  seat: number;
  at: string;
  terrain: string;
}
/**
 * A hex got a token from the face-down stack.
 */
export interface Numbered {
  kind: "numbered";
  seat: number;
  at: string;
  number: number;
}
/**
 * A seat found a treasure.
 */
export interface TreasureFound {
  kind: "treasure_found";
  seat: number;
  /**
   * Null for one from the reserve.
   */
  at: string | null;
  /**
   * Given only where it may be kept.
   */
  treasure?: string;
}
/**
 * A seat showed a treasure and used it.
 */
export interface TreasureUsed {
  kind: "treasure_used";
  seat: number;
  treasure: string;
}
/**
 * A seat kept a treasure face down.
 */
export interface TreasureKept {
  kind: "treasure_kept";
  seat: number;
  /**
   * How many that seat now keeps.
   */
  count: number;
}
/**
 * A seat picked the harbour for its second kept treasure.
 */
export interface HarbourTaken {
  kind: "harbour_taken";
  seat: number;
  good: string;
}
/**
 * A seat did without the harbour for its second kept treasure.
 */
export interface HarbourDeclined {
  kind: "harbour_declined";
  seat: number;
}
/**
 * A token went from the home island to a hex just reached.
 */
export interface NumberMoved {
  kind: "number_moved";
  seat: number;
  source: string;
  at: string;
  number: number;
}
/**
 * A new building drew dragons to the deserts.
 */
export interface DragonsGathered {
  kind: "dragons_gathered";
  seat: number;
  count: number;
  /**
   * How many are still to come.
   */
  left: number;
}
/**
 * A dragon flew from a desert to a hex.
 */
export interface DragonLanded {
  kind: "dragon_landed";
  source: string;
  at: string;
}
/**
 * A knight removed a dragon.
 */
export interface DragonSlain {
  kind: "dragon_slain";
  seat: number;
  at: string;
}
/**
 * The dragons have left nobody an income, so the game ends.
 */
export interface LandOverrun {
  kind: "overrun";
}
/**
 * A seat gave a card in return for one that it took.
 */
export interface GaveBack {
  giver: number | null;
  taker: number | null;
  count: number;
  cards?: {
    [k: string]: number;
  };
  kind: "gave_back";
}
/**
 * A tile was drawn for the display.
 */
export interface HelperDisplayed {
  kind: "helper_displayed";
  helper: string;
}
/**
 * A seat got its first helper.
 */
export interface HelperTaken {
  kind: "helper_taken";
  seat: number;
  helper: string;
}
/**
 * A seat used its helper.
 */
export interface HelperUsed {
  kind: "helper_used";
  seat: number;
  helper: string;
}
/**
 * A seat kept its helper for a second use.
 */
export interface HelperFlipped {
  kind: "helper_flipped";
  seat: number;
  helper: string;
}
/**
 * A seat returned its helper and took another.
 */
export interface HelperExchanged {
  kind: "helper_exchanged";
  seat: number;
  returned: string;
  helper: string;
}
/**
 * A forced trade took a card.
 */
export interface Demanded {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "demanded";
}
/**
 * A forced trade asked `other` for a good in vain.
 */
export interface HadNone {
  kind: "had_none";
  seat: number;
  other: number;
  good: string;
}
/**
 * A seat looked at the top development card.
 */
export interface CardSeen {
  kind: "card_seen";
  seat: number;
  card?: string;
}
/**
 * A seat put a development card under the deck.
 */
export interface CardReturned {
  kind: "card_returned";
  seat: number;
  card?: string;
}
/**
 * A seat gave up a played knight for a cheaper building.
 */
export interface KnightGivenUp {
  kind: "knight_given_up";
  seat: number;
}
/**
 * A seat drew a favour token.
 */
export interface TokenDrawn {
  kind: "token_drawn";
  seat: number;
  /**
   * What earned it: `robber`, `gift`, `road` or `exchange`.
   */
  deed: string;
  token?: string;
}
/**
 * A seat put a token back after an exchange.
 */
export interface TokenReturned {
  kind: "token_returned";
  seat: number;
  token?: string;
}
/**
 * A seat offered a gift.
 */
export interface GiftOffered {
  seat: number;
  give: {
    [k: string]: number;
  };
  kind: "gift_offered";
  other: number;
}
/**
 * A seat declined the gift of `other`.
 */
export interface GiftDeclined {
  kind: "gift_declined";
  seat: number;
  other: number;
  /**
   * The resource that it asked for instead.
   */
  wish: string | null;
}
/**
 * A gift was accepted.
 */
export interface Gave {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "gave";
}
/**
 * A seat's road first touched another's network.
 */
export interface NetworksJoined {
  kind: "networks_joined";
  seat: number;
  other: number;
}
/**
 * A seat took a guild's favour.
 */
export interface Redeemed {
  kind: "redeemed";
  seat: number;
  guild: string;
}
/**
 * The event die was rolled.
 */
export interface EventRolled {
  kind: "event_rolled";
  /**
   * `ship`, or a track.
   */
  face: string;
}
/**
 * The barbarians' ship came one space nearer.
 */
export interface BarbariansAdvanced {
  kind: "barbarians_advanced";
  distance: number;
}
/**
 * The barbarians landed.
 */
export interface BarbariansAttacked {
  kind: "barbarians_attacked";
  strength: number;
  /**
   * By seat.
   */
  contributions: number[];
  heroes: number[];
  losers: number[];
}
/**
 * A seat kept a knight out of an attack.
 */
export interface HeldBack {
  kind: "held_back";
  seat: number;
  at: string;
}
/**
 * A city became a settlement.
 */
export interface Pillaged {
  kind: "pillaged";
  seat: number;
  at: string;
}
/**
 * A knight was activated.
 */
export interface Activated {
  kind: "activated";
  seat: number;
  at: string;
}
/**
 * A knight was promoted.
 */
export interface Promoted {
  kind: "promoted";
  seat: number;
  at: string;
  level: number;
}
/**
 * A knight moved.
 */
export interface Marched {
  kind: "marched";
  seat: number;
  source: string;
  at: string;
}
/**
 * A seat drove off a knight of `other`.
 */
export interface Displaced {
  kind: "displaced";
  seat: number;
  other: number;
  at: string;
}
/**
 * A displaced knight found a new place.
 */
export interface Retreated {
  kind: "retreated";
  /**
   * The knight's owner.
   */
  seat: number;
  source: string;
  at: string;
}
/**
 * A knight deserted, or had nowhere to retreat to.
 */
export interface KnightRemoved {
  kind: "knight_removed";
  seat: number;
  at: string;
}
/**
 * The knight there chased the robber or the pirate.
 */
export interface Chased {
  kind: "chased";
  seat: number;
  at: string;
}
/**
 * A seat bought a city improvement.
 */
export interface Improved {
  kind: "improved";
  seat: number;
  track: string;
  level: number;
}
/**
 * A city became a metropolis.
 */
export interface MetropolisBuilt {
  kind: "metropolis_built";
  seat: number;
  track: string;
  at: string;
  /**
   * Who lost it.
   */
  other: number | null;
}
/**
 * A seat drew a progress card.
 */
export interface ProgressDrawn {
  kind: "progress_drawn";
  seat: number;
  deck: string;
  card?: string;
}
/**
 * A seat drew a progress card that is a point.
 */
export interface VictoryCardDrawn {
  kind: "victory_card_drawn";
  seat: number;
  deck: string;
  card: string;
}
/**
 * A seat gave up a progress card over the limit.
 */
export interface ProgressPutBack {
  kind: "progress_put_back";
  seat: number;
  deck: string;
  card?: string;
}
/**
 * A seat played a progress card.
 */
export interface ProgressPlayed {
  kind: "progress_played";
  seat: number;
  card: string;
}
/**
 * A Spy looked at the progress cards of `other`.
 */
export interface Spied {
  kind: "spied";
  seat: number;
  other: number;
  progress?: {
    [k: string]: number;
  };
}
/**
 * A Spy took a card, which both seats see.
 */
export interface ProgressStolen {
  kind: "progress_stolen";
  seat: number;
  other: number;
  deck: string;
  card?: string;
}
/**
 * A seat handed over a Wedding gift.
 */
export interface Presented {
  giver: number | null;
  taker: number | null;
  count: number;
  cards?: {
    [k: string]: number;
  };
  kind: "presented";
}
/**
 * A seat used a Commercial Harbor on `other`.
 */
export interface BarterOffered {
  kind: "barter_offered";
  seat: number;
  other: number;
}
/**
 * A seat had nothing to give to the Commercial Harbor of `other`.
 */
export interface HadNoCommodity {
  kind: "had_no_commodity";
  seat: number;
  other: number;
}
/**
 * A Commercial Harbor moved a card. It is told once for each way.
 */
export interface Bartered {
  giver: number | null;
  taker: number | null;
  count: number;
  cards?: {
    [k: string]: number;
  };
  kind: "bartered";
}
/**
 * The Inventor swapped two tokens.
 */
export interface NumbersSwapped {
  kind: "numbers_swapped";
  seat: number;
  hexes: string[];
  /**
   * The new number of each hex.
   */
  numbers: number[];
}
/**
 * The Diplomat removed a road or ship of `other`.
 */
export interface Removed {
  kind: "removed";
  seat: number;
  other: number;
  piece: string;
  at: string;
}
/**
 * A seat placed the merchant.
 */
export interface MerchantMoved {
  kind: "merchant_moved";
  seat: number;
  at: string;
}
/**
 * A seat named the good of a Merchant Fleet.
 */
export interface FleetLoaded {
  kind: "fleet_loaded";
  seat: number;
  good: string;
}
/**
 * Knights dug one hex of the canal.
 */
export interface Dug {
  kind: "dug";
  at: string;
  /**
   * Who share its 2 points.
   */
  seats: number[];
}
/**
 * The basin floods, and a robber there leaves.
 */
export interface CanalFinished {
  kind: "canal_finished";
}
/**
 * A knight fought the dragon in a lair.
 */
export interface Fought {
  kind: "fought";
  seat: number;
  at: string;
  strength: number;
  won: boolean;
}
/**
 * A seat's ships reached a village for the first time.
 */
export interface Partnered {
  kind: "partnered";
  seat: number;
  at: string;
  number: number;
  /**
   * What the village gave: 1, or 0 if it was empty.
   */
  cloth: number;
}
/**
 * A village's number was rolled, and each of its partners took 1 cloth.
 */
export interface ClothPaid {
  kind: "cloth_paid";
  seats: number[];
  at: string;
  number: number;
}
/**
 * A village gave its last cloth.
 */
export interface VillageEmptied {
  kind: "village_emptied";
  at: string;
  number: number;
  /**
   * How many villages are empty now.
   */
  empty: number;
}
/**
 * A seat had the pirate take 1 cloth from another.
 */
export interface ClothStolen {
  kind: "cloth_stolen";
  seat: number;
  other: number;
}
/**
 * A turn ended with so many villages empty that the game ends.
 */
export interface ClothRanOut {
  kind: "cloth_ran_out";
  empty: number;
  /**
   * What decided the winner: `points`, `cloth`, or the `order` of the turns.
   */
  by: string;
}
/**
 * A seat claimed the one wonder that it will build.
 */
export interface WonderClaimed {
  kind: "wonder_claimed";
  seat: number;
  wonder: string;
}
/**
 * A seat built a level of its wonder.
 */
export interface WonderRaised {
  kind: "wonder_raised";
  seat: number;
  wonder: string;
  /**
   * From 1 to 4.
   */
  level: number;
}
/**
 * A knight turned a ship into a warship.
 */
export interface ShipArmed {
  kind: "ship_armed";
  seat: number;
  at: string;
  warships: number;
}
/**
 * The deck had run out, and the knights that were played form a new one.
 */
export interface KnightsReturned {
  kind: "knights_returned";
  knights: number;
}
/**
 * The pirate fleet moved by the lower die.
 */
export interface FleetSailed {
  kind: "fleet_sailed";
  at: string;
  steps: number;
}
/**
 * The fleet stopped beside a seat's building.
 */
export interface FleetAttacked {
  kind: "fleet_attacked";
  seat: number;
  strength: number;
  warships: number;
  /**
   * How many cards it takes, if the seat has them.
   */
  due: number;
}
/**
 * The fleet took a card at random.
 */
export interface Plundered {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "plundered";
}
/**
 * The last fortress has fallen, so the fleet is gone.
 */
export interface FleetLeft {
  kind: "fleet_left";
}
/**
 * A seat rolled a die against its fortress, which ends its turn.
 */
export interface FortressAttacked {
  kind: "fortress_attacked";
  seat: number;
  die: number;
  warships: number;
  /**
   * How many ships went from the end of the line. None go if the attack is won.
   */
  sunk: number;
  /**
   * How many attacks are still to be won.
   */
  strength: number;
}
/**
 * A fortress fell. The settlement that takes its place is `built`.
 */
export interface FortressTaken {
  kind: "fortress_taken";
  seat: number;
  at: string;
}
/**
 * A seat's ship took the gift on its side. A card's `card_drawn` follows.
 */
export interface GiftCollected {
  kind: "gift_collected";
  seat: number;
  at: string;
  gift: "point" | "card" | "harbour";
  /**
   * Of a harbour: a resource, or `any`.
   */
  good: string | null;
}
/**
 * Before the founding, a seat turned up the harbour that it is to place.
 */
export interface HarbourDrawn {
  kind: "harbour_drawn";
  seat: number;
  /**
   * A resource, or `any`.
   */
  good: string;
}
/**
 * A seat rolled.
 */
export interface Threw {
  kind: "threw";
  seat: number;
  /**
   * 1 to 3.
   */
  roll: number;
  /**
   * All the dice.
   */
  faces: {
    [k: string]: number;
  };
  /**
   * Those that sat this roll out.
   */
  kept: {
    [k: string]: number;
  };
}
/**
 * A seat turned two gold into one resource.
 */
export interface GoldTraded {
  kind: "gold_traded";
  seat: number;
  good: string;
}
/**
 * A seat turned a die with a joker.
 */
export interface JokerUsed {
  kind: "joker_used";
  seat: number;
  joker: string;
  was: string;
  good: string;
}
/**
 * A seat built on its sheet.
 */
export interface DiceBuilt {
  kind: "built";
  seat: number;
  piece: string;
  at: string;
  points: number;
}
/**
 * A turn ended.
 */
export interface TurnScored {
  kind: "turn_scored";
  seat: number;
  /**
   * Without awards.
   */
  points: number;
  /**
   * Whether anything was.
   */
  built: boolean;
}
/**
 * A card was dealt to the market.
 */
export interface Stocked {
  kind: "stocked";
  good: string;
}
/**
 * The discards became the new deck.
 */
export interface Reshuffled {
  kind: "reshuffled";
  size: number;
}
/**
 * A seat built.
 */
export interface CardsBuilt {
  kind: "built";
  seat: number;
  piece: string;
  /**
   * Who lost that road or knight.
   */
  other: number | null;
}
/**
 * A new city's event was turned up. A `market_day` discards the market.
 */
export interface CityEvent {
  kind: "city_event";
  seat: number;
  event: string;
}
/**
 * The destiny card was turned over.
 */
export interface DestinyFlipped {
  kind: "destiny_flipped";
  /**
   * Null for the brigands.
   */
  seat: number | null;
  clockwise: boolean;
}
/**
 * A seat drew a card from the deck.
 */
export interface Drew {
  giver: number | null;
  taker: number | null;
  count: number;
  cards?: {
    [k: string]: number;
  };
  kind: "drew";
}
/**
 * A seat took a card from the market.
 */
export interface TookFromMarket {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "took_from_market";
}
/**
 * A seat gave a card to the market.
 */
export interface GaveToMarket {
  giver: number | null;
  taker: number | null;
  count: number;
  cards: {
    [k: string]: number;
  };
  kind: "gave_to_market";
}
/**
 * A seat took a card from another's hand in an exchange.
 */
export interface Pulled {
  giver: number | null;
  taker: number | null;
  count: number;
  cards?: {
    [k: string]: number;
  };
  kind: "pulled";
}
/**
 * A Merchant Guild took a card.
 */
export interface Levied {
  giver: number | null;
  taker: number | null;
  count: number;
  cards?: {
    [k: string]: number;
  };
  kind: "levied";
}
export interface Step {
  turn: number;
  /**
   * How many have happened by its end.
   */
  events: number;
}
/**
 * How often a total or a face came up, and how often it should on average.
 */
export interface Tally {
  name: string;
  count: number;
  expected: number;
}
/**
 * The cards that chance rolls paid a seat, and the mean of what all possible rolls owed it.
 */
export interface Income {
  cards: number;
  expected: number;
}
/**
 * Why something is refused or closed: a message key, and its text in English.
 */
export interface Reason {
  key: string;
  text: string;
  /**
   * A narrower key, if there is one: `removed` for `bad_token`, or `wrong_password`.
   */
  detail?: string | null;
}
export interface Proof {
  commitment: string;
  secret: string;
  salts: string[];
  /**
   * The seats that bots held at the start. Null if the record does not say.
   */
  bots: number[] | null;
  resumed: number | null;
}
export interface Position {
  /**
   * By seat.
   */
  views: (View | DiceView | CardsView)[];
  /**
   * The seat that made the next decision. Null at the end.
   */
  mover: number | null;
  /**
   * Those that it had.
   */
  choices: Choice[];
}
export interface View {
  game: string;
  seat: number | null;
  /**
   * Zero during the founding rounds.
   */
  turn: number;
  active: number;
  waiting_for: number[];
  ask: Ask | null;
  winners: number[];
  family: "island";
  target: number;
  /**
   * The last roll; empty before the first.
   */
  dice: number[];
  hexes: {
    [k: string]: Land;
  };
  harbours: Harbour[];
  pieces: Piece[];
  bank: {
    [k: string]: number;
  };
  /**
   * Cards left in each face-down pile.
   */
  piles: {
    [k: string]: number;
  };
  players: Standing[];
  me: Secrets | null;
  offers: Offer[];
  dragons?: Dragons | null;
  helpers?: Helpers | null;
  guilds?: Guild[] | null;
  barbarians?: Barbarians | null;
  /**
   * Its last face. With it, the first of `dice` is the red one.
   */
  event_die?: string | null;
  canal?: Canal | null;
  /**
   * The hexes of the enchanted land.
   */
  enchanted?: string[] | null;
  villages?: EmptyVillages | null;
  wonders?: Wonder[] | null;
  /**
   * By seat.
   */
  campaigns?: Campaign[] | null;
  /**
   * Its hex, until it leaves. The layout's rules have its course.
   */
  fleet?: string | null;
}
/**
 * The pending decision, as everyone may know it.
 */
export interface Ask {
  key: string;
  params: {
    [k: string]: JsonValue;
  };
}
export interface Land {
  terrain: string;
  number: number | null;
  /**
   * True if it gets a token when a road or ship reaches it.
   */
  awaits_number?: boolean | null;
}
export interface Harbour {
  link: string;
  rate: number;
  good: string | null;
  /**
   * What gives the rate: a building at an end of the link, or the road on it.
   */
  by: "building" | "road";
}
export interface Piece {
  kind: string;
  /**
   * The id of a site, link, hex or place on the frame.
   */
  at: string;
  seat: number | null;
  /**
   * A knight's strength. The strength of the dragon in a lair, once it has been seen.
   */
  level?: number | null;
  active?: boolean | null;
  /**
   * Whether a knight is active, and was not activated in this turn.
   */
  ready?: boolean | null;
  /**
   * Whether a knight stands where it fights the barbarians while active.
   */
  defends?: boolean | null;
  /**
   * Of a metropolis.
   */
  track?: string | null;
  /**
   * True for a settlement that is a city piece on its side.
   */
  toppled?: boolean | null;
  /**
   * The roll on which a village pays.
   */
  number?: number | null;
  /**
   * What a village has left.
   */
  cloth?: number | null;
  /**
   * The seats whose ships have reached a village.
   */
  partners?: number[] | null;
  warship?: boolean | null;
  /**
   * Of a harbour that waits as a gift: a resource, or `any`.
   */
  good?: string | null;
}
/**
 * What everyone knows of a player.
 */
export interface Standing {
  points: number;
  /**
   * Points by source. Hidden points join them when the game ends.
   */
  sources: {
    [k: string]: number;
  };
  hand_size: number;
  hand_limit: number;
  /**
   * Pieces not yet on the board.
   */
  stock: {
    [k: string]: number;
  };
  /**
   * Whatever else the rules count, such as development_cards (unplayed), army and route.
   */
  counters: {
    [k: string]: number;
  };
  /**
   * The level on each track.
   */
  improvements?: {
    [k: string]: number;
  } | null;
  /**
   * Cards held of each deck.
   */
  progress?: {
    [k: string]: number;
  } | null;
  /**
   * By resource, or `any`: the harbours that wait for a place.
   */
  held_harbours?: {
    [k: string]: number;
  } | null;
}
/**
 * What only the seat itself sees.
 */
export interface Secrets {
  hand: {
    [k: string]: number;
  };
  rates: {
    [k: string]: number;
  };
  wares: {
    [k: string]: number;
  };
  cards: HeldCard[];
  hidden_points: number;
  treasures?: Treasures | null;
  /**
   * Favour tokens, in Best Friends.
   */
  tokens?: HeldCard[] | null;
  /**
   * How much the seat has of each thing that a wonder needs. Its hidden points count.
   */
  wonder_needs?: {
    [k: string]: number;
  } | null;
}
export interface HeldCard {
  kind: string;
  count: number;
  /**
   * How many of them came this turn.
   */
  fresh: number;
}
export interface Treasures {
  kept: string[];
  /**
   * The one to use or keep now.
   */
  found: string | null;
}
export interface Offer {
  id: number;
  maker: number;
  /**
   * What the maker hands over.
   */
  give: {
    [k: string]: number;
  };
  want: {
    [k: string]: number;
  };
  /**
   * How many more cards the maker hands over, of the other side's choice.
   */
  give_any: number;
  /**
   * How many more it wants, of any kind. With either count, the offer cannot be accepted.
   */
  want_any: number;
  /**
   * The seat that its maker chose to ask alone.
   */
  to: number | null;
  /**
   * The offer that this one answers.
   */
  counters: number | null;
  /**
   * By seat; null for a seat that it is not made to.
   */
  answers: (("waiting" | "accepted" | "declined" | "countered") | null)[];
}
export interface Dragons {
  total: number;
  /**
   * Those yet to gather in the deserts. The attack begins when none is left.
   */
  waiting: number;
  per_building: number;
  hexes: {
    [k: string]: number;
  };
  /**
   * The hexes that a dragon takes when their number is rolled.
   */
  threatened: string[];
  /**
   * Where roads and buildings stand that count for nothing now.
   */
  blocked: string[];
}
export interface Helpers {
  edition: "cards" | "tiles";
  /**
   * By seat; null until the second settlement.
   */
  held: (HeldHelper | null)[];
  display: string[];
}
export interface HeldHelper {
  name: string;
  /**
   * True once it is flipped to its B or moon side.
   */
  used: boolean;
  /**
   * False while it must wait for a later turn.
   */
  ready: boolean;
}
export interface Guild {
  /**
   * Also the key of the choice that redeems its favour.
   */
  name: string;
  token: string;
  price: number;
  /**
   * Tokens lying face up on its space.
   */
  redeemed: number;
}
export interface Barbarians {
  distance: number;
  voyage: number;
  attacks: number;
  strength: number;
  /**
   * By seat: the strength of the knights that would fight now.
   */
  contributions: number[];
  /**
   * Who would be rewarded if they attacked now.
   */
  heroes: number[];
  /**
   * Who would lose a city.
   */
  losers: number[];
}
export interface Canal {
  /**
   * The basin, the sites in order, and the lake.
   */
  course: string[];
  undug: string[];
  dug: number;
  /**
   * How many it takes to finish.
   */
  digs: number;
  /**
   * The fields that produce nothing yet.
   */
  dry: string[];
}
export interface EmptyVillages {
  empty: number;
  /**
   * The game ends with the turn in which so many are empty.
   */
  limit: number;
}
export interface Wonder {
  name: string;
  /**
   * The least that a claim takes: of cities, points, route, harbour_cities or a kind of site.
   */
  needs: {
    [k: string]: number;
  };
  /**
   * Of each level.
   */
  cost: {
    [k: string]: number;
  };
  /**
   * Who has claimed it.
   */
  seat: number | null;
  level: number;
}
/**
 * How far a seat's line has come.
 */
export interface Campaign {
  ships: number;
  /**
   * For each ship that it still lacks, the links on which that could come to lie.
   */
  ahead: string[][];
}
export interface DiceView {
  game: string;
  seat: number | null;
  /**
   * Zero during the founding rounds.
   */
  turn: number;
  active: number;
  waiting_for: number[];
  ask: Ask | null;
  winners: number[];
  family: "dice";
  rolls_left: number;
  dice_in_turn: number;
  /**
   * The unspent ones, by face.
   */
  dice: {
    [k: string]: number;
  };
  /**
   * Those of them that sat out the last roll. Empty once building has begun.
   */
  kept: {
    [k: string]: number;
  };
  spent: {
    [k: string]: number;
  };
  players: SheetStanding[];
}
export interface SheetStanding {
  points: number;
  sources: {
    [k: string]: number;
  };
  /**
   * What each turn scored, the one in progress included. Awards are not in it.
   */
  track: number[];
  built: string[];
  /**
   * The places that could be built next.
   */
  open: string[];
  /**
   * Those that are ready.
   */
  jokers: string[];
  used_jokers: string[];
  army: number;
  route: number;
}
export interface CardsView {
  game: string;
  seat: number | null;
  /**
   * Zero during the founding rounds.
   */
  turn: number;
  active: number;
  waiting_for: number[];
  ask: Ask | null;
  winners: number[];
  family: "cards";
  market: {
    [k: string]: number;
  };
  discards: {
    [k: string]: number;
  };
  deck: number;
  pools: {
    [k: string]: number;
  };
  /**
   * The city sides that nobody has seen yet.
   */
  events_left: {
    [k: string]: number;
  };
  /**
   * The destiny card. Null with two players.
   */
  clockwise: boolean | null;
  /**
   * Left in this turn.
   */
  exchanges: number;
  /**
   * The expansions that have served in this turn.
   */
  used: string[];
  players: Tableau[];
  me: OwnHand | null;
}
export interface Tableau {
  points: number;
  sources: {
    [k: string]: number;
  };
  hand_size: number;
  /**
   * Roads and knights lie A, B, A. A city under an expansion is not counted.
   */
  cards: {
    [k: string]: number;
  };
  /**
   * How many of the first roads and knights cannot be taken.
   */
  protected: {
    [k: string]: number;
  };
  /**
   * Where a pool is empty: the seat whose road or knight this player would get.
   */
  takes_from: {
    [k: string]: number;
  };
  /**
   * In each turn.
   */
  exchanges: number;
  draws: number;
}
export interface OwnHand {
  hand: {
    [k: string]: number;
  };
}
export interface Choice {
  key: string;
  widget: "button" | "board" | "cards" | "player" | "options" | "bank" | "offer" | "answer" | "deal" | "gift" | "dice";
  cost: {
    [k: string]: number;
  } | null;
  closed: Reason1 | null;
  /**
   * How many picks to send together. The widget `bank` takes any number.
   */
  count: number;
  picks: Pick[];
}
/**
 * Why something is refused or closed: a message key, and its text in English.
 */
export interface Reason1 {
  key: string;
  text: string;
  /**
   * A narrower key, if there is one: `removed` for `bad_token`, or `wrong_password`.
   */
  detail?: string | null;
}
export interface Pick {
  /**
   * The text to send.
   */
  action: string;
  /**
   * The place, good or seat that it names.
   */
  target?: string | null;
  /**
   * In a card pick: how often it may be picked. In an exchange of cards: how many.
   */
  limit?: number | null;
  give?: {
    [k: string]: number;
  } | null;
  get?: {
    [k: string]: number;
  } | null;
  offer?: number | null;
  /**
   * On the board: a word for each reward that it would bring, such as `discovery`.
   */
  earns?: string[] | null;
  /**
   * The picks of the decision that follows. The page may send one of them with this one.
   */
  then?: Pick[] | null;
}
export interface Analysis {
  /**
   * From 0 to 1. Until it is 1, the lists may be empty. Ask again then, or the work stops.
   */
  progress: number;
  /**
   * By step and seat, with all hands open.
   */
  win_chances: number[][];
  mistakes: Mistake[];
  seats: SeatReview[];
}
export interface Mistake {
  /**
   * The step at which it was made.
   */
  move: number;
  turn: number;
  seat: number;
  played: string;
  better: string;
  then: string | null;
  /**
   * The chance of winning that it lost, as a share of 1.
   */
  cost: number;
  reasons: Why[];
}
/**
 * A reason for a move: a message key, its text in English, and the values in that text.
 */
export interface Why {
  key: string;
  text: string;
  count?: number | null;
  good?: string | null;
  piece?: string | null;
}
export interface SeatReview {
  accuracy: number;
  /**
   * By cause: what it did to the seat's chance of winning.
   */
  changes: {
    [k: string]: number;
  };
}
export interface Hint {
  /**
   * The best first.
   */
  moves: HintedMove[];
}
export interface HintedMove {
  action: string;
  /**
   * The later action of the turn that this one is made for.
   */
  then: string | null;
  /**
   * How much lower the chance of winning is than after the best move, as a share of 1.
   */
  cost: number;
  /**
   * What speaks for it.
   */
  reason: Why | null;
}
export interface Join {
  name: string;
  /**
   * Without it, the first open one.
   */
  seat?: number | null;
}
export interface Ticket {
  table: string;
  seat: number | null;
  /**
   * Null, like the seat, for a table made without a name.
   */
  token: string | null;
  commitment: string | null;
  /**
   * At a table that plays on from an earlier game: how many outcomes it takes from that.
   */
  resumed?: number | null;
  /**
   * For whoever made the table. As the Landnam-Key header, it deletes the table.
   */
  maker_key?: string | null;
}
/**
 * Takes a seat by the token from `move_seat`, which is then worth nothing.
 */
export interface Transfer {
  heir: string;
  /**
   * A random one of the sender's choice, which holds the seat from now on.
   */
  token: string;
}
/**
 * Asks for a lost seat. Sent again, it asks what has become of the claim.
 */
export interface Claim {
  seat: number;
  /**
   * A random one of the sender's choice, which holds the seat once the claim is agreed.
   */
  token: string;
  withdraw?: boolean;
}
export interface ClaimState {
  state: "waiting" | "agreed" | "refused";
  /**
   * While it waits: the digits by which the players can tell this claim from any other.
   */
  code: string | null;
}
/**
 * An example of the board, for a table that has not started. The real deal will differ.
 */
export interface Preview {
  layout: Layout | DiceLayout | CardsLayout;
  view: View | DiceView | CardsView;
}
export interface Me {
  clubs: ClubName[];
  /**
   * Those that are not over, the last to move first.
   */
  tables: TableSummary[];
  /**
   * One page of them, the latest first. The query `skip` leaves out so many.
   */
  finished: TableSummary[];
  has_more: boolean;
}
export interface ClubName {
  id: string;
  name: string;
}
/**
 * A table as a list shows it. It has only what a spectator would see.
 */
export interface TableSummary {
  id: string;
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  map: string | null;
  club: string | null;
  status: "gathering" | "playing" | "paused" | "over";
  seats: SeatSummary[];
  /**
   * The seat of the person who asks. Their secret holds it, as its token does.
   */
  seat: number | null;
  is_my_move: boolean;
  made_at: number;
  moved_at: number;
  turn: number;
  /**
   * Empty before the start.
   */
  scores: number[];
  waiting_for: number[];
  winners: number[];
}
export interface SeatSummary {
  /**
   * Null while the seat is open.
   */
  name: string | null;
  bot: string | null;
  colour: "blue" | "orange" | "white" | "red" | "green" | "purple";
}
/**
 * Seats that were taken without the person's secret. They become theirs, one at each table.
 */
export interface MySeats {
  /**
   * @maxItems 100
   */
  seats: SeatToken[];
}
export interface SeatToken {
  table: string;
  token: string;
}
/**
 * All that another secret stood for passes to the sender's, and that one is worth nothing.
 */
export interface Merger {
  former: string;
  /**
   * The seat tokens that the sender holds. Any other token of its seats stops working too.
   *
   * @maxItems 200
   */
  tokens?: string[];
}
export interface NewClub {
  name: string;
  founder: string;
}
export interface Club {
  /**
   * One page of them, the latest first. The query `skip` leaves out so many.
   */
  results: Result[];
  has_more: boolean;
  id: string;
  name: string;
  /**
   * The club's link is /c/ID#invite=INVITE.
   */
  invite: string;
  me: number;
  /**
   * The member of longest standing, who may remove others and renew the link.
   */
  founder: number;
  members: Member[];
  /**
   * Those that are not over, the last to move first.
   */
  tables: TableSummary[];
  /**
   * Of current members, by game with the most played first, and then by rating.
   */
  standings: ClubStanding[];
  /**
   * How many results it has.
   */
  games: number;
}
export interface Result {
  table: string;
  /**
   * False once the table has been deleted.
   */
  has_replay: boolean;
  game: string;
  ended_at: number;
  turns: number;
  rated: boolean;
  /**
   * By seat.
   */
  placings: Placing[];
}
export interface Placing {
  /**
   * The member's name, or else the seat's.
   */
  name: string;
  /**
   * Null for a bot or a guest.
   */
  member: number | null;
  is_bot: boolean;
  score: number;
  /**
   * From 1. Winners are first, then the others by score, then those who resigned.
   */
  place: number;
  won: boolean;
  resigned: boolean;
  /**
   * Of the member's rating. Null if the game did not count for this seat.
   */
  change: number | null;
}
export interface Member {
  number: number;
  /**
   * Empty for someone who has deleted themselves.
   */
  name: string;
  /**
   * False for someone who has left. They are listed only where a result or a rival names them.
   */
  is_current: boolean;
  /**
   * How many rated games they have played.
   */
  games: number;
}
/**
 * A member's rated games of one kind.
 */
export interface ClubStanding {
  game: string;
  member: number;
  rating: number;
  is_provisional: boolean;
  games: number;
  wins: number;
  /**
   * The sum over those games.
   */
  points: number;
}
export interface Invite {
  /**
   * The secret part of the club's link.
   */
  invite: string;
}
/**
 * All that the link shows before its holder joins.
 */
export interface Invitation {
  name: string;
  members: number;
}
export interface NewMember {
  /**
   * The secret part of the club's link.
   */
  invite: string;
  name: string;
}
export interface Rename {
  name: string;
}
/**
 * The founder says that a member who lost their secret has joined again, as a newcomer.
 */
export interface MemberReturn {
  /**
   * A member with no results. They take the earlier member's place, name and record.
   */
  newcomer: number;
}
export interface MemberRecord {
  /**
   * One page of them, the latest first. The query `skip` leaves out so many.
   */
  results: Result[];
  has_more: boolean;
  members: Member[];
  rivals: Rivalry[];
}
/**
 * In how many rated games the member finished ahead of another, and behind.
 */
export interface Rivalry {
  member: number;
  ahead: number;
  behind: number;
}
export interface EditorParts {
  settings: SettingInfo[];
  marks: MarkInfo[];
  boards: BoardInfo[];
}
/**
 * One of a map's rules.
 */
export interface SettingInfo {
  name: string;
  scenario: string | null;
  control: "flag" | "count" | "choice" | "counts" | "points" | "names" | "places" | "groups" | "numbered" | "records";
  /**
   * What it may be, or the kinds that it counts, or the keys of each of its records.
   */
  values: (boolean | number | string)[];
  /**
   * The sort of place that it takes, or that each key of its records does.
   */
  places: ("hex" | "site" | "link")[];
  /**
   * By number of players.
   */
  defaults: {
    [k: string]: JsonValue;
  };
}
export interface MarkInfo {
  kind: string;
  letter: string;
  colour: string;
  /**
   * The rules that it needs, which the editor turns on with the first one.
   */
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface BoardInfo {
  name: string;
  game: string;
  players: number[];
}
export interface OpenedMap {
  /**
   * The file, decoded.
   */
  text: string;
  /**
   * Null if the file cannot be opened.
   */
  draft: MapDraft | null;
  /**
   * Why not.
   */
  faults: FaultInfo[];
}
/**
 * A map as the editor holds it.
 */
export interface MapDraft {
  /**
   * @maxItems 2000
   */
  hexes: MapHex[];
  /**
   * All of the file but its grid. In place of each address it has a point, `@X,Y`.
   */
  data: {
    [k: string]: JsonValue;
  };
}
export interface MapHex {
  /**
   * It goes up by two along a row.
   */
  column: number;
  row: number;
  /**
   * Or a pool's name.
   */
  terrain: string;
  /**
   * As in the grid: a token, a pool's name, `-`, or nothing.
   */
  number: string;
}
export interface MapEdit {
  /**
   * The file that was opened, whose comments and order are kept.
   */
  original: string;
  draft: MapDraft;
}
export interface WrittenMap {
  text: string;
  report: MapReport;
  /**
   * By the address of each hex, and of each place that a fault names.
   */
  points: {
    [k: string]: string;
  };
}
export interface MapTrial {
  /**
   * The file that was opened, whose comments and order are kept.
   */
  original: string;
  draft: MapDraft;
  players: number;
}
export interface NewPlaytest {
  /**
   * The file that was opened, whose comments and order are kept.
   */
  original: string;
  draft: MapDraft;
  players: number;
  games: number;
}
export interface Playtest {
  /**
   * So far.
   */
  games: number;
  finished: number;
  seats: SeatWins[];
  findings: PlaytestFinding[];
  /**
   * By point: what building early at a corner adds to the chance of winning.
   */
  heat: {
    [k: string]: number;
  };
}
export interface SeatWins {
  wins: number;
  win_rate: number;
  win_interval: number[];
}
export interface PlaytestFinding {
  key: string;
  /**
   * In English.
   */
  text: string;
  tone: "problem" | "note" | "unsure" | "fine";
  values: {
    [k: string]: string | number;
  };
  /**
   * As points.
   */
  places: string[];
}
export interface MapFile {
  name: string;
  story: string;
  text: string;
}
export interface SaveMap {
  text: string;
  /**
   * The client makes up a new one after each save that is confirmed.
   */
  stamp: string;
  /**
   * The stamp that the client last knew. If the map has a third, it is not overwritten.
   */
  replaces: string | null;
}
export interface KeptMap {
  text: string;
  /**
   * Null unless the map is the asker's.
   */
  stamp: string | null;
  /**
   * The club that lists it, if the map is the asker's.
   */
  club: string | null;
}
export interface ShareMap {
  club: string | null;
}
/**
 * A person's maps and those of their clubs, the last changed first.
 */
export interface MapList {
  maps: ListedMap[];
}
export interface ListedMap {
  id: string;
  name: string;
  players: number[];
  /**
   * By terrain: the column and the row of each hex in one deal.
   */
  picture: {
    [k: string]: number[][];
  };
  is_mine: boolean;
  club: string | null;
}
export interface PushKey {
  /**
   * The server's public VAPID key, in base64url.
   */
  key: string;
}
export interface Subscribe {
  endpoint: string;
  p256dh: string;
  auth: string;
  language?: "en" | "pl" | "cs" | "sk";
}
export interface Unsubscribe {
  endpoint: string;
}
export interface PushNotice {
  title: string;
  body: string;
  language: "en" | "pl" | "cs" | "sk";
  /**
   * The table's address.
   */
  url: string;
}
/**
 * The first message. Without a token the sender is a spectator.
 */
export interface Hello {
  type: "hello";
  /**
   * A seat's token, or the secret of the person whose seat it is.
   */
  token: string | null;
  /**
   * The sender's secret, without which a club's table admits nobody.
   */
  person?: string | null;
  /**
   * Randomness for the dice, chosen after seeing the commitment. Only the first counts.
   */
  salt?: string;
  hidden?: boolean;
}
/**
 * Plays all the actions or none. Several must be ones that the prompt offers together.
 */
export interface Act {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "act";
  prompt: string;
  /**
   * @minItems 1
   * @maxItems 100
   */
  actions: string[];
}
export interface TakeBack {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "take_back";
  prompt: string;
}
export interface Say {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "say";
  text: string;
}
/**
 * What the table answers for this seat, whatever it holds.
 */
export interface SetOrders {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "set_orders";
  /**
   * For three rounds.
   */
  refuse_offers?: boolean | null;
  /**
   * In the seat's next special building phase.
   */
  pass_building?: boolean | null;
  /**
   * All the seats whose offers are declined from now on. Their counter-offers still arrive.
   */
  refuse_from?: number[] | null;
  /**
   * A bot picks the seat's discards in other players' turns.
   */
  leave_discards?: boolean | null;
  /**
   * A bot makes its other decisions in other players' turns, but answers no offer.
   */
  leave_choices?: boolean | null;
  /**
   * It passes in every special building phase.
   */
  skip_building?: boolean | null;
}
export interface Pause {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "pause";
  on: boolean;
}
export interface Rematch {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "rematch";
}
/**
 * Resigns one's own seat, or the host removes someone. In a running game a bot takes over.
 *
 * Before the start it also opens a bot's seat.
 */
export interface Vacate {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "vacate";
  seat: number;
}
/**
 * A bot plays for oneself until told to stop, or at the host's word until someone is back.
 */
export interface StandIn {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "stand_in";
  seat: number;
  on: boolean;
}
export interface AnswerClaim {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "answer_claim";
  code: string;
  agree: boolean;
}
/**
 * The host gives an open seat to a bot.
 */
export interface SeatBot {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "seat_bot";
  seat: number;
  bot: string;
}
/**
 * The host sets how fast the bots move.
 */
export interface SetPace {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "set_pace";
  pace: "slow" | "normal" | "fast";
}
export interface SetTimer {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "set_timer";
  timer: number | null;
}
/**
 * Each person gets a full time bank of this many seconds.
 */
export interface SetBank {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "set_bank";
  bank: number | null;
}
/**
 * The host deletes the table, with its game and its chat.
 */
export interface Delete {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "delete";
}
/**
 * Before the start. If a bot or an open seat has the colour, it gets another.
 */
export interface SetColour {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "set_colour";
  colour: "blue" | "orange" | "white" | "red" | "green" | "purple";
}
/**
 * The leader of a waiting room changes the game. Open seats are dropped before bots' seats.
 */
export interface SetRules {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "set_rules";
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  players: number;
  hints: boolean;
  /**
   * True keeps the table's uploaded map.
   */
  keep_map?: boolean;
}
/**
 * The leader of a waiting room moves people. A shuffle is the leader's, not the server's.
 */
export interface Arrange {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "arrange";
  /**
   * Every seat once, in the new order. Connections follow their people: see `Update.seat`.
   *
   * @maxItems 16
   */
  order: number[];
}
export interface Start {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "start";
}
/**
 * Asks what `expert` would answer to one's own prompt.
 */
export interface Advise {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "advise";
  prompt: string;
}
/**
 * Asks for a new token. Its first hello takes the seat from the old one, or see Transfer.
 */
export interface MoveSeat {
  /**
   * It has no spaces, unlike the ids of the moves that the server makes.
   */
  id: string;
  type: "move_seat";
}
export interface Ping {
  type: "ping";
  /**
   * True while the page is out of sight, so that its player is sent notices.
   */
  hidden?: boolean;
}
/**
 * The table as it now stands, with the events and chat since the last update.
 */
export interface Update {
  type: "update";
  /**
   * True after a hello, a take-back or a change of order: events, chat and notices restart.
   */
  full: boolean;
  /**
   * True if there were too many events for one update, and the rest follow at once.
   */
  more: boolean;
  table: TableInfo;
  seat: number | null;
  /**
   * Sent once per connection, with its first view.
   */
  layout: Layout | DiceLayout | CardsLayout | null;
  view: View | DiceView | CardsView | null;
  /**
   * Null for a spectator, and when no game is running.
   */
  prompt: Prompt | null;
  may_take_back: boolean;
  orders: Orders | null;
  events: Event[];
  chat: ChatLine[];
  /**
   * Absent if there are no new ones.
   */
  notices?: Notice[];
}
export interface Prompt {
  id: string;
  choices: Choice[];
}
export interface Orders {
  refuse_offers: boolean;
  pass_building: boolean;
  refuse_from: number[];
  leave_discards: boolean;
  leave_choices: boolean;
  skip_building: boolean;
}
export interface ChatLine {
  seat: number;
  text: string;
  /**
   * How many events had happened when it was said.
   */
  after: number;
  /**
   * Who said it, if that was before the start. They may have left the seat since.
   */
  name?: string | null;
}
/**
 * The server tells the table of something that is not an event of the game.
 */
export interface Notice {
  kind:
    | "moved"
    | "regained"
    | "timed_out"
    | "stand_in"
    | "stand_in_ended"
    | "resigned"
    | "removed"
    | "paused"
    | "resumed"
    | "timer_set"
    | "took_back"
    | "bank_set"
    | "left_discards"
    | "left_choice";
  seat: number;
  /**
   * The seat's name at that time.
   */
  name: string;
  /**
   * The seat that brought it about. Null for a timer or a link.
   */
  by: number | null;
  /**
   * For `timer_set` and `bank_set`: the new setting, which is null if it is off.
   */
  seconds: number | null;
  /**
   * How many events had happened.
   */
  after: number;
  /**
   * How many chat lines had been said.
   */
  said: number;
}
/**
 * The command is stored. The update that shows it came just before.
 */
export interface Done {
  type: "done";
  id: string;
}
export interface Refused {
  type: "refused";
  id: string | null;
  reason: Reason1;
}
export interface Advice {
  type: "advice";
  id: string;
  prompt: string;
  best: string;
  /**
   * The best few, of which the first is `best`.
   */
  moves: HintedMove[];
  /**
   * In a solved game: the final score to expect after each legal action, with perfect play.
   */
  values: {
    [k: string]: number;
  };
}
export interface Heir {
  type: "heir";
  id: string;
  token: string;
}
export interface Pong {
  type: "pong";
}
