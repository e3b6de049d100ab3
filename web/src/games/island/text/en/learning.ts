/** Hints, the guided first game, and what things say when they are tapped. */
export const text = {
  "advice.offer": "Offer {give} for {get}",
  "advice.counter": "Counter with {give} for {get}",
  "advice.bank": "Give the bank {give} for {get}",
  "advice.accept": "Accept the offer from {name}",
  "advice.decline": "Decline the offer from {name}",
  "advice.confirm": "Make the trade with {name}",
  "advice.withdraw": "Withdraw your offer",
  "advice.terms": "{move}: give {give} for {get}",
  "advice.roll": "Roll the dice",
  "advice.end": "End your turn",
  "advice.end.special_build": "Pass, and build nothing more",
  "advice.done.bank_run": "Make no more of these trades",
  "advice.road": "Build a road by {place}",
  "advice.settlement": "Build a settlement at {place}",
  "advice.city": "Build a city at {place}",
  "advice.buy": "Buy a development card",
  "advice.play": "Play {thing}",
  "advice.discard": "Discard {cards}",
  "advice.robber": "Move the robber to {place}",
  "advice.rob": "Steal a card from {name}",
  "advice.take": "Take {cards} from the bank",
  "advice.take.take_from_hand": "Take {cards} from {name}",
  "advice.give": "Give {name} {cards}",
  "advice.name": "Demand {thing} from everyone",
  "advice.open_sea": "the open sea",

  "guide.start": "New here? Play a guided game",
  "guide.title": "Guide",
  "guide.show": "Show me a good move",
  "guide.stop": "Stop the guide",
  "guide.found_settlement.1":
    "Welcome! {target} points win. Put a settlement on a corner: it earns from the hexes around it. More dots under a number mean more rolls.",
  "guide.found_settlement.2":
    "Your second settlement pays at once: a card for each hex around it. Look for resources that your first one lacks.",
  "guide.found_road":
    "Point a road towards a free corner that you would like next. Settlements must be at least two roads apart.",
  "guide.founding":
    "Everyone places a settlement and a road, then another in reverse order. Meanwhile, tap anything on the board to learn what it does.",
  "guide.roll":
    "Your turn starts with the dice. Every hex with that number pays everyone who has built on its corners.",
  "guide.buy.road":
    "You can afford a road. Roads lead to new corners for settlements, and the longest line of five or more is worth 2 points.",
  "guide.buy.settlement":
    "You can afford a settlement! It is worth a point, and earns from more hexes. Choose Settlement, then a place.",
  "guide.buy.city":
    "You can afford a city. It replaces a settlement, is worth 2 points and earns twice as much.",
  "guide.buy.development_card":
    "You can afford a development card: a knight that moves the robber, a one-off help, or a hidden point. Or save for a city.",
  "guide.trade":
    "Missing a card? Choose Trade to ask the others, or to give the bank 4 of a kind for it. Otherwise end your turn.",
  "guide.trading":
    "Pick what you give and what you get. The others may accept, decline or counter. The bank always says yes, at its own rate.",
  "guide.offered": "The others are weighing your offer. If someone accepts, confirm the trade.",
  "guide.end":
    "You can buy nothing more now, so end your turn. “How to play” lists what each thing costs.",
  "guide.play_card":
    "You hold a card that you can play. Tap it in your hand to read it, then choose Play. You may play one a turn.",
  "guide.answer_offer":
    "You are offered a trade. Take it if it brings you nearer to building something. It is fine to decline.",
  "guide.discard":
    "On a 7, anyone with more than 7 cards loses half. Keep those that you need most.",
  "guide.move_robber":
    "A 7 pays nobody, and you move the robber. His hex stops paying, so pick a good number of a rival’s. You also steal a card.",
  "guide.move_robber.spared":
    "A 7 pays nobody, and you move the robber, whose hex stops paying. Here he spares anyone with only 2 points, so pick any lit hex.",
  "guide.knight":
    "Your Knight moves the robber. His hex stops paying, so pick a good number of a rival’s. You also steal a card.",
  "guide.knight.spared":
    "Your Knight moves the robber, whose hex stops paying. Here he spares anyone with only 2 points, so pick any lit hex.",
  "guide.free_road":
    "Your card lays two roads for free. Lead them to a corner where you would like to settle.",
  "guide.take":
    "Your card brings any two resources from the bank. Take what you lack for a settlement or a city.",
  "guide.name_good":
    "Everyone must hand you all they have of one resource. Name one that the dice have paid a lot of lately.",
  "guide.pick_victim": "Several rivals have built there. The leader is usually the one to rob.",
  "guide.waiting.0":
    "Try to hold no more than 7 cards. If anyone rolls a 7, a larger hand loses half.",
  "guide.waiting.1":
    "You earn on the others’ rolls too. Watch your hand, and plan: a settlement takes lumber, brick, wool and grain.",
  "guide.waiting.2":
    "You can see everyone’s points and how many cards they hold. Tap a player to see where the points come from.",
  "guide.farewell":
    "That is all there is to it: build up to {target} points. Hints and the rules stay at hand, so you can close this guide.",

  "board.row": "Row {row}: {lands}",
  "board.unowned": "Nobody’s",
  "explain.owned": "{name} · {text}",
  "explain.land": "This hex ({land}) pays {good}: one card to a settlement, two to a city.",
  "explain.odds": "The number {number} comes up in {ways} of 36 rolls.",
  "explain.unnumbered": "This hex ({land}) has no number, so it pays nothing.",
  "explain.robbed": "While the robber is here, it pays nothing.",
  "explain.desert": "The desert pays nothing.",
  "explain.gold": "Gold pays resources of your choice: one to a settlement, two to a city.",
  "explain.harbour":
    "{by, select, road {With the road here} other {With a building at this harbour}}, you trade {good} with the bank at {rate}:1.",
  "explain.harbour.any":
    "{by, select, road {With the road here} other {With a building at this harbour}}, you trade anything with the bank at {rate}:1.",
  "explain.road": "A road. It leads to new places to settle, and counts for the longest route.",
  "explain.road.no_route": "A road. It leads to new places to settle.",
  "explain.settlement":
    "A settlement. It is worth 1 point, and earns a card from each hex it touches.",
  "explain.city": "A city. It is worth 2 points, and earns two cards from each hex it touches.",
  "explain.robber": "The robber. This hex pays nothing until a 7 or a knight moves him.",
  "explain.good": "Cards of {good}. {uses, select, none {} other {Needed for: {uses}.}}",
  "explain.bank": "The bank has {cards} left.",
};
