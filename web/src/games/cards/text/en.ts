export const text = {
  "card_game.name.road": "Road",
  "card_game.name.knight": "Knight",
  "card_game.name.settlement": "Settlement",
  "card_game.name.city": "City",
  "card_game.name.church": "Church",
  "card_game.name.citadel": "Citadel",
  "card_game.name.library": "Library",
  "card_game.name.merchant_guild": "Merchant Guild",
  "card_game.name.town_hall": "Town Hall",
  "card_game.name.university": "University",
  "card_game.piece.road": "a road",
  "card_game.piece.knight": "a knight",
  "card_game.piece.settlement": "a settlement",
  "card_game.piece.city": "a city",
  "card_game.piece.church": "a Church",
  "card_game.piece.citadel": "a Citadel",
  "card_game.piece.library": "the Library",
  "card_game.piece.merchant_guild": "a Merchant Guild",
  "card_game.piece.town_hall": "the Town Hall",
  "card_game.piece.university": "the University",

  "card_game.short.back": "Side B: one point.",
  "card_game.short.road": "A: exchange\nB: point",
  "card_game.short.knight": "A: draw +1\nB: point",
  "card_game.short.settlement": "Can grow into a city.",
  "card_game.short.city": "Starts an event.",
  "card_game.short.church": "Your first knight is safe.",
  "card_game.short.citadel": "Your first three roads are safe.",
  "card_game.short.library": "See a hand, pick a card.",
  "card_game.short.merchant_guild": "Take a card from a leader.",
  "card_game.short.town_hall": "Worth four points.",
  "card_game.short.university": "One build is a card cheaper.",
  "card_game.long.road":
    "Your roads alternate: side A up, then side B. Each A side lets you exchange one card a turn. Each B side is worth 1 point.",
  "card_game.long.knight":
    "Your knights alternate: side A up, then side B. Each A side draws you one more card a turn. Each B side is worth 1 point.",
  "card_game.long.settlement":
    "Worth 1 point, and can become a city. With three or more players, building one lets you flip the destiny card.",
  "card_game.long.city":
    "Turns one of your settlements over, for 2 points instead of 1. Its back shows an event: a Brigand Attack cuts every hand to {limit} cards, and a Market Day renews the market.",
  "card_game.long.church":
    "Covers one of your cities, for 3 points instead of 2. Nobody can take your first knight.",
  "card_game.long.citadel":
    "Covers one of your cities, for 3 points instead of 2. Nobody can take your first three roads.",
  "card_game.long.library":
    "Covers one of your cities, for 3 points instead of 2. Once a turn, when you exchange with an opponent, you see their hand and pick the card. Tap the opponent to use it.",
  "card_game.long.merchant_guild":
    "Covers one of your cities, for 3 points instead of 2. Once a turn, take a card unseen from an opponent with at least your points, and give nothing back. Tap the opponent to use it.",
  "card_game.long.town_hall":
    "Covers one of your cities, for 4 points instead of 2. It has no ability.",
  "card_game.long.university":
    "Covers one of your cities, for 3 points instead of 2. Once a turn, one thing that you build costs a card less. You choose which as you pay.",
  "card_game.events_left":
    "Not yet seen: {brigand_attack, plural, one {# Brigand Attack} other {# Brigand Attacks}} and {market_day, plural, one {# Market Day} other {# Market Days}}.",
  "card_game.protected": "This card is protected: nobody can take it.",
  "card_game.takes_from": "The pool is empty, so this card would come from {name}.",

  "card_game.deck": "Deck",
  "card_game.deck.label": "Deck: {count, plural, one {# card} other {# cards}}",
  "card_game.discards": "Discards",
  "card_game.discards.label": "Discards: {count, plural, one {# card} other {# cards}}",
  "card_game.discards.help": "When the deck runs out, these are shuffled into a new one.",
  "card_game.market": "Market",
  "card_game.destiny": "Destiny",
  "card_game.destiny.label": "Destiny: {clockwise, select, true {clockwise} other {anticlockwise}}",
  "card_game.destiny.help":
    "When no road or knight is left in the pool, you take one from the nearest player in this direction who has one unprotected. The order of turns never changes.",
  "card_game.supply": "Cards to build",
  "card_game.pool.label": "{name}, for {cost}",
  "card_game.pool.left": "{count} left",
  "card_game.pool.from": "from {name}",
  "card_game.pool.open": "You can build it",
  "card_game.pool.build": "Build",
  "card_game.pool.dear": "3 for 1",

  "card_game.laid":
    "{name}{side, select, none {} other {, side {side}}}{safe, select, true {, protected} other {}}",
  "card_game.standing":
    "{points, plural, one {# point} other {# points}}, {hand_size, plural, one {# card} other {# cards}} in hand. Exchanges {exchanges} and draws {draws} a turn.",
  "card_game.exchanges": "Exchanges a turn",
  "card_game.draws": "Cards drawn a turn",
  "card_game.player.trade": "Trade",
  "card_game.hand.new": "new",
  "card_game.hand.pulled": "pulled",
  "card_game.hand.picked": "Picked: {good} ×{count}",
  "card_game.hand.empty": "You hold no cards.",
  "card_game.browsed": "{name}’s hand",

  "card_game.steps": "The order of a turn",
  "card_game.step.trade": "{count, plural, =0 {Trade} other {Trade · # left}}",
  "card_game.step.build": "Build",
  "card_game.step.draw": "Draw {count}",
  "card_game.ask.trade": "{name} is trading",
  "card_game.ask.trade.mine":
    "{market, select, true {Trade with the market, the deck or a rival, or build} other {Tap the deck to trade, or build}}",
  "card_game.ask.build": "{name} is building",
  "card_game.ask.build.mine": "Tap a lit card to build it, or draw",
  "card_game.ask.levy.mine": "Your Guild can still take a card: tap a rival",
  "card_game.ask.end.mine": "Nothing to build: draw your cards",
  "card_game.ask.ending": "You can still build {piece}. End your turn?",
  "card_game.ask.ending.levy": "Your Guild can still take a card. End your turn?",
  "card_game.ask.discard": "{name} is trading with the deck",
  "card_game.ask.discard.mine": "Pick {count, plural, one {a card} other {# cards}} to discard",
  "card_game.ask.brigands": "{name} is discarding to the brigands",
  "card_game.ask.brigands.mine":
    "Brigands! Pick {count, plural, one {a card} other {# cards}} to lose, keeping {limit}",
  "card_game.ask.take_from_market": "{name} is at the market",
  "card_game.ask.take_from_market.mine":
    "Pick {count, plural, one {a card} other {# cards}} from the market",
  "card_game.ask.give_to_market": "{name} is at the market",
  "card_game.ask.give_to_market.mine":
    "Pick {count, plural, one {a card} other {# cards}} to leave in the market",
  "card_game.ask.give_back": "{name} is choosing what to give {other}",
  "card_game.ask.give_back.mine":
    "You pulled {cards} from {other}. Pick {count, plural, one {any card} other {any # cards}} to give back",
  "card_game.ask.give_back.more":
    "Pick {count, plural, one {a card} other {# cards}} to give back to {other}",
  "card_game.ask.browse": "{name} is looking through {other}’s hand",
  "card_game.ask.browse.mine": "Pick the card that you want from {other}",
  "card_game.ask.destiny": "{name} may flip the destiny card",
  "card_game.ask.destiny.mine":
    "Destiny runs {clockwise, select, true {clockwise} other {anticlockwise}}. Flip it?",
  "card_game.draft.deck":
    "Pick {room, plural, one {a card} other {up to # cards}} of yours for the deck",
  "card_game.draft.give": "For {take}, pick {count, plural, one {a card} other {# cards}} of yours",
  "card_game.draft.take": "For {give}, pick {count} more from the market",
  "card_game.draft.partner":
    "For {give}, tap {market, select, true {a market card or the deck} other {the deck}}",
  "card_game.draft.ready": "Give {give} and get {take}",
  "card_game.confirm.swap": "Swap",
  "card_game.confirm.discard": "Discard {picked}/{count}",
  "card_game.confirm.brigands": "Discard {picked}/{count}",
  "card_game.confirm.take_from_market": "Take {picked}/{count}",
  "card_game.confirm.give_to_market": "Give {picked}/{count}",
  "card_game.confirm.give_back": "Give back {picked}/{count}",
  "card_game.confirm.browse": "Take it",
  "card_game.button.end": "Draw {count}, end turn",
  "card_game.end.anyway": "End it anyway",
  "card_game.end.not": "Keep playing",
  "card_game.button.flip": "Flip it",
  "card_game.button.done": "Leave it",
  "card_game.unfinished": "Pick the cards first.",
  "card_game.not_now": "Finish what you are doing first.",
  "card_game.not_my_turn": "You can trade in your own turn.",

  "card_game.deal.swap_player": "Pull {count, plural, one {# card} other {# cards}}",
  "card_game.deal.swap_player.help":
    "You draw unseen, then give back as many of your choice. It cannot be undone.",
  "card_game.deal.browse": "Library: see the hand",
  "card_game.deal.browse.help": "Pick a card and give one back. It uses one exchange.",
  "card_game.deal.levy": "Guild: take a card",
  "card_game.deal.levy.help": "You draw unseen and give nothing back. It uses no exchange.",

  "card_game.pay.ways": "Ways to pay",
  "card_game.pay.plain": "The usual price",
  "card_game.pay.stand_in": "3 for 1: {extra} replace {saved}",
  "card_game.pay.discount": "University: saves {saved}",
  "card_game.pay.both": "University and 3 for 1: {extra} replace {saved}",
  "card_game.pay.more": "{count, plural, one {Another way} other {# other ways}} to pay",
  "card_game.pay.spare": "Try to keep",
  "card_game.pay.held": "You hold {cards}",
  "card_game.pay.left": "You keep {cards}",
  "card_game.pay.nothing_left": "This takes your whole hand.",
  "card_game.pay.ends_trade":
    "Building ends your trading. You still have {count, plural, one {# exchange} other {# exchanges}}.",
  "card_game.pay.choose": "Choose how to pay",
  "card_game.pay.build": "Build {name}",

  "card_game.event.dealt": "The hands and the market were dealt",
  "card_game.event.turn_began": "Turn {turn} · {seat}",
  "card_game.event.drew": "{taker} drew {cards}",
  "card_game.event.discarded": "{giver} discarded {cards}",
  "card_game.event.took_from_market": "{taker} took {cards} from the market",
  "card_game.event.took_from_market.returned": "{taker} took {cards} from the market for {back}",
  "card_game.event.gave_to_market": "{giver} left {cards} in the market",
  "card_game.event.pulled": "{taker} pulled {cards} from {giver}",
  "card_game.event.pulled.returned": "{taker} pulled {cards} from {giver} and gave back {back}",
  "card_game.event.gave_back": "{giver} gave {cards} back to {taker}",
  "card_game.event.levied": "{taker}’s Guild took {cards} from {giver}",
  "card_game.event.hand_seen": "{seat}’s Library showed {other}’s hand",
  "card_game.event.paid": "{giver} paid {cards}",
  "card_game.event.built": "{seat} built {piece} for {cards}",
  "card_game.event.built.other": "{seat} took {piece} from {other} for {cards}",
  "card_game.event.city_event":
    "{event, select, market_day {Market Day! The market is renewed} other {Brigand Attack!}}",
  "card_game.event.stocked": "The market now has {cards}",
  "card_game.event.destiny_flipped":
    "Destiny now runs {clockwise, select, true {clockwise} other {anticlockwise}}",
  "card_game.event.destiny_flipped.seat":
    "{seat} turned destiny {clockwise, select, true {clockwise} other {anticlockwise}}",
  "card_game.event.reshuffled": "The discards became a new deck of {size}",
  "card_game.event.standstill_near":
    "Nobody is getting further. Unless someone betters their best score within {rounds} rounds, the most points win",
  "card_game.event.standstill":
    "Nobody has bettered their best score for {rounds} rounds, so the most points win",
  "card_game.event.won": "{seat} won with {points} points",
  "card_game.news.city_event":
    "{event, select, market_day {Market Day! {seat}’s new city renews the market.} other {Brigand Attack! {seat}’s new city draws them in: every hand is cut to {limit} cards.}}",
  "card_game.news.destiny_flipped":
    "The brigands flipped destiny: it now runs {clockwise, select, true {clockwise} other {anticlockwise}}.",
  "card_game.news.destiny_flipped.seat":
    "{seat} flipped destiny: it now runs {clockwise, select, true {clockwise} other {anticlockwise}}.",
  "card_game.news.built": "{seat} took {piece} from you!",
  "card_game.news.pulled": "{taker} pulled {cards} from your hand.",
  "card_game.news.pulled.returned": "{taker} pulled {cards} from your hand and gave you {back}",
  "card_game.news.levied": "{taker}’s Guild took {cards} from your hand.",
  "card_game.news.hand_seen": "{seat}’s Library showed them your hand.",

  "card_game.help.goal":
    "Reach {target} points in your own turn. A turn is trade, build, draw, in that order. Tap any building card to read it.",
  "card_game.help.trade.title": "Trade",
  "card_game.help.trade":
    "Each road on its A side lets you exchange one card. Tap a market card and one of yours, or the deck and one of yours. Or tap an opponent, pull a card unseen and give any card back. With no road you have one exchange, with the deck only.",
  "card_game.help.taking.title": "Roads and knights change hands",
  "card_game.help.taking":
    "They lie A, B, A, B, and each B side is a point. Once a pool is empty, you take the card from {destiny, select, true {the nearest opponent in the direction of the destiny card} other {your opponent}}. A shield marks a card that cannot be taken.",

  "reason.trade_over": "Trading ends when you build.",
  "reason.no_exchanges": "You have too few exchanges left this turn.",
  "reason.deck_only": "Without a road you may exchange only with the deck.",
  "reason.too_few_cards": "There are too few cards for that exchange.",
  "reason.once_a_turn": "You have already done that this turn.",
  "reason.no_expansion": "You do not have that expansion.",
  "reason.not_an_opponent": "Pick an opponent.",
  "reason.not_ahead": "It must be someone with a card, and at least your points.",
  "reason.no_discount": "That is a card short, and you have no discount.",
  "reason.no_such_card": "There is no such card to pick.",
  "reason.none_left": "None of those cards is left.",
  "reason.none_to_take": "None is left, and no opponent has one to lose.",
  "reason.needs_settlement": "You have no settlement to turn into a city.",
  "reason.needs_city": "You have no city without an expansion.",
  "reason.one_of_each": "You already have that expansion.",

  "hint.cards.swap.deck": "Swap {count, plural, one {a card} other {# cards}} with the deck",
  "hint.cards.swap.market": "Swap {count, plural, one {a card} other {# cards}} with the market",
  "hint.cards.swap.player": "Pull {count, plural, one {a card} other {# cards}} from {name}",
  "hint.cards.browse": "Use your Library on {name}",
  "hint.cards.levy": "Use your Merchant Guild on {name}",
  "hint.cards.take": "Take {good}",
  "hint.cards.give": "Give {good}",
  "hint.cards.discard": "Discard {good}",
  "hint.cards.build": "{card}, paid with {cards}",
};

declare global {
  interface EnglishText {
    cards: typeof text;
  }
}
