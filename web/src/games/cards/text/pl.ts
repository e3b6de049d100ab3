import type { Translation } from "../../../shared/text/keys";
import { accusative } from "../../../shared/text/pl/cases";
import type { text as english } from "./en";

/** A number of cards, as the object of a verb. */
const CARDS = "{count, plural, one {kartę} few {# karty} other {# kart}}";
const DIRECTION = "{clockwise, select, true {zgodnie z zegarem} other {przeciwnie do zegara}}";

export const text = {
  "card_game.name.road": "Droga",
  "card_game.name.knight": "Rycerz",
  "card_game.name.settlement": "Osada",
  "card_game.name.city": "Miasto",
  "card_game.name.church": "Kościół",
  "card_game.name.citadel": "Twierdza",
  "card_game.name.library": "Biblioteka",
  "card_game.name.merchant_guild": "Gildia kupców",
  "card_game.name.town_hall": "Ratusz",
  "card_game.name.university": "Uniwersytet",
  "card_game.piece.road": "drogę",
  "card_game.piece.knight": "rycerza",
  "card_game.piece.settlement": "osadę",
  "card_game.piece.city": "miasto",
  "card_game.piece.church": "Kościół",
  "card_game.piece.citadel": "Twierdzę",
  "card_game.piece.library": "Bibliotekę",
  "card_game.piece.merchant_guild": "Gildię kupców",
  "card_game.piece.town_hall": "Ratusz",
  "card_game.piece.university": "Uniwersytet",

  "card_game.short.back": "Strona B: jeden punkt.",
  "card_game.short.road": "A: wymiana\nB: punkt",
  "card_game.short.knight": "A: +1 karta\nB: punkt",
  "card_game.short.settlement": "Może stać się miastem.",
  "card_game.short.city": "Wywołuje wydarzenie.",
  "card_game.short.church": "Chroni pierwszego rycerza.",
  "card_game.short.citadel": "Chroni trzy pierwsze drogi.",
  "card_game.short.library": "Obejrzyj karty, weź jedną.",
  "card_game.short.merchant_guild": "Zabierz kartę liderowi.",
  "card_game.short.town_hall": "Daje cztery punkty.",
  "card_game.short.university": "Jedna budowa o kartę tańsza.",
  "card_game.long.road":
    "Twoje drogi leżą na przemian stroną A i B do góry. Każda strona A pozwala wymienić jedną kartę na turę. Każda strona B daje 1 punkt.",
  "card_game.long.knight":
    "Twoi rycerze leżą na przemian stroną A i B do góry. Każda strona A pozwala dobrać o kartę więcej na turę. Każda strona B daje 1 punkt.",
  "card_game.long.settlement":
    "Daje 1 punkt i może stać się miastem. W grze dla co najmniej trzech osób jej budowa pozwala odwrócić kartę losu.",
  "card_game.long.city":
    "Odwraca jedną z twoich osad i daje 2 punkty zamiast 1. Na odwrocie jest wydarzenie: Atak złodzieja zostawia każdemu najwyżej {limit} kart, a Dzień targowy odnawia rynek.",
  "card_game.long.church":
    "Przykrywa jedno z twoich miast i daje 3 punkty zamiast 2. Nikt nie odbierze ci pierwszego rycerza.",
  "card_game.long.citadel":
    "Przykrywa jedno z twoich miast i daje 3 punkty zamiast 2. Nikt nie odbierze ci trzech pierwszych dróg.",
  "card_game.long.library":
    "Przykrywa jedno z twoich miast i daje 3 punkty zamiast 2. Raz na turę przy wymianie z przeciwnikiem oglądasz jego karty i wybierasz jedną. Aby jej użyć, dotknij przeciwnika.",
  "card_game.long.merchant_guild":
    "Przykrywa jedno z twoich miast i daje 3 punkty zamiast 2. Raz na turę losujesz kartę od przeciwnika, który ma co najmniej tyle punktów co ty, i nic nie oddajesz. Aby jej użyć, dotknij przeciwnika.",
  "card_game.long.town_hall":
    "Przykrywa jedno z twoich miast i daje 4 punkty zamiast 2. Nie ma żadnej zdolności.",
  "card_game.long.university":
    "Przykrywa jedno z twoich miast i daje 3 punkty zamiast 2. Raz na turę jedna budowa kosztuje cię o kartę mniej. O którą, wybierasz przy płaceniu.",
  "card_game.events_left":
    "Jeszcze nieodkryte: {brigand_attack, plural, one {# Atak} few {# Ataki} other {# Ataków}} złodzieja i {market_day, plural, one {# Dzień targowy} few {# Dni targowe} other {# Dni targowych}}.",
  "card_game.protected": "Ta karta jest chroniona: nikt nie może jej zabrać.",
  "card_game.takes_from": "Pula jest pusta, więc tę kartę odda ci {name}.",

  "card_game.deck": "Talia",
  "card_game.deck.label": "Talia: {count, plural, one {# karta} few {# karty} other {# kart}}",
  "card_game.discards": "Odrzucone",
  "card_game.discards.label":
    "Odrzucone: {count, plural, one {# karta} few {# karty} other {# kart}}",
  "card_game.discards.help": "Gdy talia się skończy, z tych kart powstanie nowa.",
  "card_game.market": "Rynek",
  "card_game.destiny": "Los",
  "card_game.destiny.label": `Los: ${DIRECTION}`,
  "card_game.destiny.help":
    "Gdy w puli brakuje dróg lub rycerzy, zabierasz kartę najbliższemu w tym kierunku graczowi, który ma niechronioną. Kolejność tur nigdy się nie zmienia.",
  "card_game.supply": "Karty budynków",
  "card_game.pool.label": "{name}, koszt: {cost}",
  "card_game.pool.left": "w puli: {count}",
  "card_game.pool.from": "odda {name}",
  "card_game.pool.open": "Możesz zbudować",
  "card_game.pool.build": "Zbuduj",
  "card_game.pool.dear": "3 za 1",

  "card_game.laid":
    "{name}{side, select, none {} other {, strona {side}}}{safe, select, true {, pod ochroną} other {}}",
  "card_game.standing":
    "{points, plural, one {# punkt} few {# punkty} other {# punktów}}, {hand_size, plural, one {# karta} few {# karty} other {# kart}} na ręce. W turze wymienia {exchanges}, a dobiera {draws}.",
  "card_game.exchanges": "Wymiany na turę",
  "card_game.draws": "Karty dobierane na turę",
  "card_game.player.trade": "Wymiana",
  "card_game.hand.new": "nowa",
  "card_game.hand.pulled": "zabrana",
  "card_game.hand.picked": "Wybrano: {good} ×{count}",
  "card_game.hand.empty": "Nie masz kart.",
  "card_game.browsed": "Co trzyma {name}",

  "card_game.steps": "Przebieg tury",
  "card_game.step.trade": "{count, plural, =0 {Wymiana} other {Wymiana · #}}",
  "card_game.step.build": "Budowa",
  "card_game.step.draw": "Dobierz {count}",
  "card_game.ask.trade": "{name} wymienia karty",
  "card_game.ask.trade.mine":
    "{market, select, true {Wymieniaj z rynkiem, talią lub rywalem albo buduj} other {Dotknij talii, aby wymienić, albo buduj}}",
  "card_game.ask.build": "{name} buduje",
  "card_game.ask.build.mine": "Zbuduj podświetloną kartę albo dobierz",
  "card_game.ask.levy.mine": "Gildia może jeszcze zabrać kartę: dotknij rywala",
  "card_game.ask.end.mine": "Nie ma czego zbudować: dobierz karty",
  "card_game.ask.ending": "Możesz jeszcze zbudować {piece}. Zakończyć turę?",
  "card_game.ask.ending.levy": "Gildia może jeszcze zabrać kartę. Zakończyć turę?",
  "card_game.ask.discard": "{name} wymienia karty z talią",
  "card_game.ask.discard.mine": `Wybierz ${CARDS} do odrzucenia`,
  "card_game.ask.brigands": "{name} oddaje karty złodziejowi",
  "card_game.ask.brigands.mine": `Złodziej! Odrzuć ${CARDS}, zostaw {limit}`,
  "card_game.ask.take_from_market": "{name} jest na rynku",
  "card_game.ask.take_from_market.mine": `Wybierz ${CARDS} z rynku`,
  "card_game.ask.give_to_market": "{name} jest na rynku",
  "card_game.ask.give_to_market.mine": `Wybierz ${CARDS} do odłożenia na rynek`,
  "card_game.ask.give_back": "{name} wybiera, co dostanie {other}",
  "card_game.ask.give_back.mine":
    "{other} daje ci {cards}. Oddaj {count, plural, one {dowolną kartę} few {# dowolne karty} other {# dowolnych kart}}",
  "card_game.ask.give_back.more": `{other} czeka, aż oddasz ${CARDS}`,
  "card_game.ask.browse": "{name} sprawdza, co trzyma {other}",
  "card_game.ask.browse.mine": "{other} pokazuje karty: wybierz jedną",
  "card_game.ask.destiny": "{name} może odwrócić kartę losu",
  "card_game.ask.destiny.mine": `Los biegnie ${DIRECTION}. Odwrócić?`,
  "card_game.draft.deck":
    "Wybierz {room, plural, one {kartę} few {do # kart} other {do # kart}} na wymianę z talią",
  "card_game.draft.give": `Wybierz z ręki ${CARDS} w zamian za {take}`,
  "card_game.draft.take": "Za {give} wybierz z rynku jeszcze {count}",
  "card_game.draft.partner":
    "Aby wymienić {give}, dotknij {market, select, true {karty na rynku lub talii} other {talii}}",
  "card_game.draft.ready": "Dajesz {give}, dostajesz {take}",
  "card_game.confirm.swap": "Wymień",
  "card_game.confirm.discard": "Odrzuć {picked}/{count}",
  "card_game.confirm.brigands": "Odrzuć {picked}/{count}",
  "card_game.confirm.take_from_market": "Weź {picked}/{count}",
  "card_game.confirm.give_to_market": "Odłóż {picked}/{count}",
  "card_game.confirm.give_back": "Oddaj {picked}/{count}",
  "card_game.confirm.browse": "Weź",
  "card_game.button.end": "Dobierz {count} i zakończ",
  "card_game.end.anyway": "Tak, zakończ",
  "card_game.end.not": "Graj dalej",
  "card_game.button.flip": "Odwróć",
  "card_game.button.done": "Zostaw",
  "card_game.unfinished": "Najpierw wybierz karty.",
  "card_game.not_now": "Najpierw dokończ to, co robisz.",
  "card_game.not_my_turn": "Wymieniać możesz w swojej turze.",

  "card_game.deal.swap_player": `Wylosuj ${CARDS}`,
  "card_game.deal.swap_player.help":
    "Losujesz w ciemno, a potem oddajesz tyle samo wybranych kart. Nie da się tego cofnąć.",
  "card_game.deal.browse": "Biblioteka: obejrzyj karty",
  "card_game.deal.browse.help": "Wybierz kartę i oddaj jedną. Zużywa to jedną wymianę.",
  "card_game.deal.levy": "Gildia: zabierz kartę",
  "card_game.deal.levy.help": "Losujesz w ciemno i nic nie oddajesz. Nie zużywa to wymiany.",

  "card_game.pay.ways": "Sposoby zapłaty",
  "card_game.pay.plain": "Zwykły koszt",
  "card_game.pay.stand_in": "3 za 1: dajesz {extra} za {saved}",
  "card_game.pay.discount": "Uniwersytet: oszczędzasz {saved}",
  "card_game.pay.both": "Uniwersytet i 3 za 1: dajesz {extra} za {saved}",
  "card_game.pay.more":
    "{count, plural, one {Inny sposób} few {# inne sposoby} other {# innych sposobów}} zapłaty",
  "card_game.pay.spare": "Oszczędzaj",
  "card_game.pay.held": "Na ręce: {cards}",
  "card_game.pay.left": "Zostanie ci: {cards}",
  "card_game.pay.nothing_left": "Wydasz wszystkie karty.",
  "card_game.pay.ends_trade":
    "Budowa kończy fazę wymiany. Masz jeszcze {count, plural, one {# wymianę} few {# wymiany} other {# wymian}}.",
  "card_game.pay.choose": "Wybierz, czym płacisz",
  "card_game.pay.build": "Zbuduj: {name}",

  "card_game.event.dealt": "Rozdano karty i wyłożono rynek",
  "card_game.event.turn_began": "Tura {turn} · {seat}",
  "card_game.event.drew": "{taker} dobiera {cards}",
  "card_game.event.discarded": "{giver} odrzuca {cards}",
  "card_game.event.took_from_market": "{taker} bierze z rynku {cards}",
  "card_game.event.took_from_market.returned": "{taker} bierze z rynku {cards} za {back}",
  "card_game.event.gave_to_market": "{giver} odkłada na rynek {cards}",
  "card_game.event.pulled": "{taker} losuje, {giver} traci {cards}",
  "card_game.event.pulled.returned": "{taker} losuje, {giver} traci {cards} i dostaje {back}",
  "card_game.event.gave_back": "{giver} oddaje {cards}, bierze {taker}",
  "card_game.event.levied": "{taker} używa Gildii, {giver} traci {cards}",
  "card_game.event.hand_seen": "{seat} dzięki Bibliotece widzi, co trzyma {other}",
  "card_game.event.paid": "{giver} płaci {cards}",
  "card_game.event.built": "{seat} buduje {piece} za {cards}",
  "card_game.event.built.other": "{other} traci, a {seat} przejmuje {piece} za {cards}",
  "card_game.event.city_event":
    "{event, select, market_day {Dzień targowy! Na rynku są nowe karty} other {Atak złodzieja!}}",
  "card_game.event.stocked": "Rynek oferuje teraz {cards}",
  "card_game.event.destiny_flipped": `Los biegnie teraz ${DIRECTION}`,
  "card_game.event.destiny_flipped.seat": `{seat} odwraca przeznaczenie: ${DIRECTION}`,
  "card_game.event.reshuffled":
    "Z odrzuconych powstaje nowa talia: {size, plural, one {# karta} few {# karty} other {# kart}}",
  "card_game.event.standstill_near":
    "Nikt nie robi postępów. Jeśli w ciągu {rounds} rund nikt nie poprawi swojego najlepszego wyniku, wygra najwyższy wynik",
  "card_game.event.standstill":
    "Od {rounds} rund nikt nie poprawił swojego najlepszego wyniku, więc wygrywa najwyższy wynik",
  "card_game.event.won": "{seat} wygrywa z wynikiem {points} pkt",
  "card_game.news.city_event":
    "{event, select, market_day {Dzień targowy! {seat} buduje miasto i rynek się odnawia.} other {Atak złodzieja! {seat} zwabia go nowym miastem: każdemu zostaje najwyżej {limit} kart.}}",
  "card_game.news.destiny_flipped": `Złodziej odwraca przeznaczenie: biegnie teraz ${DIRECTION}.`,
  "card_game.news.destiny_flipped.seat": `{seat} odwraca przeznaczenie: biegnie teraz ${DIRECTION}.`,
  "card_game.news.built": "{seat} odbiera ci {piece}!",
  "card_game.news.pulled": "{taker} wyciąga ci z ręki {cards}.",
  "card_game.news.pulled.returned": "{taker} wyciąga ci z ręki {cards} i oddaje {back}",
  "card_game.news.levied": "{taker} dzięki Gildii zabiera ci {cards}.",
  "card_game.news.hand_seen": "{seat} dzięki Bibliotece ogląda twoje karty.",

  "card_game.help.goal":
    "Zdobądź w swojej turze {target} pkt. Tura to kolejno wymiana, budowa i dobieranie. Dotknij dowolnej karty budynku, aby ją przeczytać.",
  "card_game.help.trade.title": "Wymiana",
  "card_game.help.trade":
    "Każda droga leżąca stroną A pozwala wymienić jedną kartę. Dotknij karty na rynku albo talii, a do tego jednej ze swoich kart. Możesz też dotknąć przeciwnika, wylosować od niego kartę i oddać dowolną. Bez dróg masz jedną wymianę, wyłącznie z talią.",
  "card_game.help.taking.title": "Przejmowanie dróg i rycerzy",
  "card_game.help.taking":
    "Leżą kolejno stronami A, B, A, B, a każda strona B to punkt. Gdy pula się wyczerpie, zabierasz kartę {destiny, select, true {najbliższemu przeciwnikowi w kierunku z karty losu} other {przeciwnikowi}}. Tarcza oznacza kartę, której nie można zabrać.",

  "reason.trade_over": "Budowa kończy fazę wymiany.",
  "reason.no_exchanges": "Zostało ci w tej turze za mało wymian.",
  "reason.deck_only": "Bez drogi możesz wymieniać tylko z talią.",
  "reason.too_few_cards": "Za mało kart na taką wymianę.",
  "reason.once_a_turn": "Można to zrobić tylko raz na turę.",
  "reason.no_expansion": "Nie masz tej rozbudowy.",
  "reason.not_an_opponent": "Wybierz przeciwnika.",
  "reason.not_ahead": "To musi być ktoś, kto ma karty i co najmniej tyle punktów co ty.",
  "reason.no_discount": "Brakuje jednej karty, a nie masz zniżki.",
  "reason.no_such_card": "Nie ma takiej karty do wyboru.",
  "reason.none_left": "Te karty już się skończyły.",
  "reason.none_to_take": "Pula jest pusta, a żadnemu przeciwnikowi nie da się zabrać takiej karty.",
  "reason.needs_settlement": "Nie masz osady, którą można zamienić w miasto.",
  "reason.needs_city": "Nie masz miasta bez rozbudowy.",
  "reason.one_of_each": "Masz już tę rozbudowę.",

  "hint.cards.swap.deck": `Wymień ${CARDS} z talią`,
  "hint.cards.swap.market": `Wymień ${CARDS} z rynkiem`,
  "hint.cards.swap.player": `Wylosuj ${CARDS} z cudzej ręki: {name}`,
  "hint.cards.browse": "Użyj Biblioteki: karty pokaże {name}",
  "hint.cards.levy": "Użyj Gildii kupców: kartę odda {name}",
  "hint.cards.take": `Weź ${accusative("good")}`,
  "hint.cards.give": `Oddaj ${accusative("good")}`,
  "hint.cards.discard": `Odrzuć ${accusative("good")}`,
  "hint.cards.build": "{card} (zapłata: {cards})",
} satisfies Translation<typeof english>;
