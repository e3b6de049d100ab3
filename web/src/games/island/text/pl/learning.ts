import type { Translation } from "../../../../shared/text/keys";
import { accusative, genitive } from "../../../../shared/text/pl/cases";
import type { text as english } from "../en/learning";

const AT_HARBOUR = "{by, select, road {Mając tu drogę} other {Mając budynek w tym porcie}}";

export const text = {
  "advice.offer": "Zaoferuj {give} za {get}",
  "advice.counter": "Złóż kontrofertę: daj {give} za {get}",
  "advice.bank": "Wymień w banku {give} na {get}",
  "advice.accept": "Przyjmij ofertę, którą składa {name}",
  "advice.decline": "Odrzuć ofertę, którą składa {name}",
  "advice.confirm": "Potwierdź wymianę, na którą zgadza się {name}",
  "advice.withdraw": "Wycofaj swoją ofertę",
  "advice.terms": "{move}: oddaj {give} za {get}",
  "advice.roll": "Rzuć kośćmi",
  "advice.end": "Zakończ turę",
  "advice.end.special_build": "Spasuj i nic więcej nie buduj",
  "advice.done.bank_run": "Zakończ te wymiany",
  "advice.road": "Zbuduj drogę: {place}",
  "advice.settlement": "Zbuduj osadę: {place}",
  "advice.city": "Zbuduj miasto: {place}",
  "advice.buy": "Kup kartę rozwoju",
  "advice.play": "Zagraj kartę {thing}",
  "advice.discard": "Odrzuć {cards}",
  "advice.robber": "Przestaw złodzieja na pole: {place}",
  "advice.rob": "Ukradnij kartę: niech straci ją {name}",
  "advice.take": "Weź z banku {cards}",
  "advice.take.take_from_hand": "Zabierz {cards} z kart, które pokazuje {name}",
  "advice.give": "Oddaj kartę: niech {name} dostanie {cards}",
  "advice.name": "Zażądaj od wszystkich: {thing}",
  "advice.open_sea": "otwarte morze",

  "guide.start": "Pierwszy raz? Zagraj z samouczkiem",
  "guide.title": "Samouczek",
  "guide.show": "Pokaż dobry ruch",
  "guide.stop": "Wyłącz samouczek",
  "guide.found_settlement.1":
    "Witaj! Gramy do {target} pkt. Postaw osadę na skrzyżowaniu: zbiera surowce z pól wokół. Im więcej kropek pod liczbą, tym częściej wypada.",
  "guide.found_settlement.2":
    "Druga osada od razu daje po karcie z każdego sąsiedniego pola. Szukaj surowców, których brakuje pierwszej.",
  "guide.found_road":
    "Skieruj drogę ku wolnemu skrzyżowaniu, które chcesz zająć jako następne. Między osadami muszą zmieścić się co najmniej dwie drogi.",
  "guide.founding":
    "Każdy stawia osadę i drogę, a potem kolejne w odwrotnej kolejności. W tym czasie dotknij czegoś na planszy, aby sprawdzić, jak działa.",
  "guide.roll":
    "Turę zaczynasz od rzutu. Każde pole z wyrzuconą liczbą daje surowce wszystkim, którzy mają budynki na jego rogach.",
  "guide.buy.road":
    "Stać cię na drogę. Drogi prowadzą do nowych miejsc na osady, a najdłuższa linia z co najmniej pięciu daje 2 punkty.",
  "guide.buy.settlement":
    "Stać cię na osadę! Daje punkt i surowce z kolejnych pól. Naciśnij „Osada” i wybierz miejsce.",
  "guide.buy.city":
    "Stać cię na miasto. Zastępuje ono osadę, jest warte 2 punkty i daje dwa razy więcej surowców.",
  "guide.buy.development_card":
    "Stać cię na kartę rozwoju: rycerza, który przegania złodzieja, jednorazową pomoc albo ukryty punkt. Możesz też oszczędzać na miasto.",
  "guide.trade":
    "Brakuje ci karty? Naciśnij „Handel”, aby poprosić o nią innych albo dać za nią bankowi 4 jednakowe. Jeśli nie, zakończ turę.",
  "guide.trading":
    "Wybierz, co dajesz i co dostajesz. Inni mogą się zgodzić, odmówić albo złożyć kontrofertę. Bank zgadza się zawsze, ale po swoim kursie.",
  "guide.offered": "Inni rozważają twoją ofertę. Jeśli ktoś się zgodzi, potwierdź wymianę.",
  "guide.end": "Teraz nic więcej nie kupisz, więc zakończ turę. Koszty znajdziesz w „Jak grać”.",
  "guide.play_card":
    "Masz kartę, którą możesz zagrać. Dotknij jej, aby ją przeczytać, i naciśnij „Zagraj”. Wolno zagrać jedną na turę.",
  "guide.answer_offer":
    "Ktoś proponuje ci wymianę. Zgódź się, jeśli przybliża cię do budowy. Możesz też śmiało odmówić.",
  "guide.discard":
    "Gdy wypadnie 7, każdy, kto ma więcej niż 7 kart, traci połowę. Zatrzymaj te najpotrzebniejsze.",
  "guide.move_robber":
    "Siódemka nic nie daje, a ty przestawiasz złodzieja. Zablokuje on pole, więc wybierz dobrą liczbę rywali. Kradniesz też kartę.",
  "guide.move_robber.spared":
    "Po siódemce przestawiasz złodzieja, który blokuje pole. Tu oszczędza on osoby z 2 punktami, więc wybierz dowolne podświetlone pole.",
  "guide.knight":
    "Twój Rycerz przestawia złodzieja. Zablokuje on pole, więc wybierz dobrą liczbę rywali. Kradniesz też kartę.",
  "guide.knight.spared":
    "Twój Rycerz przestawia złodzieja, który blokuje pole. Tu oszczędza on osoby z 2 punktami, więc wybierz dowolne podświetlone pole.",
  "guide.free_road":
    "Twoja karta daje dwie darmowe drogi. Poprowadź je do skrzyżowania, na którym chcesz postawić osadę.",
  "guide.take":
    "Twoja karta daje dwa dowolne surowce z banku. Weź to, czego brakuje ci na osadę lub miasto.",
  "guide.name_good":
    "Wszyscy oddadzą ci cały zapas jednego surowca. Wskaż ten, którego ostatnio dużo dostawali.",
  "guide.pick_victim": "Ma tam budynki kilku rywali. Zwykle warto okraść tego, kto prowadzi.",
  "guide.waiting.0":
    "Staraj się nie mieć więcej niż 7 kart. Inaczej stracisz połowę, gdy ktoś wyrzuci 7.",
  "guide.waiting.1":
    "Surowce dostajesz także po rzutach innych. Patrz na swoje karty i planuj: osada kosztuje drewno, glinę, wełnę i zboże.",
  "guide.waiting.2":
    "Widzisz, kto ma ile punktów i kart. Dotknij imienia, aby zobaczyć, skąd biorą się punkty.",
  "guide.farewell":
    "To już wszystko: buduj, aż zdobędziesz {target} pkt. Podpowiedzi i zasady zostają pod ręką, więc możesz zamknąć samouczek.",

  "board.row": "Rząd {row}: {lands}",
  "board.unowned": "Niczyje",
  "explain.owned": "{name} · {text}",
  "explain.land": `To pole ({land}) daje ${accusative("good")}: osadzie jedną kartę, a miastu dwie.`,
  "explain.odds":
    "Liczba {number} wypada średnio {ways, plural, one {raz} few {# razy} other {# razy}} na 36 rzutów.",
  "explain.unnumbered": "To pole ({land}) nie ma liczby, więc nic nie daje.",
  "explain.robbed": "Dopóki stoi tu złodziej, pole nic nie daje.",
  "explain.desert": "Pustynia nic nie daje.",
  "explain.gold":
    "Złotonośna rzeka daje wybrane przez ciebie surowce: osadzie jeden, a miastu dwa.",
  "explain.harbour": `${AT_HARBOUR}, wymieniasz w banku ${accusative("good")} po kursie {rate}:1.`,
  "explain.harbour.any": `${AT_HARBOUR}, wymieniasz w banku wszystko po kursie {rate}:1.`,
  "explain.road": "Droga. Prowadzi do nowych miejsc na osady i liczy się do Najdłuższej drogi.",
  "explain.road.no_route": "Droga. Prowadzi do nowych miejsc na osady.",
  "explain.settlement":
    "Osada. Jest warta 1 punkt i daje po karcie z każdego pola, którego dotyka.",
  "explain.city":
    "Miasto. Jest warte 2 punkty i daje po dwie karty z każdego pola, którego dotyka.",
  "explain.robber": "Złodziej. To pole nic nie daje, dopóki nie przegoni go siódemka lub rycerz.",
  "explain.good": `Karty ${genitive("good")}. {uses, select, none {} other {Zastosowanie: {uses}.}}`,
  "explain.bank": "W banku: {cards}.",
} satisfies Translation<typeof english>;
