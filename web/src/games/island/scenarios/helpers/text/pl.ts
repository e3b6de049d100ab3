import type { Translation } from "../../../../../shared/text/keys";
import { genitive } from "../../../../../shared/text/pl/cases";
import type { text as english, roster as englishRoster } from "./en";

const OWN_TURN = "Po twoim rzucie";

/** Each effect: who has it, when it works, and what it does. */
const EFFECTS: [names: Record<string, string>, when: string, text: string][] = [
  [
    { asla: "Asla", nassir: "Nassir" },
    OWN_TURN,
    "Zażądaj jednego surowca od jednego lub dwóch przeciwników. Każdy, kto go ma, oddaje ci jedną kartę i dostaje w zamian kartę wybraną przez ciebie.",
  ],
  [
    { yngvi: "Yngvi", william: "William" },
    OWN_TURN,
    "Zbuduj drogę, zastępując drewno albo glinę dowolnym innym surowcem.",
  ],
  [
    { hilda: "Hilda", marianne: "Marianne" },
    "Przy każdym rzucie oprócz 7",
    "Jeśli rzut nic ci nie da, możesz wziąć z banku dowolny surowiec.",
  ],
  [
    { hogni: "Högni", louis: "Louis" },
    OWN_TURN,
    "Zdejmij swoją drogę z wolnym końcem i połóż ją za darmo w innym miejscu.",
  ],
  [
    { thorolf: "Thorolf", sean: "Sean" },
    "Zawsze, gdy ktoś wyrzuci 7",
    "Niczego nie odrzucasz. Jeśli i tak mieścisz się w limicie kart, weź z banku dowolny surowiec.",
  ],
  [
    { diara: "Diara", candamir: "Candamir" },
    OWN_TURN,
    "Kup kartę rozwoju: obejrzyj trzy i zatrzymaj jedną. Jeden surowiec z jej kosztu możesz zastąpić dowolnym innym.",
  ],
  [
    { ryan: "Ryan", hilde: "Hilde" },
    OWN_TURN,
    "Obejrzyj karty przeciwnika, który ma więcej punktów od ciebie, i zabierz mu jeden surowiec.",
  ],
  [
    { gregor: "Gregor", vincent: "Vincent" },
    OWN_TURN,
    "Odrzuć zagranego rycerza, aby zbudować osadę za 1 drewno i 1 glinę albo miasto za 2 rudy i 1 zboże.",
  ],
  [
    { stina: "Stina" },
    OWN_TURN,
    "Wymieniaj w banku jeden surowiec po kursie 2:1, dowolnie wiele razy z rzędu.",
  ],
  [{ jean: "Jean" }, OWN_TURN, "Do końca tury wymieniaj w banku jeden surowiec po kursie 2:1."],
  [
    { digur: "Digur", lin: "Lin" },
    "Przed twoim rzutem lub po nim",
    "Odeślij złodzieja na pustynię i weź jeden surowiec z pola, które opuszcza.",
  ],
  [
    { kaja: "Kaja" },
    OWN_TURN,
    "Weź z banku jeden surowiec z pola złodzieja albo dowolny, jeśli złodziej stoi na pustyni.",
  ],
  [{ carla: "Carla" }, OWN_TURN, "Włóż niezagraną kartę rozwoju pod talię i dobierz nową."],
];

const roster = Object.fromEntries(
  EFFECTS.flatMap(([names, when, text]) =>
    Object.entries(names).flatMap(([key, name]) => [
      [`helper.${key}`, name],
      [`helper.${key}.when`, when],
      [`helper.${key}.text`, text],
      [`choice.${key}`, `Użyj: ${name}`],
    ]),
  ),
) as typeof englishRoster;

export const text = {
  ...roster,
  "option.helpers": "Pomocnicy",
  "option.helpers.help": "Każdy ma pomocnika, którego zdolności może użyć raz lub dwa razy.",
  "option.helpers.cards": "Karty",
  "option.helpers.cards.help": "Wydanie klasyczne: dziesięć kart, a wszystkie wolne są do wyboru.",
  "option.helpers.tiles": "Kafelki",
  "option.helpers.tiles.help":
    "Wydanie z 2022 roku: dwanaście kafelków, a do wyboru tyle, ilu jest graczy.",
  "option.helpers.all-tiles": "Wszystkie",
  "option.helpers.all-tiles.help": "Wydanie z 2022 roku, ale do wyboru są wszystkie wolne kafelki.",

  "helper.heading": "Pomocnik",
  "helper.all": "Wszyscy pomocnicy",
  "helper.display": "Do wyboru",
  "helper.to_come": "Każdy gracz dostaje pomocnika wraz z drugą osadą.",
  "helper.state": "{side}, {ready, select, true {w gotowości} other {odpoczywa}}",
  "helper.afterwards":
    "Na wierzchu jest {side}: po tym użyciu {used, select, true {musisz wymienić pomocnika} other {zatrzymaj pomocnika na jeszcze jedno albo go wymień}}.",
  "side.a": "strona A",
  "side.b": "strona B",
  "side.a.letter": "A",
  "side.b.letter": "B",
  "side.sun": "strona słońca",
  "side.moon": "strona księżyca",

  "ask.name_demand.mine": "Wskaż surowiec, którego żądasz",
  "ask.name_demand": "{names} wybiera, czego zażądać",
  "ask.demand.mine": `Wybierz, od kogo żądasz ${genitive("good")}`,
  "ask.demand.title": `Od kogo żądasz ${genitive("good")}?`,
  "ask.demand": `{names} żąda ${genitive("good")}`,
  "ask.give_back.mine": "{other} czeka na kartę: daj jedną w zamian",
  "ask.give_back": "{names} daje w zamian kartę, czeka na nią {other}",
  "ask.pay.mine": "Wybierz, czym płacisz",
  "ask.pay": "{names} wybiera, czym zapłacić",
  "ask.paid_road.mine": "Połóż drogę",
  "ask.paid_road": "{names} kładzie drogę",
  "ask.compensation.mine": "{helper} może pomóc. Korzystasz?",
  "ask.compensation.title": "Ten rzut nic ci nie daje",
  "ask.compensation.text": "{helper} może ci przynieść z banku dowolny surowiec.",
  "ask.compensation": "{names} może użyć pomocnika: {helper}",
  "ask.lift_road.mine": "Wybierz drogę do przeniesienia",
  "ask.lift_road": "{names} wybiera drogę do przeniesienia",
  "ask.move_road.mine": "Połóż drogę w nowym miejscu",
  "ask.move_road": "{names} przenosi drogę",
  "ask.spared_discard.mine": "Siódemka! Wkracza {helper}",
  "ask.spared_discard.title": "Twoje karty są bezpieczne",
  "ask.spared_discard.text": "{helper} cię chroni, więc niczego nie odrzucasz.",
  "ask.spared_discard": "{names} nic nie odrzuca, bo pomaga {helper}",
  "ask.seven_bonus.mine": "Siódemka! Wkracza {helper}",
  "ask.seven_bonus.title": "Karta dla ciebie",
  "ask.seven_bonus.text": "Nie musisz nic odrzucać, więc {helper} przynosi ci dowolny surowiec.",
  "ask.seven_bonus": "{names} dostaje kartę, którą przynosi {helper}",
  "ask.keep_card.mine": "Zatrzymaj jedną z tych kart",
  "ask.keep_card": "{names} wybiera kartę rozwoju",
  "ask.pick_leader.mine": "Wybierz, komu zajrzeć w karty",
  "ask.pick_leader": "{names} wybiera, komu zajrzeć w karty",
  "ask.build_for_knight.mine": "Wybierz, gdzie budujesz za rycerza",
  "ask.build_for_knight": "{names} buduje w zamian za rycerza",
  "ask.pick_desert.mine": "Wybierz pustynię dla złodzieja",
  "ask.pick_desert": "{names} wybiera pustynię",
  "ask.swap_card.mine": "Włóż kartę pod talię",
  "ask.swap_card": "{names} wymienia kartę rozwoju",
  "ask.flip_or_exchange.mine": "Zatrzymaj pomocnika lub weź innego",
  "ask.flip_or_exchange": "{names} może zmienić pomocnika",
  "ask.exchange_helper.mine": "Wybierz kolejnego pomocnika",
  "ask.exchange_helper": "{names} wybiera nowego pomocnika",

  "choice.give_back": "Daj",
  "choice.keep_card": "Zatrzymaj",
  "choice.swap_card": "Wymień",
  "choice.lift_road": "Przenieś drogę",
  "choice.build_for_knight": "Zbuduj",
  "choice.exchange_helper": "Weź",
  "choice.flip": "{own} zostaje na jeszcze raz",
  "choice.done.demand": "Od nikogo więcej",
  "choice.done.compensation": "Nie tym razem",

  "event.helper_displayed": "{helper} jest teraz do wyboru",
  "event.helper_taken": "{seat} dostaje pomocnika: {helper}",
  "event.helper_used": "{seat} używa pomocnika: {helper}",
  "event.helper_flipped": "{seat} zatrzymuje pomocnika na jeszcze jedno użycie: {helper}",
  "event.helper_exchanged": "{seat} zmienia pomocnika: odchodzi {returned}, przychodzi {helper}",
  "event.demanded": "{taker} żąda, a {giver} oddaje {cards}",
  "event.gave_back": "{giver} się odwdzięcza: {taker} dostaje {cards}",
  "event.had_none": "{other} nie ma tego, czego żąda {seat}: {good}",
  "event.card_seen": "{seat} ogląda kartę rozwoju",
  "event.card_seen.card": "{seat} ogląda kartę {card}",
  "event.card_returned": "{seat} wkłada kartę pod talię",
  "event.card_returned.card": "{seat} wkłada pod talię kartę {card}",
  "event.knight_given_up": "{seat} odrzuca rycerza",

  "rules.helpers.start":
    "Pomocnika dostajesz wraz z drugą osadą i zawsze masz dokładnie jednego. Dotknij go, aby poznać jego zdolność i jej użyć. Dotknij innego gracza, aby zobaczyć jego pomocnika.",
  "rules.helpers.use":
    "W turze możesz użyć jednego pomocnika, ale nigdy w fazie budowy poza kolejnością. Po pierwszym użyciu zatrzymaj go na drugie albo wymień na jednego z dostępnych. Po drugim musisz go wymienić.",
  "rules.helpers.cards":
    "Strona A oznacza jeszcze dwa użycia, a strona B jedno. Wzięta lub zatrzymana karta działa od następnej tury, także cudzej.",
  "rules.helpers.tiles":
    "Strona słońca oznacza jeszcze dwa użycia, a strona księżyca jedno. Zatrzymany kafelek działa od następnej tury. Nowy odpoczywa aż do twojej następnej tury.",

  "helper.bar": "Pomocnicy i przysługi",

  "advice.use": "Niech pomoże ci {thing}",
  "advice.flip": "Zatrzymaj pomocnika na jeszcze jedno użycie",
  "advice.exchange.for": "Zmień pomocnika: niech dołączy {thing}",
  "advice.name.name_demand": "Wskaż surowiec, którego żądasz: {thing}",
  "advice.ask": "Niech na żądanie odpowie {name}",
  "advice.pay": "Zapłać: oddaj {cards}",
  "advice.lift": "Podnieś swoją drogę ({place}). Następna podpowiedź wskaże, dokąd ją przenieść",
  "advice.move.move_road": "Połóż drogę: {place}",
  "advice.keep": "Zatrzymaj kartę {thing}",
  "advice.swap": "Odłóż pod talię kartę {thing}",
  "advice.visit": "Obejrzyj karty, które ma {name}",
  "advice.banish": "Odeślij złodzieja na zaznaczoną pustynię",
  "advice.done.demand": "Nie żądaj od nikogo więcej",
  "advice.done.compensation": "Zachowaj pomocnika na inny rzut",

  "reason.no_loose_road": "Nie masz drogi z wolnym końcem, którą dałoby się gdzieś przenieść.",
  "reason.not_loose": "Przenieść możesz tylko własną drogę z wolnym końcem.",
  "reason.no_knight": "Nie masz zagranego rycerza do odrzucenia.",
  "reason.nothing_to_build":
    "Nawet po tych cenach brakuje ci miejsca lub kart na osadę i na miasto.",
  "reason.no_leader": "Żaden przeciwnik z kartami nie ma więcej punktów od ciebie.",
  "reason.no_pair": "Nie masz dwóch kart tego samego surowca na wymianę.",
  "reason.wrong_player": "Nie możesz wybrać tego gracza.",
  "reason.not_your_helper": "To nie twój pomocnik.",
  "reason.no_development_card": "Nie masz niezagranej karty rozwoju.",
  "reason.not_seen": "To nie jest jedna z dobranych kart.",
  "reason.one_helper": "W turze można użyć tylko jednego pomocnika.",
  "reason.asleep": "Świeżo wzięty kafelek działa od twojej następnej tury.",
  "reason.must_exchange": "Po drugim użyciu pomocnika trzeba wymienić.",
  "reason.not_on_display": "Tego pomocnika nie ma teraz do wyboru.",
  "reason.on_a_roll": "Ten pomocnik działa przy rzucie. Gra zapyta cię, gdy będzie mógł pomóc.",
  "reason.in_the_desert": "Złodziej nie stoi na polu, które daje surowce.",
  "reason.not_a_desert": "Złodziej musi trafić na pustynię.",

  "why.helper": "Masz więcej pożytku z pomocnika.",
} satisfies Translation<typeof english>;
