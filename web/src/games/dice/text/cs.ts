import { goodAsObject, pieceAsObject, plural, points } from "../../../shared/text/cs/grammar";
import type { Translation } from "../../../shared/text/keys";
import type { text as english } from "./en";

const ENDS_ROLLING = "{rolls, plural, =0 {} other { Tím házení končí.}}";

/** `makes` is a good's key, and these are its genitive and accusative. */
const OF_MAKES =
  "{makes, select, any {pouště} brick {jílu} lumber {dřeva} wool {vlny} grain {obilí} ore {rudy} other {{makes}}}";
const TO_MAKES =
  "{makes, select, any {libovolnou surovinu} brick {jíl} lumber {dřevo} wool {vlnu} grain {obilí} ore {rudu} other {{makes}}}";
const HELD = "{held, select, true {získáno} other {nezískáno}}";
const BY_NUMBER = "Boduje svým číslem, staví se od nejnižšího.";

export const text = {
  "reason.roll_first": "Nejprve hoďte kostkami.",
  "reason.choose_dice": "Už je hozeno. Vyberte kostky, kterými hodíte znovu.",
  "reason.no_rolls_left": "V tomto tahu už házet nemůžete.",
  "reason.not_on_dice": "To na kostkách není.",
  "reason.no_joker": "Takového žolíka k dispozici nemáte.",
  "reason.two_gold": "K tomu jsou třeba dvě zlata.",
  "reason.no_open_place": "Na vašem listu pro to není dostupné místo.",
  "reason.already_built": "To už je postaveno.",
  "reason.no_road_there": "Tam zatím žádná vaše silnice nevede.",
  "reason.out_of_order": "Nejprve je třeba postavit nižší číslo.",

  "dice_game.turn_of": "Tah {turn}/{turns}",
  "dice_game.sheet": "List: {name}",
  "dice_game.sheet.mine": "Váš list",
  "dice_game.sheet.show": `Zobrazit list: {name}, ${points("points")}`,
  "dice_game.points": "{points, number}",
  "dice_game.total": points("points"),
  "dice_game.track": "Stupnice bodů",
  "dice_game.track.box":
    "{turn}. tah: {state, select, blank {nevyplněno} crossed {bez stavby, {points}} other {{points}}}",
  "dice_game.longest_road": `Nejdelší obchodní cesta: ${HELD}, délka {count}`,
  "dice_game.largest_army": `Největší vojsko: ${HELD}, ${plural("count", "# rytíř", "# rytíři", "# rytířů")}`,
  "dice_game.cost.road": "Silnice",
  "dice_game.cost.settlement": "Vesnice",
  "dice_game.cost.city": "Město",
  "dice_game.cost.knight": "Rytíř",
  "dice_game.takes": `Cena za ${pieceAsObject("piece")}: {cost}.`,
  "dice_game.a_piece": pieceAsObject("piece"),
  "dice_game.place.numbered": "{piece} {points}",
  "dice_game.place.on": "{piece} ({terrain})",
  "dice_game.place.road_to": "silnice (na konci {place})",
  "dice_game.place.road_towards": "silnice (směr {place})",
  "dice_game.place.label":
    "{state, select, lit {Postavit: {name}} built {{name}, postaveno} open {{name}, dostupné} other {{name}, zatím nedostupné}}{marked, select, true { (šedá silnice)} other {}}",

  "dice_game.joker": `žolík ${OF_MAKES}`,
  "dice_game.joker.label":
    "{joker}, {state, select, ready {k dispozici} used {využitý} other {zatím nezískaný}}",
  "dice_game.joker.use": "Využít: {joker}",
  "dice_game.joker.why": `{state, select, used {Tento žolík je už využitý.} ready {Na to nelze otočit žádnou kostku.} other {Nejprve postavte, co je nad ním. Pak jednou otočí jednu kostku na ${TO_MAKES}.}}`,
  "dice_game.joker.not_that": "Žolík potřebuje nevyužitou kostku, na které je něco jiného.",

  "dice_game.dock": "Tento tah",
  "dice_game.tray": "Kostky",
  "dice_game.die": "Kostka {number}: {face}{spent, select, true {, využitá} other {}}",
  "dice_game.kept": "stranou",
  "dice_game.not_yours": "Těmito kostkami teď neházíte vy.",
  "dice_game.rolls_left":
    "{count, plural, =0 {Žádný další hod} one {Zbývá # hod} few {Zbývají # hody} other {Zbývá # hodů}}",
  "dice_game.roll": "Hodit",
  "dice_game.reroll":
    "{count, plural, =0 {Vše stranou} other {{kept, plural, =0 {Přehodit vše} other {Přehodit {count}}}}}",
  "dice_game.all_kept": "Všechny kostky jsou stranou. Stavte, nebo některou klepnutím vraťte.",
  "dice_game.gold": "Vyměnit 2 zlata",
  "dice_game.resources": "Surovina",
  "dice_game.end": "Konec tahu",
  "dice_game.end.empty": "Konec tahu (−2)",
  "dice_game.end.anyway": "Přesto ukončit",
  "dice_game.end.not": "Hrát dál",

  "dice_game.ask.theirs": "{name} {rolls, plural, =0 {staví} other {hází}}",
  "dice_game.ask.roll": "Jste na tahu: hoďte {dice, plural, =6 {kostkami} other {# kostkami}}",
  "dice_game.ask.reroll":
    "{count, plural, =0 {Klepnutím dejte kostky stranou, zbytek přehoďte} other {Dejte kostky stranou a házejte, nebo stavte: tím házení končí}}",
  "dice_game.ask.build": "Klepněte na to, co na listu svítí, a postavte {pieces}",
  "dice_game.ask.change":
    "{gold, select, true {Vyměňte zlato{joker, select, true {, využijte žolíka} other {}}} other {Využijte žolíka}}, nebo ukončete tah",
  "dice_game.ask.done": "Za tyto kostky už nic nepostavíte",
  "dice_game.ask.gold": `Kterou surovinu chcete za dvě zlata?${ENDS_ROLLING}`,
  "dice_game.ask.joker": `Klepněte na kostku, kterou otočíte{makes, select, any {} other { na ${TO_MAKES}}}.${ENDS_ROLLING}`,
  "dice_game.ask.wild": `Na kterou surovinu ji otočíte?${ENDS_ROLLING}`,
  "dice_game.ask.end": `{count, plural, =0 {Máte ještě ${plural("rolls", "jeden hod", "# hody", "# hodů")}} other {Ještě můžete postavit {pieces}}}. Ukončit tah?`,
  "dice_game.ask.end.aids":
    "Nemáte nic postaveno a ještě můžete {gold, select, true {vyměnit zlato{joker, select, true { nebo využít žolíka} other {}}} other {využít žolíka}}. Ukončit tah?",

  "dice_game.move.roll": "hodit",
  "dice_game.move.end": "ukončit tah",
  "dice_game.move.reroll":
    "{count, plural, =0 {přehodit vše} other {přehodit zbytek, stranou {kept}}}",
  "dice_game.move.gold": `vyměnit dvě zlata za ${goodAsObject("good")}`,
  "dice_game.move.joker": `otočit ${goodAsObject("was")} na ${goodAsObject("good")} žolíkem ${OF_MAKES}`,
  "dice_game.move.build": "stavět – {place}",
  "dice_game.coach.mode": "Co vám trenér říká",
  "dice_game.coach.mode.hints": "Rady",
  "dice_game.coach.mode.verdicts": "Jen hodnocení",
  "dice_game.coach.mode.off": "Nic",
  "dice_game.coach.hint": "Nejlépe: {move}",
  "dice_game.coach.waiting": "Tady uvidíte hodnocení každého kroku.",
  "dice_game.coach.best": "Váš poslední krok byl bezchybný.",
  "dice_game.coach.cost": "Poslední krok vás stál {cost, number, ::.00} bodu. Lépe: {best}.",
  "dice_game.coach.silent": "Trenér mlčí.",
  "dice_game.coach.cost.short": "Minulý krok\n−{cost, number, ::.00}",
  "dice_game.coach.best.short": "Minulý krok\nbezchybný",
  "dice_game.coach.expected": "Očekávané body",
  "dice_game.coach.score": "{expected, number, ::.0}",
  "dice_game.coach.lost": "Ztraceno",
  "dice_game.coach.tally": "{lost, number, ::.00}",
  "dice_game.coach.summary":
    "{lost, plural, =0 {Všechny kroky, které trenér hodnotil, byly bezchybné.} other {Kroky, které trenér hodnotil, vás stály {lost, number, ::.00} očekávaného bodu.}}",
  "dice_game.solving": "Trenér hru propočítává. Zatím hrajte dál.",
  "dice_game.solving.expert": "Expert hru propočítává, ale jen tentokrát.",
  "dice_game.perfect": "Průměrný počet bodů při bezchybné hře je {mean, number}.",

  "dice_game.event.turn_began": "{turn}. tah · {seat}",
  "dice_game.event.threw":
    "{count, plural, =0 {{seat} hází {faces}} other {Nechává si {kept}, hází {faces}}}",
  "dice_game.event.gold_traded": "{seat} mění {gold} za {good}",
  "dice_game.event.joker_used": "{seat} otáčí žolíkem {was} na {good}",
  "dice_game.event.built": "{seat} staví: {piece}{points, plural, =0 {} other { +#}}",
  "dice_game.event.turn_scored": "{seat} nic nestaví{points, plural, =0 {} other {: #}}",
  "dice_game.event.award_taken": "{seat} získává: {award}",
  "dice_game.event.award_lost": "{seat} ztrácí: {award}",
  "dice_game.event.standstill_near":
    "Nikdo se neposouvá. Pokud do {rounds} kol nikdo nepřekoná své nejlepší skóre, rozhodnou body",
  "dice_game.event.standstill":
    "Už {rounds} kol nikdo nepřekonal své nejlepší skóre, a tak rozhodují body",
  "dice_game.event.won": `{seat} ${plural("players", "končí", "vítězí", "vítězí")} s výsledkem ${points("points")}`,

  "dice_game.help.goal.score":
    "Na zastavění svého ostrova máte {turns} tahů. Za tah získáte body za vše, co v něm postavíte, a tah bez stavby vás stojí 2 body. Vítězí nejvyšší součet.",
  "dice_game.help.goal.race":
    "Každý staví na vlastním ostrově, a kdo první získá {target} bodů, ihned vítězí. Tah bez stavby nic nestojí.",
  "dice_game.help.road": "Navazuje na vaši silnici.{sheet, select, score { 1 bod.} other {}}",
  "dice_game.help.settlement": `Musí k ní vést silnice. {sheet, select, score {${BY_NUMBER}} other {1 bod.}}`,
  "dice_game.help.city": `Musí k němu vést silnice. {sheet, select, score {${BY_NUMBER}} other {2 body.}}`,
  "dice_game.help.knight": `Silnici nepotřebuje a přináší žolíka.{sheet, select, score { ${BY_NUMBER}} other {}}`,
  "dice_game.help.coach": "Trenér",
  "dice_game.help.coach.text":
    "Ví, kolik bodů v průměru získáte, budete-li odteď hrát bezchybně. Cena kroku říká, o kolik tento průměr sníží, takže smůla vám nikdy nejde k tíži. Svou volbu značí fialově; v režimu „Jen hodnocení“ se ozve až po vašem kroku.",

  "dice_game.confirm": "Dalším klepnutím stavbu potvrdíte.",
} satisfies Translation<typeof english>;
