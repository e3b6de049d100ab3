import type { Translation } from "../../../../../shared/text/keys";
import type { text as english, roster as englishRoster } from "./en";

const OWN_TURN = "Po vašom hode";

/** A helper's name in the nominative and in the accusative. */
type Name = [subject: string, object: string];

/** Each effect: who has it, when it works, and what it does. */
const EFFECTS: [names: Record<string, Name>, when: string, text: string][] = [
  [
    { asla: ["Asla", "Aslu"], nassir: ["Nassir", "Nassira"] },
    OWN_TURN,
    "Požiadajte najviac dvoch súperov o tú istú surovinu. Kto ju má, jednu vám odovzdá a dostane za ňu kartu podľa vášho výberu.",
  ],
  [
    { yngvi: ["Yngvi", "Yngviho"], william: ["William", "Williama"] },
    OWN_TURN,
    "Postavte cestu a namiesto dreva alebo ílu zaplaťte hocijakou inou surovinou.",
  ],
  [
    { hilda: ["Hilda", "Hildu"], marianne: ["Marianne", "Marianne"] },
    "Pri každom hode okrem sedmičky",
    "Ak vám hod nič nevynesie, môžete si z banku vybrať jednu surovinu.",
  ],
  [
    { hogni: ["Högni", "Högniho"], louis: ["Louis", "Louisa"] },
    OWN_TURN,
    "Preložte zadarmo jednu svoju nezakončenú cestu inam.",
  ],
  [
    { thorolf: ["Thorolf", "Thorolfa"], sean: ["Sean", "Seana"] },
    "Pri každej sedmičke, povinne",
    "Nič neodhadzujete. Ak vám to ani nehrozilo, vyberte si z banku jednu surovinu.",
  ],
  [
    { diara: ["Diara", "Diaru"], candamir: ["Candamir", "Candamira"] },
    OWN_TURN,
    "Kúpte si akčnú kartu: uvidíte tri a jednu si necháte. Jednu surovinu z ceny môžete zameniť za inú.",
  ],
  [
    { ryan: ["Ryan", "Ryana"], hilde: ["Hilde", "Hilde"] },
    OWN_TURN,
    "Nazrite do kariet súperovi, ktorý má viac bodov ako vy, a vezmite mu jednu surovinu.",
  ],
  [
    { gregor: ["Gregor", "Gregora"], vincent: ["Vincent", "Vincenta"] },
    OWN_TURN,
    "Vzdajte sa zahraného rytiera a postavte dedinu za 1 drevo a 1 íl alebo mesto za 2 rudy a 1 obilie.",
  ],
  [
    { stina: ["Stina", "Stinu"] },
    OWN_TURN,
    "Jednu surovinu vymieňajte s bankom v pomere 2:1, koľkokrát za sebou chcete.",
  ],
  [
    { jean: ["Jean", "Jean"] },
    OWN_TURN,
    "Jednu surovinu vymieňajte s bankom v pomere 2:1 až do konca ťahu.",
  ],
  [
    { digur: ["Digur", "Digura"], lin: ["Lin", "Lin"] },
    "Pred vaším hodom alebo po ňom",
    "Zažeňte zlodeja na púšť a vezmite si surovinu krajiny, ktorú opustil.",
  ],
  [
    { kaja: ["Kaja", "Kaju"] },
    OWN_TURN,
    "Bank vám dá surovinu krajiny, kde stojí zlodej. Ak stojí na púšti, surovinu si vyberiete.",
  ],
  [
    { carla: ["Carla", "Carlu"] },
    OWN_TURN,
    "Dajte nezahranú akčnú kartu naspodok balíčka a potiahnite si novú.",
  ],
];

const roster = Object.fromEntries(
  EFFECTS.flatMap(([names, when, text]) =>
    Object.entries(names).flatMap(([key, [subject, object]]) => [
      [`helper.${key}`, subject],
      [`helper.${key}.when`, when],
      [`helper.${key}.text`, text],
      [`choice.${key}`, `Využiť ${object}`],
    ]),
  ),
) as typeof englishRoster;

export const text = {
  ...roster,
  "option.helpers": "Pomocníci",
  "option.helpers.help": "Každý má pomocníka, ktorého výhodu využije raz alebo dvakrát.",
  "option.helpers.cards": "Karty",
  "option.helpers.cards.help": "Klasické vydanie: desať kariet, všetky voľné sú v ponuke.",
  "option.helpers.tiles": "Doštičky",
  "option.helpers.tiles.help":
    "Vydanie z roku 2022: dvanásť doštičiek, v ponuke je jedna na hráča.",
  "option.helpers.all-tiles": "Všetky doštičky",
  "option.helpers.all-tiles.help": "Vydanie z roku 2022 so všetkými voľnými doštičkami v ponuke.",

  "helper.heading": "Pomocník",
  "helper.all": "Všetci pomocníci",
  "helper.display": "V ponuke",
  "helper.to_come": "Každý hráč dostane pomocníka spolu s druhou dedinou.",
  "helper.state": "{side}, {ready, select, true {k dispozícii} other {oddychuje}}",
  "helper.afterwards":
    "Navrchu je {side}: po tomto využití {used, select, true {musíte pomocníka vymeniť} other {si pomocníka ešte raz necháte alebo ho vymeníte}}.",
  "side.a": "strana A",
  "side.b": "strana B",
  "side.a.letter": "A",
  "side.b.letter": "B",
  "side.sun": "slnečná strana",
  "side.moon": "mesačná strana",

  "ask.name_demand.mine": "Určte surovinu, ktorú si vyžiadate",
  "ask.name_demand": "{names} určuje, akú surovinu si vyžiada",
  "ask.demand.mine": "Vyberte, od koho žiadate surovinu {good}",
  "ask.demand.title": "Od koho žiadate surovinu {good}?",
  "ask.demand": "{names} žiada surovinu {good}",
  "ask.give_back.mine": "{other} čaká na kartu: dajte jednu na oplátku",
  "ask.give_back": "{names} dáva kartu na oplátku, čaká na ňu {other}",
  "ask.pay.mine": "Vyberte, čím zaplatíte",
  "ask.pay": "{names} vyberá, čím zaplatí",
  "ask.paid_road.mine": "Umiestnite svoju cestu",
  "ask.paid_road": "{names} umiestňuje cestu",
  "ask.compensation.mine": "Má vám {helper} pri tomto hode pomôcť?",
  "ask.compensation.title": "Tento hod vám nič nevyniesol",
  "ask.compensation.text": "{helper} vám môže priniesť z banku ľubovoľnú surovinu.",
  "ask.compensation": "{names} môže využiť pomocníka: {helper}",
  "ask.lift_road.mine": "Vyberte cestu, ktorú presuniete",
  "ask.lift_road": "{names} vyberá cestu na presun",
  "ask.move_road.mine": "Položte cestu na nové miesto",
  "ask.move_road": "{names} presúva cestu",
  "ask.spared_discard.mine": "Sedmička! Zasahuje {helper}",
  "ask.spared_discard.title": "Vaše karty sú v bezpečí",
  "ask.spared_discard.text": "Chráni vás {helper}, takže nič neodhadzujete.",
  "ask.spared_discard": "{names} nič neodhadzuje, lebo pomáha {helper}",
  "ask.seven_bonus.mine": "Sedmička! Zasahuje {helper}",
  "ask.seven_bonus.title": "Karta pre vás",
  "ask.seven_bonus.text": "Nemusíte nič odhodiť, a tak vám {helper} prináša ľubovoľnú surovinu.",
  "ask.seven_bonus": "{names} dostáva kartu, ktorú prináša {helper}",
  "ask.keep_card.mine": "Jednu z týchto kariet si nechajte",
  "ask.keep_card": "{names} si vyberá akčnú kartu",
  "ask.pick_leader.mine": "Vyberte, komu sa pozriete do kariet",
  "ask.pick_leader": "{names} vyberá, komu sa pozrie do kariet",
  "ask.build_for_knight.mine": "Vyberte, kde budete za rytiera stavať",
  "ask.build_for_knight": "{names} stavia výmenou za rytiera",
  "ask.pick_desert.mine": "Vyberte púšť pre zlodeja",
  "ask.pick_desert": "{names} vyberá púšť",
  "ask.swap_card.mine": "Dajte kartu naspodok balíčka",
  "ask.swap_card": "{names} si vymieňa akčnú kartu",
  "ask.flip_or_exchange.mine": "Nechajte si pomocníka alebo si vezmite iného",
  "ask.flip_or_exchange": "{names} si môže vymeniť pomocníka",
  "ask.exchange_helper.mine": "Vyberte si ďalšieho pomocníka",
  "ask.exchange_helper": "{names} si vyberá nového pomocníka",

  "choice.give_back": "Dať",
  "choice.keep_card": "Nechať si",
  "choice.swap_card": "Vymeniť",
  "choice.lift_road": "Presunúť cestu",
  "choice.build_for_knight": "Postaviť",
  "choice.exchange_helper": "Vziať",
  "choice.flip": "Nech {own} pomôže ešte raz",
  "choice.done.demand": "Už nežiadať",
  "choice.done.compensation": "Teraz nie",

  "event.helper_displayed": "{helper} pribúda do ponuky",
  "event.helper_taken": "{seat} získava pomocníka: {helper}",
  "event.helper_used": "{seat} využíva pomocníka: {helper}",
  "event.helper_flipped": "{seat} si necháva pomocníka na ďalšie využitie: {helper}",
  "event.helper_exchanged": "{seat} mení pomocníka: odchádza {returned}, prichádza {helper}",
  "event.demanded": "{taker} žiada a {giver} odovzdáva {cards}",
  "event.gave_back": "{giver} sa odvďačuje: {taker} dostáva {cards}",
  "event.had_none": "{other} nemá, čo žiada {seat}: {good}",
  "event.card_seen": "{seat} si prezerá akčnú kartu",
  "event.card_seen.card": "{seat} si prezerá kartu {card}",
  "event.card_returned": "{seat} dáva kartu naspodok balíčka",
  "event.card_returned.card": "{seat} dáva kartu {card} naspodok balíčka",
  "event.knight_given_up": "{seat} sa vzdáva rytiera",

  "rules.helpers.start":
    "Pomocníka dostanete s druhou dedinou a odvtedy máte vždy práve jedného. Ťuknutím na svojho si ho prečítate alebo využijete, ťuknutím na hráča zobrazíte toho jeho.",
  "rules.helpers.use":
    "Za ťah smiete využiť jedného pomocníka, v mimoriadnej fáze stavania žiadneho. Po prvom využití si ho necháte na druhé alebo ho vymeníte za iného z ponuky. Po druhom ho vymeniť musíte.",
  "rules.helpers.cards":
    "Na strane A zostávajú dve využitia, na strane B jedno. Karta, ktorú si vezmete alebo necháte, platí od najbližšieho ťahu ktoréhokoľvek hráča.",
  "rules.helpers.tiles":
    "Na slnečnej strane zostávajú dve využitia, na mesačnej jedno. Doštička, ktorú si necháte, platí od najbližšieho ťahu. Nová oddychuje, až kým nebudete znova na ťahu vy.",

  "helper.bar": "Pomocníci a služby",

  "advice.use": "Nech pomôže {thing}",
  "advice.flip": "Nechať si pomocníka na ďalšie využitie",
  "advice.exchange.for": "Vymeniť pomocníka: nech príde {thing}",
  "advice.name.name_demand": "Určiť žiadanú surovinu: {thing}",
  "advice.ask": "Nech na žiadosť odpovie {name}",
  "advice.pay": "Zaplatiť {cards}",
  "advice.lift": "Zdvihnúť svoju cestu ({place}). Kam s ňou, poradí ďalšia rada",
  "advice.move.move_road": "Položiť cestu: {place}",
  "advice.keep": "Nechať si kartu {thing}",
  "advice.swap": "Dať pod balíček kartu {thing}",
  "advice.visit": "Pozrieť sa, čo drží {name}",
  "advice.banish": "Poslať zlodeja na označenú púšť",
  "advice.done.demand": "Od nikoho ďalšieho nežiadať",
  "advice.done.compensation": "Nechať si pomocníka na iný hod",

  "reason.no_loose_road": "Nemáte nezakončenú cestu, ktorú by bolo kam presunúť.",
  "reason.not_loose": "Presunúť môžete len svoju nezakončenú cestu.",
  "reason.no_knight": "Nemáte zahraného rytiera, ktorého by ste sa vzdali.",
  "reason.nothing_to_build": "Ani za tieto ceny nemôžete umiestniť a zaplatiť dedinu či mesto.",
  "reason.no_leader": "Žiadny súper s kartami nemá viac bodov ako vy.",
  "reason.no_pair": "Na výmenu nemáte dve karty rovnakej suroviny.",
  "reason.wrong_player": "Tohto hráča vybrať nemôžete.",
  "reason.not_your_helper": "To nie je váš pomocník.",
  "reason.no_development_card": "Nemáte nezahranú akčnú kartu.",
  "reason.not_seen": "Táto karta nie je medzi tými, ktoré ste potiahli.",
  "reason.one_helper": "V tomto ťahu ste už pomocníka využili.",
  "reason.asleep": "Práve získaná doštička platí až od vášho ďalšieho ťahu.",
  "reason.must_exchange": "Po druhom využití treba pomocníka vymeniť.",
  "reason.not_on_display": "Tento pomocník nie je v ponuke.",
  "reason.on_a_roll": "Tento pomocník zasahuje pri hode. Keď to bude možné, hra sa vás opýta.",
  "reason.in_the_desert": "Zlodej nestojí v krajine, ktorá niečo vynáša.",
  "reason.not_a_desert": "Zlodej musí ísť na púšť.",

  "why.helper": "Budete mať z pomocníka väčší úžitok.",
} satisfies Translation<typeof english>;
