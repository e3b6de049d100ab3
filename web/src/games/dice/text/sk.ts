import type { Translation } from "../../../shared/text/keys";
import type { text as english } from "./en";

const ENDS_ROLLING = "{rolls, plural, =0 {} other { Hádzanie sa tým skončí.}}";

/** The options of a `select` on `makes`: a joker's resource, in the accusative. */
const TURNED_TO = "brick {íl} lumber {drevo} wool {vlnu} grain {obilie} ore {rudu} other {{makes}}";

export const text = {
  "reason.roll_first": "Najprv hoďte kockami.",
  "reason.choose_dice": "Už ste hodili. Vyberte kocky, ktorými hodíte znova.",
  "reason.no_rolls_left": "V tomto ťahu už hádzať nemôžete.",
  "reason.not_on_dice": "To na kockách nie je.",
  "reason.no_joker": "Takého žolíka nemáte k dispozícii.",
  "reason.two_gold": "Na to treba dve kocky so zlatom.",
  "reason.no_open_place": "Na hárku na to nemáte dostupné miesto.",
  "reason.already_built": "Toto je už postavené.",
  "reason.no_road_there": "Zatiaľ tam nevedie žiadna vaša cesta.",
  "reason.out_of_order": "Najprv treba postaviť nižšie číslo.",

  "dice_game.turn_of": "{turn}. ťah z {turns}",
  "dice_game.sheet": "Hárok: {name}",
  "dice_game.sheet.mine": "Váš hárok",
  "dice_game.sheet.show":
    "Zobraziť hárok: {name}, {points, plural, one {# bod} few {# body} other {# bodov}}",
  "dice_game.points": "{points, number}",
  "dice_game.total": "{points, plural, one {# bod} few {# body} other {# bodov}}",
  "dice_game.track": "Tabuľka bodov",
  "dice_game.track.box":
    "{turn}. ťah: {state, select, blank {nevyplnené} crossed {bez stavby, {points}} other {{points}}}",
  "dice_game.longest_road":
    "Najdlhšia cesta: {held, select, true {získaná} other {nezískaná}}, dĺžka {count}",
  "dice_game.largest_army":
    "Najväčšie vojsko: {held, select, true {získané} other {nezískané}}, {count, plural, one {# rytier} few {# rytieri} other {# rytierov}}",
  "dice_game.cost.road": "Cesta",
  "dice_game.cost.settlement": "Dedina",
  "dice_game.cost.city": "Mesto",
  "dice_game.cost.knight": "Rytier",
  "dice_game.takes": "Táto stavba ({piece}) stojí {cost}.",
  "dice_game.a_piece": "{piece}",
  "dice_game.place.numbered": "{piece} {points}",
  "dice_game.place.on": "{piece} ({terrain})",
  "dice_game.place.road_to": "cesta k miestu {place}",
  "dice_game.place.road_towards": "cesta smerom k miestu {place}",
  "dice_game.place.label":
    "{state, select, lit {Postaviť: {name}} built {{name}, postavené} open {{name}, dostupné} other {{name}, zatiaľ nedostupné}}{marked, select, true { (sivá cesta)} other {}}",

  "dice_game.joker":
    "žolík {makes, select, any {púšte} brick {ílu} lumber {dreva} wool {vlny} grain {obilia} ore {rudy} other {{makes}}}",
  "dice_game.joker.label":
    "{joker}, {state, select, ready {k dispozícii} used {použitý} other {zatiaľ nezískaný}}",
  "dice_game.joker.use": "Použiť: {joker}",
  "dice_game.joker.why": `{state, select, used {Tento žolík je už použitý.} ready {Na to sa nedá otočiť žiadna kocka.} other {Najprv postavte to, čo je nad ním. Potom raz otočí jednu kocku na {makes, select, any {ľubovoľnú surovinu} ${TURNED_TO}}.}}`,
  "dice_game.joker.not_that": "Žolík potrebuje nepoužitú kocku, na ktorej je niečo iné.",

  "dice_game.dock": "Tento ťah",
  "dice_game.tray": "Kocky",
  "dice_game.die": "Kocka {number}: {face}{spent, select, true {, použitá} other {}}",
  "dice_game.kept": "ostáva",
  "dice_game.not_yours": "Týmito kockami teraz nehádžete vy.",
  "dice_game.rolls_left":
    "{count, plural, =0 {Už bez hodov} one {Ešte # hod} few {Ešte # hody} other {Ešte # hodov}}",
  "dice_game.roll": "Hodiť",
  "dice_game.reroll":
    "{count, plural, =0 {Všetky ostávajú} other {{kept, plural, =0 {Prehodiť všetky} other {Prehodiť {count}}}}}",
  "dice_game.all_kept": "Nechávate si všetky kocky. Stavajte alebo niektorú ťuknutím uvoľnite.",
  "dice_game.gold": "Vymeniť 2 zlatá",
  "dice_game.resources": "Surovina",
  "dice_game.end": "Koniec ťahu",
  "dice_game.end.empty": "Koniec (−2)",
  "dice_game.end.anyway": "Áno, ukončiť",
  "dice_game.end.not": "Hrať ďalej",

  "dice_game.ask.theirs": "{name} {rolls, plural, =0 {stavia} other {hádže}}",
  "dice_game.ask.roll": "Ste na ťahu: hoďte {dice, plural, =6 {kockami} other {# kockami}}",
  "dice_game.ask.reroll":
    "{count, plural, =0 {Ťuknite na kocky, ktoré si necháte, a zvyšok prehoďte} other {Odložte si kocky a hádžte ďalej, alebo stavajte: stavbou sa hádzanie končí}}",
  "dice_game.ask.build": "Ťuknite na to, čo na hárku svieti: {pieces}",
  "dice_game.ask.change":
    "{gold, select, true {Vymeňte zlato{joker, select, true {, použite žolíka} other {}}} other {Použite žolíka}} alebo ukončite ťah",
  "dice_game.ask.done": "Za tieto kocky už nič nepostavíte",
  "dice_game.ask.gold": `Za ktorú surovinu vymeníte dve zlatá?${ENDS_ROLLING}`,
  "dice_game.ask.joker": `Ťuknite na kocku, ktorú otočíte{makes, select, any {} other { na {makes, select, ${TURNED_TO}}}}.${ENDS_ROLLING}`,
  "dice_game.ask.wild": `Na ktorú surovinu ju otočíte?${ENDS_ROLLING}`,
  "dice_game.ask.end":
    "{count, plural, =0 {Máte ešte {rolls, plural, one {jeden hod} few {# hody} other {# hodov}}} other {Ešte sa dá postaviť {pieces}}}. Ukončiť ťah?",
  "dice_game.ask.end.aids":
    "Nič ste nepostavili a ešte môžete {gold, select, true {vymeniť zlato{joker, select, true { alebo použiť žolíka} other {}}} other {použiť žolíka}}. Ukončiť ťah?",

  "dice_game.move.roll": "hodiť",
  "dice_game.move.end": "ukončiť ťah",
  "dice_game.move.reroll": "{count, plural, =0 {prehodiť všetko} other {nechať si {kept}}}",
  "dice_game.move.gold": "vymeniť dve zlatá za surovinu {good}",
  "dice_game.move.joker":
    "použiť {makes, select, any {žolíka púšte} other {žolíka}}: {was} sa zmení na surovinu {good}",
  "dice_game.move.build": "stavať – {place}",
  "dice_game.coach.mode": "Čo vám tréner povie",
  "dice_game.coach.mode.hints": "Rady",
  "dice_game.coach.mode.verdicts": "Len hodnotenie",
  "dice_game.coach.mode.off": "Nič",
  "dice_game.coach.hint": "Najlepšie: {move}",
  "dice_game.coach.waiting": "Tu uvidíte hodnotenie každého kroku.",
  "dice_game.coach.best": "Váš posledný krok bol bezchybný.",
  "dice_game.coach.cost": "Posledný krok vás stál {cost, number, ::.00}. Lepšie bolo {best}.",
  "dice_game.coach.silent": "Tréner mlčí.",
  "dice_game.coach.cost.short": "Minulý krok\n−{cost, number, ::.00}",
  "dice_game.coach.best.short": "Minulý krok\nbezchybný",
  "dice_game.coach.expected": "Očakávané skóre",
  "dice_game.coach.score": "{expected, number, ::.0}",
  "dice_game.coach.lost": "Strata",
  "dice_game.coach.tally": "{lost, number, ::.00}",
  "dice_game.coach.summary":
    "{lost, plural, =0 {Všetky kroky, ktoré tréner hodnotil, boli bezchybné.} other {Kroky, ktoré tréner hodnotil, vás stáli {lost, number, ::.00} očakávaného bodu.}}",
  "dice_game.solving": "Tréner si hru prepočítava. Zatiaľ hrajte ďalej.",
  "dice_game.solving.expert": "Expert si hru prepočítava. Stačí mu to raz.",
  "dice_game.perfect": "Bezchybná hra prináša v priemere {mean, number} bodu.",

  "dice_game.event.turn_began": "{turn}. ťah · {seat}",
  "dice_game.event.threw":
    "{count, plural, =0 {{seat} hádže {faces}} other {Necháva si {kept}, hádže {faces}}}",
  "dice_game.event.gold_traded": "{seat} mení {gold} za {good}",
  "dice_game.event.joker_used": "{seat} používa žolíka: mení {was} na {good}",
  "dice_game.event.built": "{seat} stavia: {piece}{points, plural, =0 {} other { +#}}",
  "dice_game.event.turn_scored": "{seat} nestavia nič{points, plural, =0 {} other {: #}}",
  "dice_game.event.award_taken": "{seat} získava ocenenie {award}",
  "dice_game.event.award_lost": "{seat} stráca ocenenie {award}",
  "dice_game.event.standstill_near":
    "Nikto sa neposúva. Ak do {rounds} kôl nikto neprekoná svoje najlepšie skóre, rozhodnú body",
  "dice_game.event.standstill":
    "Už {rounds} kôl nikto neprekonal svoje najlepšie skóre, preto rozhodujú body",
  "dice_game.event.won":
    "{seat} {players, plural, one {končí} few {vyhráva} other {vyhráva}} s {points, plural, one {# bodom} few {# bodmi} other {# bodmi}}",

  "dice_game.help.goal.score":
    "Na zastavanie vlastného ostrova máte {turns, plural, one {# ťah} few {# ťahy} other {# ťahov}}. V každom bodujete za všetko, čo v ňom postavíte, a prázdny ťah vás stojí 2 body. Vyhráva najvyšší súčet.",
  "dice_game.help.goal.race":
    "Každý stavia na vlastnom ostrove a kto prvý získa {target, plural, one {# bod} few {# body} other {# bodov}}, hneď vyhráva. Prázdny ťah nič nestojí.",
  "dice_game.help.road": "Nadväzuje na vašu cestu.{sheet, select, score { 1 bod.} other {}}",
  "dice_game.help.settlement":
    "Musí k nej viesť cesta. {sheet, select, score {Boduje podľa čísla, stavia sa od najnižšieho.} other {1 bod.}}",
  "dice_game.help.city":
    "Musí k nemu viesť cesta. {sheet, select, score {Boduje podľa čísla, stavia sa od najnižšieho.} other {2 body.}}",
  "dice_game.help.knight":
    "Nepotrebuje cestu a prináša žolíka.{sheet, select, score { Boduje podľa čísla, stavia sa od najnižšieho.} other {}}",
  "dice_game.help.coach": "Tréner",
  "dice_game.help.coach.text":
    "Vie, aké skóre by ste v priemere dosiahli, keby ste odteraz hrali bezchybne. Krok vás stojí toľko, o koľko tento priemer zníži, takže smola sa vám nikdy nepočíta. Jeho voľba je označená fialovou. V režime „Len hodnotenie“ sa ozve až po vašom kroku.",

  "dice_game.confirm": "Stavbu potvrďte ďalším ťuknutím.",
} satisfies Translation<typeof english>;
