import { goodAsObject, plural } from "../../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

const TOKENS = plural("count", "# žeton", "# žetony", "# žetonů");
const DEED =
  "{deed, select, robber {za neškodného zloděje} gift {za dar} road {za propojení} other {k výměně}}";

export const text = {
  "option.best_friends": "Nejlepší přátelé",
  "option.best_friends.help": "Dobrými skutky si získáte přízeň pěti cechů.",
  "option.best_friends.classic": "Klasická",
  "option.best_friends.classic.help":
    "Libovolný počet výhod za tah. K vítězství je třeba o bod víc.",
  "option.best_friends.big-box": "Big Box",
  "option.best_friends.big-box.help": "Jedna výhoda za tah. K vítězství je třeba o bod víc.",

  "token.wagon": "povoz",
  "token.ship": "loď",
  "token.shovel": "lopata",
  "token.book": "kniha",
  "token.compass": "kružítko",
  "token.held": `{token}: ${TOKENS}, {ready, select, true {lze využít} other {lze využít příští tah}}`,
  "token.mine": "Vaše žetony",
  "token.none": "Žádné. Získáte je za dar, za neškodného zloděje nebo za silnici k sousedovi.",
  "token.supply": "V zásobě: {count}",
  "token.exchange": "Vyměnit",
  "token.exchange.title": "Nebo výměna",
  "token.exchange.text": "Jeden žeton si vezměte, jeden vraťte.",
  "counter.tokens": "Žetony přízně",
  "pile.tokens": "Zbývající žetony přízně",
  "source.markers": "Žetony Katanu",
  "earns.token": "Přinese žetony přízně",

  "guild.title": "Cechy",
  "guild.redeem": "Využít",
  "guild.price": `Stojí ${TOKENS}: {token}`,
  "guild.redeemed": "Využito: {count}",
  "guild.traders": "Obchodníci",
  "guild.traders.text": "Až dvě výměny s bankem 1:1.",
  "guild.merchants": "Kupci",
  "guild.merchants.text": "Vezměte si libovolnou surovinu.",
  "guild.road_builders": "Stavitelé silnic",
  "guild.road_builders.text": "Postavte zdarma silnici.",
  "guild.scholars": "Učenci",
  "guild.scholars.text": "Vezměte si akční kartu.",
  "guild.master_builders": "Architekti",
  "guild.master_builders.text": "Vezměte si žeton za 1 bod.",

  "ask.answer_gift.mine": "Přijměte dar, nebo ho odmítněte",
  "ask.answer_gift.title": `{giver} vám nabízí darem ${goodAsObject("good")}`,
  "ask.answer_gift.text":
    "Nic vás to nestojí. {tokens, plural, =0 {Žetony přízně došly, takže {giver} nic nezíská.} other {Když přijmete, {giver} získá žeton přízně.}}",
  "ask.answer_gift": "{giver} nabízí dar, {names} ho zvažuje",
  "ask.rob_or_spare.mine": "Ukradněte kartu, nebo všechny ušetřete",
  "ask.rob_or_spare": "{names} zvažuje, zda krást",
  "ask.favour.mine": "Žetonů je málo: kdo bere první?",
  "ask.favour": "{names} určuje, kdo bere první",
  "ask.return_token.mine": "Vraťte jeden žeton",
  "ask.return_token": "{names} si mění žeton",

  "choice.gift": "Dar",
  "choice.gift.title": "Nabídněte dar",
  "choice.gift.text":
    "{tokens, plural, =0 {Žetony přízně už došly.} other {Bude-li přijat, získáte žeton přízně.}}",
  "choice.accept_gift": "Přijmout",
  "choice.decline_gift": "Odmítnout",
  "choice.wish": "Nebo odmítněte a požádejte o jinou surovinu:",
  "choice.spare": "Nekrást{tokens, plural, =0 {} other { a vzít si žeton}}",

  "event.token_drawn": `{seat} si bere žeton ${DEED}`,
  "event.token_drawn.count": `{seat} si bere ${TOKENS} za propojení`,
  "event.token_drawn.token": `{seat} si bere žeton ${DEED}: {token}`,
  "event.token_returned": "{seat} vrací žeton",
  "event.token_returned.token": "{seat} vrací žeton: {token}",
  "event.gift_offered": "{seat} nabízí darem {give}, rozhoduje {other}",
  "event.gift_declined": "{seat} odmítá dar, který nabízí {other}",
  "event.gift_declined.wish": "{seat} chce raději {wish}, rozhoduje {other}",
  "event.gave": "{giver} daruje {cards} a {taker} přijímá",
  "event.networks_joined": "{seat} a {other} mají propojené silnice",
  "event.redeemed": "{seat} využívá přízeň cechu: {guild}",

  "guild.bar": "Pomocníci a přízeň",

  "advice.gift": "Nabídnout dar: ať {name} dostane {cards}",
  "advice.accept.gift": "Přijmout dar",
  "advice.decline.gift": "Odmítnout dar",
  "advice.wish": "Požádat o jinou surovinu ({thing})",
  "advice.spare": "Všechny ušetřit a nic nekrást",
  "advice.favour": "Ať si nejdřív vezme žeton {name}",
  "advice.exchange.token": "Vyměnit žeton: jeden si vzít a jeden vrátit",
  "advice.return": "Vrátit žeton: {thing}",
  "advice.redeem": "Ať vám prokážou přízeň {guild}",

  "reason.not_another": "Požádejte o surovinu, která vám v tomto tahu ještě nebyla nabídnuta.",
  "reason.one_gift": "Darovat lze jen jednou za tah.",
  "reason.ahead": "Obdarovat lze jen soupeře, který nemá víc bodů než vy.",
  "reason.already_refused": "Tento dar už byl v tomto tahu odmítnut.",
  "reason.no_cards": "Nemáte žádné karty surovin.",
  "reason.no_tokens": "Na to nemáte potřebné žetony.",
  "reason.too_new": "Žeton nelze využít v tahu, kdy ho získáte.",
  "reason.one_favour": "Toto vydání dovoluje jen jednu výhodu za tah.",
  "reason.not_both": "V jednom tahu žetony buď využijete, nebo jeden vyměníte.",
  "reason.one_exchange": "Žeton lze vyměnit jen jednou za tah.",
  "reason.supply_empty": "Žetony v zásobě už došly.",
  "reason.nothing_to_swap": "Nemáte kartu, kterou by bank mohl vyměnit.",
  "reason.one_wagon": "Obchodníci vám pomohou jen jednou za tah.",

  "why.favours": "Přiblížíte se k laskavosti některého cechu.",
} satisfies Translation<typeof english>;
