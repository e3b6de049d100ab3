import type { Translation } from "../../../../../shared/text/keys";
import { accusative, genitive } from "../../../../../shared/text/pl/cases";
import type { text as english } from "./en";

const TOKENS = `{count, plural, one {# żeton} few {# żetony} other {# żetonów}} ${genitive("token")}`;
const DEED =
  "{deed, select, robber {za nieszkodliwego złodzieja} gift {za podarunek} road {za połączenie sieci} other {na wymianę}}";

export const text = {
  "option.best_friends": "Najlepsi przyjaciele",
  "option.best_friends.help": "Dobre uczynki zapewniają przysługi pięciu gildii.",
  "option.best_friends.classic": "Klasycznie",
  "option.best_friends.classic.help":
    "Dowolnie wiele przysług w turze. Do wygranej trzeba o punkt więcej.",
  "option.best_friends.big-box": "Big Box",
  "option.best_friends.big-box.help": "Jedna przysługa w turze. Do wygranej trzeba o punkt więcej.",

  "token.wagon": "wóz",
  "token.ship": "okręt",
  "token.shovel": "łopata",
  "token.book": "księga",
  "token.compass": "cyrkiel",
  "token.held": `${TOKENS}, do użycia {ready, select, true {od razu} other {w następnej turze}}`,
  "token.mine": "Twoje żetony",
  "token.none": "Brak. Zdobędziesz je za podarunek, nieszkodliwego złodzieja lub drogę do sąsiada.",
  "token.supply": "W puli: {count}",
  "token.exchange": "Wymień",
  "token.exchange.title": "Albo wymiana",
  "token.exchange.text": "Wylosuj żeton, a jeden odłóż.",
  "counter.tokens": "Żetony przysług",
  "pile.tokens": "Żetony przysług w puli",
  "source.markers": "Znaczniki gildii",
  "earns.token": "Daje żetony przysług",

  "guild.title": "Gildie",
  "guild.redeem": "Skorzystaj",
  "guild.price": `Kosztuje ${TOKENS}`,
  "guild.redeemed": "Zwrócono: {count}",
  "guild.traders": "Handlarze",
  "guild.traders.text": "Do dwóch wymian 1:1 z bankiem.",
  "guild.merchants": "Kupcy",
  "guild.merchants.text": "Weź dowolny surowiec.",
  "guild.road_builders": "Budowniczowie dróg",
  "guild.road_builders.text": "Zbuduj drogę za darmo.",
  "guild.scholars": "Uczeni",
  "guild.scholars.text": "Dobierz kartę rozwoju.",
  "guild.master_builders": "Majstrowie",
  "guild.master_builders.text": "Weź znacznik wart 1 punkt.",

  "ask.answer_gift.mine": "Przyjmij lub odrzuć podarunek",
  "ask.answer_gift.title": `{giver} chce ci podarować ${accusative("good")}`,
  "ask.answer_gift.text":
    "Nic cię to nie kosztuje. {tokens, plural, =0 {Pula jest pusta, więc {giver} nie dostanie żetonu przysługi.} other {Jeśli się zgodzisz, {giver} wylosuje żeton przysługi.}}",
  "ask.answer_gift": "{giver} proponuje podarunek, {names} go rozważa",
  "ask.rob_or_spare.mine": "Ukradnij kartę albo oszczędź wszystkich",
  "ask.rob_or_spare": "{names} decyduje, czy kraść",
  "ask.favour.mine": "Za mało żetonów: kto losuje najpierw?",
  "ask.favour": "{names} wybiera, kto losuje najpierw",
  "ask.return_token.mine": "Odłóż jeden żeton",
  "ask.return_token": "{names} wymienia żeton",

  "choice.gift": "Podaruj",
  "choice.gift.title": "Zaproponuj podarunek",
  "choice.gift.text":
    "{tokens, plural, =0 {W puli nie ma już żetonów przysług.} other {Jeśli zostanie przyjęty, wylosujesz żeton przysługi.}}",
  "choice.accept_gift": "Przyjmij",
  "choice.decline_gift": "Odmów",
  "choice.wish": "Albo odmów i poproś o inny surowiec:",
  "choice.spare": "Nie kradnij{tokens, plural, =0 {} other { i wylosuj żeton}}",

  "event.token_drawn": `{seat} losuje żeton ${DEED}`,
  "event.token_drawn.count":
    "{seat} losuje {count, plural, one {# żeton} few {# żetony} other {# żetonów}} za połączenie sieci",
  "event.token_drawn.token": `{seat} losuje żeton ${DEED}: {token}`,
  "event.token_returned": "{seat} odkłada żeton",
  "event.token_returned.token": "{seat} odkłada żeton: {token}",
  "event.gift_offered": "{seat} chce podarować {give}, decyduje {other}",
  "event.gift_declined": "{seat} nie przyjmuje podarunku, który daje {other}",
  "event.gift_declined.wish": "{seat} woli dostać {wish}, decyduje {other}",
  "event.gave": "{giver} daje w podarunku {cards}, {taker} przyjmuje",
  "event.networks_joined": "{seat} i {other} łączą swoje sieci",
  "event.redeemed": "{seat} korzysta z przysługi gildii: {guild}",

  "guild.bar": "Pomocnicy i przysługi",

  "advice.gift": "Zaproponuj podarunek: niech {name} dostanie {cards}",
  "advice.accept.gift": "Przyjmij podarunek",
  "advice.decline.gift": "Nie przyjmuj podarunku",
  "advice.wish": "Poproś o inny surowiec ({thing})",
  "advice.spare": "Oszczędź wszystkich i nic nie kradnij",
  "advice.favour": "Niech najpierw losuje {name}",
  "advice.exchange.token": "Wymień żeton: wylosuj jeden i jeden odłóż",
  "advice.return": "Odłóż żeton: {thing}",
  "advice.redeem": "Poproś gildię o przysługę ({guild})",

  "reason.not_another": "Poproś o surowiec, którego w tej turze jeszcze ci nie zaproponowano.",
  "reason.one_gift": "W turze można dać tylko jeden podarunek.",
  "reason.ahead": "Obdarować możesz przeciwnika, który nie ma więcej punktów od ciebie.",
  "reason.already_refused": "Ten podarunek został już w tej turze odrzucony.",
  "reason.no_cards": "Nie masz kart surowców.",
  "reason.no_tokens": "Nie masz potrzebnych żetonów.",
  "reason.too_new": "Świeżo zdobyty żeton musi poczekać do następnej tury.",
  "reason.one_favour": "To wydanie pozwala na jedną przysługę w turze.",
  "reason.not_both": "W jednej turze albo zwracasz żetony gildiom, albo jeden wymieniasz.",
  "reason.one_exchange": "W turze można wymienić tylko jeden żeton.",
  "reason.supply_empty": "W puli nie ma już żetonów.",
  "reason.nothing_to_swap": "Nie masz karty, którą bank mógłby wymienić.",
  "reason.one_wagon": "Handlarze pomagają ci raz na turę.",

  "why.favours": "Zbliżasz się do przysługi od gildii.",
} satisfies Translation<typeof english>;
