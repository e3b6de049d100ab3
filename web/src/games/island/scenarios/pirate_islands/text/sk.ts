import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.pirate-islands": "Pirátske ostrovy",
  "game.pirate-islands.help":
    "Vyzbrojte rad lodí, postavte sa pirátskej flotile a dobyte späť svoju pevnosť.",
  "option.pirate-islands.knights.refused":
    "Vojnové lode vyžadujú karty rytierov, ktoré toto rozšírenie nemá.",
  "menu.target.fortress":
    "{points, plural, one {# bod} few {# body} other {# bodov}} a vaša pevnosť",

  "piece.fortress": "pevnosť",
  "piece.beachhead": "predmostie",
  "piece.fleet": "pirátska flotila",
  "counter.warships": "Vojnové lode",
  "counter.fortress": "Zostáva vyhrať útokov",
  "earns.line": "Predĺži vašu trasu",

  "choice.attack": "Útok",
  "attack.title":
    "Útok: {warships, plural, one {# vojnová loď} few {# vojnové lode} other {# vojnových lodí}}",
  "attack.ways": "{ways} zo 6",
  "attack.win": "{left, plural, =0 {Pevnosť je vaša} other {Vyhráte, zostane ešte #}}",
  "attack.tie": "Stratíte 1 loď",
  "attack.lose": "Stratíte 2 lode",
  "attack.hopeless": "Na výhru potrebujete aspoň 2 vojnové lode. Každá karta rytiera dá jednu.",
  "attack.confirm": "Zaútočiť a ukončiť ťah",
  "ask.fleet.mine": "Flotila odrazená! Vyberte si kartu",
  "ask.fleet.title": "Vaše lode odrazili flotilu: vyberte si kartu",
  "ask.fleet": "{names} odráža flotilu a vyberá si kartu",
  "advice.attack": "Zaútočiť na svoju pevnosť, a tým ukončiť ťah",

  "event.ship_armed":
    "{seat} vyzbrojuje loď (spolu {warships, plural, one {# vojnová loď} few {# vojnové lode} other {# vojnových lodí}})",
  "event.knights_returned": "Balíček sa minul, a tak zahraní rytieri tvoria nový ({knights})",
  "event.fleet_sailed":
    "Flotila pláva o {steps, plural, one {# pole} few {# polia} other {# polí}}",
  "event.fleet_attacked":
    "Flotila útočí silou {strength}. {seat} ({warships, plural, one {# vojnová loď} few {# vojnové lode} other {# vojnových lodí}}) {due, plural, =0 {{repelled, select, true {ju odráža} other {s ňou remizuje}}} one {stráca kartu} few {stráca # karty: jednu a ďalšiu za každé mesto} other {stráca # kariet: jednu a ďalšiu za každé mesto}}",
  "event.plundered": "{giver} odovzdáva flotile {cards}",
  "event.took.fleet": "{taker} si za odrazenie flotily berie {cards}",
  "event.fleet_left": "Padla posledná pevnosť a flotila odchádza",
  "event.fortress_attacked":
    "{seat} útočí na pevnosť: {warships, plural, one {# vojnová loď} few {# vojnové lode} other {# vojnových lodí}} proti {fortress_die} a {sunk, plural, =0 {vyhráva{strength, plural, =0 {} other { (zostáva #)}}} one {stráca loď} few {stráca # lode} other {stráca # lodí}}",
  "event.fortress_taken": "{seat} dobýja pevnosť späť!",
  "end.fortress": "{name} má dosť bodov aj dobytú pevnosť. Samotné body na výhru nestačia.",

  "key.fortress":
    "Bez dobytia svojej pevnosti nevyhráte. Každý červený kotúč je útok, ktorý treba vyhrať.",
  "key.course": "Vaša trasa lodí pokračuje po bodkách vašej farby.",
  "key.beachhead": "Vaše predmostie: jediné miesto za morom, kde smiete založiť dedinu.",
  "key.warship": "Karta rytiera vytvorí vojnovú loď, ktorá bojuje s flotilou aj s pevnosťou.",
  "key.fleet": "Flotila pláva po každom hode a útočí na stavby tam, kde zastaví.",
  "key.fleet_stop": "Ak toľko padne na nižšej kocke, flotila zastaví tu a s touto silou.",
  "key.truce": "Pri bielej vlajke flotila na nikoho neútočí.",
  "explain.fortress": "Pevnosť.",
  "fortress.state":
    "Zostáva vyhrať útokov: {strength}. Chýba lodí: {missing}. Vojnových lodí: {warships}, šanca útoku je teda {ways} zo 6.",
  "explain.beachhead": "Predmostie. Keď sem dorazí trasa tejto farby, možno tu založiť dedinu.",
  "explain.fleet":
    "Pirátska flotila. Pláva o toľko polí, koľko ukazuje nižšia kocka, a touto silou útočí. Vedľa nej nemožno lode stavať ani presúvať.",

  "card.knight.text.fortresses": "Premeňte prvú obyčajnú loď svojej trasy na vojnovú.",
  "rules.goal.fortresses":
    "Dobyte späť svoju pevnosť a majte vo svojom ťahu {target, plural, one {# bod} few {# body} other {# bodov}}.",
  "rules.fortress": "Vaša pevnosť",
  "rules.fortress.attack":
    "Keď je trasa celá, môžete ťah ukončiť útokom. Hoďte kockou: ak máte viac vojnových lodí, než padlo, vyhrávate, pri zhode strácate poslednú loď, a ak máte menej, posledné dve. Po {strength, plural, one {# výhre} few {# výhrach} other {# výhrach}} sa pevnosť stane vašou dedinou.",
  "rules.fleet": "Pirátska flotila",

  "reason.on_a_course": "Toto miesto je vyhradené pre trasu lodí k pevnosti.",
  "reason.not_next": "Vaša trasa pokračuje len od svojho konca a nikdy sa nevetví.",
  "reason.off_course":
    "Loď buď predlžuje vašu trasu po jej kurze, alebo stojí pri pobreží domovského ostrova.",
  "reason.kept_for_line": "Vaša trasa potrebuje všetky lode, ktoré vám zostávajú.",
  "reason.warship_stays": "Vojnová loď zostáva vo vašej trase.",
  "reason.holds_line": "Presunúť možno len poslednú loď trasy, a prvú nikdy.",
  "reason.roads_at_home": "Cesty sa stavajú len na domovskom ostrove.",
  "reason.not_beachhead": "Za morom smiete osídliť len svoje predmostie.",
  "reason.all_armed": "Všetky lode vašej trasy už sú vojnové. Najprv postavte ďalšiu.",
  "reason.line_short": "Zaútočiť môžete, až keď vaša trasa dosiahne k pevnosti.",
  "reason.already_taken": "Vaša pevnosť je už dobytá.",
  "reason.fleet_near": "Vedľa pirátskej flotily nemožno lode stavať ani presúvať.",
  "fault.not_fortress":
    "Každá položka vo fortresses je tabuľka s adresami settlement, ship, beachhead a fortress, nie {given}.",
  "fault.few_fortresses": "Pre tento počet hráčov ({players}) je pevností málo.",
  "fault.fortresses_starts": "Mapa s pevnosťami nemá kľúč starts.",
  "fault.fortresses_home": "Pevnosti potrebujú kľúč home a súš mimo domovského ostrova.",
  "fault.fortresses_robber": "Mapa s pevnosťami nemá zlodeja.",
  "fault.fortresses_coast":
    "Pevnosti potrebujú pevné pobrežie, ale pole {at} je zakryté alebo môže byť morom.",
  "fault.outpost_crowded": "{at} leží na inej dedine, predmostí či pevnosti, alebo hneď vedľa.",
  "fault.line_start": "Dedina na {at} musí ležať na domovskom ostrove a mať vedľa seba svoju loď.",
  "fault.outpost_ashore":
    "{at} musí ležať na súši, ale nie na domovskom ostrove ani hneď vedľa neho.",
  "fault.no_course": "Od lode nevedie cez predmostie k {at} žiadna cesta po vode.",
  "fault.long_course": "Trasa k {at} vyžaduje lodí: {count}, ale na osobu ich pripadá len {most}.",
  "fault.courses_meet": "Najkratšie kurzy dvoch farieb majú spoločnú stranu {at}.",
  "fault.fleet_ring": "Flotila pláva po okruhu susediacich morských polí. Pole {at} ho prerušuje.",
  "fault.truce_astray": "Pole {at} neleží na kurze flotily.",

  "why.fortress": "Priblížite sa k dobytiu svojej pevnosti.",
} satisfies Translation<typeof english>;
