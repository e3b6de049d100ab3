export const text = {
  "option.best_friends": "Best Friends",
  "option.best_friends.help": "Kind deeds earn favours from five guilds.",
  "option.best_friends.classic": "Classic",
  "option.best_friends.classic.help": "Any number of favours in a turn. One more point to win.",
  "option.best_friends.big-box": "Big Box",
  "option.best_friends.big-box.help": "One favour in a turn. One more point to win.",

  "token.wagon": "wagon",
  "token.ship": "ship",
  "token.shovel": "shovel",
  "token.book": "book",
  "token.compass": "compass",
  "token.held":
    "{count} {token} {count, plural, one {token} other {tokens}}, {ready, select, true {ready} other {ready next turn}}",
  "token.mine": "Your tokens",
  "token.none": "None. Earn them with a gift, a harmless robber or a road to a neighbour.",
  "token.supply": "{count} in the supply",
  "token.exchange": "Exchange",
  "token.exchange.title": "Or exchange",
  "token.exchange.text": "Draw a token, put one back.",
  "counter.tokens": "Favour tokens",
  "pile.tokens": "Favour tokens left",
  "source.markers": "Guild markers",
  "earns.token": "Earns favour tokens",

  "guild.title": "Guilds",
  "guild.redeem": "Redeem",
  "guild.price": "Costs {count} {token} {count, plural, one {token} other {tokens}}",
  "guild.redeemed": "{count} redeemed",
  "guild.traders": "Traders",
  "guild.traders.text": "Up to two bank trades at 1:1.",
  "guild.merchants": "Merchants",
  "guild.merchants.text": "Take any one resource.",
  "guild.road_builders": "Road builders",
  "guild.road_builders.text": "Build a road for free.",
  "guild.scholars": "Scholars",
  "guild.scholars.text": "Draw a development card.",
  "guild.master_builders": "Master builders",
  "guild.master_builders.text": "Take a marker worth 1 point.",

  "ask.answer_gift.mine": "Accept or refuse the gift",
  "ask.answer_gift.title": "{giver} offers you one {good}",
  "ask.answer_gift.text":
    "It costs you nothing. {tokens, plural, =0 {No favour tokens are left for {giver} to earn.} other {If you accept, {giver} draws a favour token.}}",
  "ask.answer_gift": "{names} is weighing a gift from {giver}",
  "ask.rob_or_spare.mine": "Steal a card, or spare everyone",
  "ask.rob_or_spare": "{names} may steal or spare",
  "ask.favour.mine": "Too few tokens: who draws first?",
  "ask.favour": "{names} is choosing who draws first",
  "ask.return_token.mine": "Put one token back",
  "ask.return_token": "{names} is exchanging a token",

  "choice.gift": "Gift",
  "choice.gift.title": "Offer a gift",
  "choice.gift.text":
    "{tokens, plural, =0 {No favour tokens are left to earn.} other {If it is accepted, you draw a favour token.}}",
  "choice.accept_gift": "Accept",
  "choice.decline_gift": "Refuse",
  "choice.wish": "Or refuse, and ask for another resource:",
  "choice.spare": "Steal nothing{tokens, plural, =0 {} other {, and draw a token}}",

  "event.token_drawn":
    "{seat} drew a token {deed, select, robber {for a harmless robber} gift {for the gift} road {for the link} other {to exchange}}",
  "event.token_drawn.count": "{seat} drew {count} tokens for the link",
  "event.token_drawn.token":
    "{seat} drew a {token} {deed, select, robber {for a harmless robber} gift {for the gift} road {for the link} other {to exchange}}",
  "event.token_returned": "{seat} put a token back",
  "event.token_returned.token": "{seat} put a {token} back",
  "event.gift_offered": "{seat} offered {other} {give} as a gift",
  "event.gift_declined": "{seat} refused the gift from {other}",
  "event.gift_declined.wish": "{seat} asked {other} for {wish} instead",
  "event.gave": "{taker} accepted {cards} from {giver}",
  "event.networks_joined": "{seat} linked up with {other}",
  "event.redeemed": "{seat} had a favour from the {guild}",

  "guild.bar": "Helpers and favours",

  "advice.gift": "Offer {name} {cards} as a gift",
  "advice.accept.gift": "Accept the gift",
  "advice.decline.gift": "Refuse the gift",
  "advice.wish": "Ask for {thing} instead",
  "advice.spare": "Spare everyone, and steal nothing",
  "advice.favour": "Let {name} draw a token first",
  "advice.exchange.token": "Exchange a token: draw one, and put one back",
  "advice.return": "Put a {thing} token back",
  "advice.redeem": "Ask a favour of the {guild}",
};

declare global {
  interface EnglishText {
    best_friends: typeof text;
  }
}
