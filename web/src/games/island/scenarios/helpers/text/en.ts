const OWN_TURN = "After your roll";

/** Each effect: who has it, when it works, and what it does. */
const EFFECTS = [
  [
    { asla: "Asla", nassir: "Nassir" },
    OWN_TURN,
    "Demand one resource from up to two opponents. Each who has it hands you one, and gets a card of your choice back.",
  ],
  [
    { yngvi: "Yngvi", william: "William" },
    OWN_TURN,
    "Build a road, paying any other resource in place of the lumber or the brick.",
  ],
  [
    { hilda: "Hilda", marianne: "Marianne" },
    "On anyone’s roll but a 7",
    "If the roll pays you nothing, you may take any one resource from the bank.",
  ],
  [
    { hogni: "Högni", louis: "Louis" },
    OWN_TURN,
    "Pick up one of your roads that has a loose end, and lay it somewhere else for free.",
  ],
  [
    { thorolf: "Thorolf", sean: "Sean" },
    "On anyone’s 7, always",
    "You discard nothing. If your hand was safe anyway, take any one resource from the bank.",
  ],
  [
    { diara: "Diara", candamir: "Candamir" },
    OWN_TURN,
    "Buy a development card: see three and keep one. You may replace one resource of its price with any other.",
  ],
  [
    { ryan: "Ryan", hilde: "Hilde" },
    OWN_TURN,
    "Look at the hand of an opponent with more points than you, and take one resource.",
  ],
  [
    { gregor: "Gregor", vincent: "Vincent" },
    OWN_TURN,
    "Give up a played knight to build a settlement for 1 lumber and 1 brick, or a city for 2 ore and 1 grain.",
  ],
  [
    { stina: "Stina" },
    OWN_TURN,
    "Trade one resource with the bank at 2:1, as many times in a row as you like.",
  ],
  [{ jean: "Jean" }, OWN_TURN, "Trade one resource with the bank at 2:1 until your turn ends."],
  [
    { digur: "Digur", lin: "Lin" },
    "Before or after your roll",
    "Send the robber to the desert, and take one resource of the hex he leaves.",
  ],
  [
    { kaja: "Kaja" },
    OWN_TURN,
    "Take one resource of the robber’s hex from the bank, or any one if he is in the desert.",
  ],
  [
    { carla: "Carla" },
    OWN_TURN,
    "Put an unplayed development card under the deck, and draw a new one.",
  ],
] as const;

type KeyOfEach<T> = T extends unknown ? keyof T : never;
type Name = KeyOfEach<(typeof EFFECTS)[number][0]>;
type RosterKey = `helper.${Name}${"" | ".when" | ".text"}` | `choice.${Name}`;

export const roster = Object.fromEntries(
  EFFECTS.flatMap(([names, when, text]) =>
    Object.entries(names).flatMap(([key, name]) => [
      [`helper.${key}`, name],
      [`helper.${key}.when`, when],
      [`helper.${key}.text`, text],
      [`choice.${key}`, `Use ${name}`],
    ]),
  ),
) as Record<RosterKey, string>;

export const text = {
  ...roster,
  "option.helpers": "Helpers",
  "option.helpers.help": "Everyone has a helper with a power to use once or twice.",
  "option.helpers.cards": "Cards",
  "option.helpers.cards.help":
    "The classic edition: ten cards, with all the spare ones on display.",
  "option.helpers.tiles": "Tiles",
  "option.helpers.tiles.help": "The 2022 edition: twelve tiles, with one per player on display.",
  "option.helpers.all-tiles": "All tiles",
  "option.helpers.all-tiles.help": "The 2022 edition, with every spare tile on display.",

  "helper.heading": "Helper",
  "helper.all": "All helpers",
  "helper.display": "On display",
  "helper.to_come": "Each player gets a helper with their second settlement.",
  "helper.state": "{side}, {ready, select, true {ready} other {resting}}",
  "helper.afterwards":
    "On its {side}: after this use, {used, select, true {you must exchange it} other {keep it for one more or exchange it}}.",
  "side.a": "A side",
  "side.b": "B side",
  "side.a.letter": "A",
  "side.b.letter": "B",
  "side.sun": "sun side",
  "side.moon": "moon side",

  "ask.name_demand.mine": "Name the resource to demand",
  "ask.name_demand": "{names} is naming a resource to demand",
  "ask.demand.mine": "Choose whom to ask for {good}",
  "ask.demand.title": "Demand {good} from…",
  "ask.demand": "{names} is demanding {good}",
  "ask.give_back.mine": "Give {other} a card in return",
  "ask.give_back": "{names} is giving {other} a card back",
  "ask.pay.mine": "Choose how to pay",
  "ask.pay": "{names} is choosing how to pay",
  "ask.paid_road.mine": "Place your road",
  "ask.paid_road": "{names} is placing a road",
  "ask.compensation.mine": "Use {helper}, or let the roll pass",
  "ask.compensation.title": "That roll paid you nothing",
  "ask.compensation.text": "{helper} can bring you any one resource from the bank.",
  "ask.compensation": "{names} may use {helper}",
  "ask.lift_road.mine": "Choose the road to move",
  "ask.lift_road": "{names} is choosing a road to move",
  "ask.move_road.mine": "Lay the road in its new place",
  "ask.move_road": "{names} is moving a road",
  "ask.spared_discard.mine": "A 7! {helper} steps in",
  "ask.spared_discard.title": "Your hand is safe",
  "ask.spared_discard.text": "Thanks to {helper}, you discard nothing.",
  "ask.spared_discard": "{helper} saves {names} from discarding",
  "ask.seven_bonus.mine": "A 7! {helper} steps in",
  "ask.seven_bonus.title": "A card for you",
  "ask.seven_bonus.text": "You have nothing to discard, so {helper} brings you any one resource.",
  "ask.seven_bonus": "{helper} brings {names} a card",
  "ask.keep_card.mine": "Keep one of these cards",
  "ask.keep_card": "{names} is choosing a development card",
  "ask.pick_leader.mine": "Choose whose hand to look at",
  "ask.pick_leader": "{names} is choosing a hand to look at",
  "ask.build_for_knight.mine": "Choose where to build for your knight",
  "ask.build_for_knight": "{names} is building for a knight",
  "ask.pick_desert.mine": "Choose a desert for the robber",
  "ask.pick_desert": "{names} is choosing a desert",
  "ask.swap_card.mine": "Put a card under the deck",
  "ask.swap_card": "{names} is swapping a development card",
  "ask.flip_or_exchange.mine": "Keep your helper, or take another",
  "ask.flip_or_exchange": "{names} may change helpers",
  "ask.exchange_helper.mine": "Choose your next helper",
  "ask.exchange_helper": "{names} is choosing a new helper",

  "choice.give_back": "Give",
  "choice.keep_card": "Keep",
  "choice.swap_card": "Swap",
  "choice.lift_road": "Move the road",
  "choice.build_for_knight": "Build",
  "choice.exchange_helper": "Take",
  "choice.flip": "Keep {own} for one more use",
  "choice.done.demand": "Ask nobody else",
  "choice.done.compensation": "Not this time",

  "event.helper_displayed": "{helper} went on display",
  "event.helper_taken": "{seat} was joined by {helper}",
  "event.helper_used": "{seat} used {helper}",
  "event.helper_flipped": "{seat} kept {helper} for one more use",
  "event.helper_exchanged": "{seat} exchanged {returned} for {helper}",
  "event.demanded": "{taker} demanded {cards} from {giver}",
  "event.gave_back": "{giver} gave {cards} back to {taker}",
  "event.had_none": "{other} had no {good} for {seat}",
  "event.card_seen": "{seat} looked at a development card",
  "event.card_seen.card": "{seat} looked at {card}",
  "event.card_returned": "{seat} put a card under the deck",
  "event.card_returned.card": "{seat} put {card} under the deck",
  "event.knight_given_up": "{seat} gave up a knight",

  "helper.bar": "Helpers and favours",

  "advice.use": "Use {thing}",
  "advice.flip": "Keep your helper for one more use",
  "advice.exchange.for": "Exchange your helper for {thing}",
  "advice.name.name_demand": "Name {thing} as the resource to demand",
  "advice.ask": "Make the demand of {name}",
  "advice.pay": "Pay {cards}",
  "advice.lift": "Pick up your road by {place}. The next hint says where it goes",
  "advice.move.move_road": "Lay the road by {place}",
  "advice.keep": "Keep the card {thing}",
  "advice.swap": "Put {thing} under the deck",
  "advice.visit": "Look at the hand of {name}",
  "advice.banish": "Send the robber to the marked desert",
  "advice.done.demand": "Ask nobody else",
  "advice.done.compensation": "Save your helper for another roll",
};

declare global {
  interface EnglishText {
    helpers: typeof text;
  }
}
