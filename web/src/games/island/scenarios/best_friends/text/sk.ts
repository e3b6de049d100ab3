import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "option.best_friends": "Najlepší priatelia",
  "option.best_friends.help": "Za dobré skutky sa vám službami odvďačí päť cechov.",
  "option.best_friends.classic": "Klasické",
  "option.best_friends.classic.help":
    "Ľubovoľný počet služieb za ťah. Na víťazstvo treba o bod viac.",
  "option.best_friends.big-box": "Big Box",
  "option.best_friends.big-box.help": "Jedna služba za ťah. Na víťazstvo treba o bod viac.",

  "token.wagon": "voz",
  "token.ship": "loď",
  "token.shovel": "lopata",
  "token.book": "kniha",
  "token.compass": "kružidlo",
  "token.held":
    "{count, plural, one {# žetón} few {# žetóny} other {# žetónov}} ({token}), {ready, select, true {možno uplatniť} other {až v ďalšom ťahu}}",
  "token.mine": "Vaše žetóny",
  "token.none": "Žiadne. Získate ich za dar, neškodného zlodeja alebo cestu k susedovi.",
  "token.supply": "V zásobe: {count}",
  "token.exchange": "Vymeniť",
  "token.exchange.title": "Alebo výmena",
  "token.exchange.text": "Potiahnite si žetón a jeden vráťte.",
  "counter.tokens": "Žetóny priazne",
  "pile.tokens": "Zvyšné žetóny priazne",
  "source.markers": "Cechové známky",
  "earns.token": "Prinesie žetóny priazne",

  "guild.title": "Cechy",
  "guild.redeem": "Uplatniť",
  "guild.price": "Stojí {count, plural, one {# žetón} few {# žetóny} other {# žetónov}} ({token})",
  "guild.redeemed": "Uplatnené: {count}",
  "guild.traders": "Obchodníci",
  "guild.traders.text": "Až dve výmeny s bankom v pomere 1:1.",
  "guild.merchants": "Kupci",
  "guild.merchants.text": "Vezmite si ľubovoľnú surovinu.",
  "guild.road_builders": "Cestári",
  "guild.road_builders.text": "Postavte zadarmo cestu.",
  "guild.scholars": "Učenci",
  "guild.scholars.text": "Potiahnite si akčnú kartu.",
  "guild.master_builders": "Stavitelia",
  "guild.master_builders.text": "Vezmite si známku za 1 bod.",

  "ask.answer_gift.mine": "Prijmite alebo odmietnite dar",
  "ask.answer_gift.title": "{giver} vám ponúka dar: {good}",
  "ask.answer_gift.text":
    "Nič vás to nestojí. {tokens, plural, =0 {Žetóny priazne sa minuli, takže {giver} žiadny nezíska.} other {Ak ho prijmete, {giver} si potiahne žetón priazne.}}",
  "ask.answer_gift": "{giver} ponúka dar, {names} ho zvažuje",
  "ask.rob_or_spare.mine": "Ukradnite kartu alebo všetkých ušetrite",
  "ask.rob_or_spare": "{names} zvažuje, či bude kradnúť",
  "ask.favour.mine": "Žetónov je málo: kto ťahá najprv?",
  "ask.favour": "{names} vyberá, kto ťahá najprv",
  "ask.return_token.mine": "Vráťte jeden žetón",
  "ask.return_token": "{names} si vymieňa žetón",

  "choice.gift": "Dar",
  "choice.gift.title": "Ponúknite dar",
  "choice.gift.text":
    "{tokens, plural, =0 {Žetóny priazne sa už minuli.} other {Ak ho súper prijme, potiahnete si žetón priazne.}}",
  "choice.accept_gift": "Prijať",
  "choice.decline_gift": "Odmietnuť",
  "choice.wish": "Alebo odmietnite a požiadajte o inú surovinu:",
  "choice.spare": "Nekradnúť{tokens, plural, =0 {} other { a potiahnuť si žetón}}",

  "event.token_drawn":
    "{seat} si ťahá žetón {deed, select, robber {za neškodného zlodeja} gift {za dar} road {za prepojenie} other {na výmenu}}",
  "event.token_drawn.count":
    "{seat} si ťahá {count, plural, one {# žetón} few {# žetóny} other {# žetónov}} za prepojenie",
  "event.token_drawn.token":
    "{seat} si ťahá žetón {token} {deed, select, robber {za neškodného zlodeja} gift {za dar} road {za prepojenie} other {na výmenu}}",
  "event.token_returned": "{seat} vracia žetón",
  "event.token_returned.token": "{seat} vracia žetón {token}",
  "event.gift_offered": "{seat} ponúka {give} ako dar, rozhoduje {other}",
  "event.gift_declined": "{seat} odmieta dar, ktorý ponúka {other}",
  "event.gift_declined.wish": "{seat} chce radšej {wish}, rozhoduje {other}",
  "event.gave": "{giver} daruje {cards}, {taker} prijíma",
  "event.networks_joined": "{seat} a {other} majú prepojené cesty",
  "event.redeemed": "{seat} využíva službu cechu: {guild}",

  "guild.bar": "Pomocníci a služby",

  "advice.gift": "Ponúknuť dar: nech {name} dostane {cards}",
  "advice.accept.gift": "Prijať dar",
  "advice.decline.gift": "Odmietnuť dar",
  "advice.wish": "Požiadať o inú surovinu ({thing})",
  "advice.spare": "Všetkých ušetriť a nič nekradnúť",
  "advice.favour": "Nech si najprv ťahá žetón {name}",
  "advice.exchange.token": "Vymeniť žetón: jeden si potiahnuť a jeden vrátiť",
  "advice.return": "Vrátiť žetón: {thing}",
  "advice.redeem": "Požiadať o službu cech {guild}",

  "reason.not_another": "Požiadajte o surovinu, ktorá vám v tomto ťahu ešte nebola ponúknutá.",
  "reason.one_gift": "V tomto ťahu ste už dar dali.",
  "reason.ahead": "Obdarovať môžete len súpera, ktorý nemá viac bodov ako vy.",
  "reason.already_refused": "Tento dar už bol v tomto ťahu odmietnutý.",
  "reason.no_cards": "Nemáte žiadne karty surovín.",
  "reason.no_tokens": "Na to nemáte potrebné žetóny.",
  "reason.too_new": "Žetón nemožno uplatniť v ťahu, v ktorom ste ho získali.",
  "reason.one_favour": "Toto vydanie dovoľuje jednu službu za ťah.",
  "reason.not_both": "V jednom ťahu žetóny buď uplatňujete, alebo jeden vymieňate.",
  "reason.one_exchange": "V tomto ťahu ste už žetón vymenili.",
  "reason.supply_empty": "Žetóny sa už minuli.",
  "reason.nothing_to_swap": "Nemáte kartu, ktorú by vám bank mohol vymeniť.",
  "reason.one_wagon": "Obchodníci vám pomôžu len raz za ťah.",

  "why.favours": "Priblížite sa k láskavosti niektorého cechu.",
} satisfies Translation<typeof english>;
