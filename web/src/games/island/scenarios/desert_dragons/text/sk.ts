import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "key.dragon": "Krajina s drakom nič nevynáša. Draka zabije rytier.",
  "key.threat": "Keď padne toto číslo, priletí sem drak.",
  "key.blocked": "V zovretí drakov: táto figúrka sa neráta.",

  "game.desert-dragons": "Púštne draky",
  "game.desert-dragons.help":
    "Každá stavba prebudí ďalšie draky. Preplávajte more skôr, než zaútočia.",
  "option.desert-dragons.knights.refused":
    "Draky zabíjajú karty rytierov, ktoré toto rozšírenie nemá.",

  "counter.dragons_slain": "Zabité draky",

  "dragons.countdown":
    "{builds, plural, one {Útok po ďalšej stavbe} few {Útok po # stavbách} other {Útok po # stavbách}}",
  "dragons.attack":
    "{count, plural, =0 {Nič nie je ohrozené} other {Draky priletia pri {numbers}}}",
  "dragons.gathered": "{inDeserts} z {total}",
  "dragons.left": "ešte {inDeserts}",
  "ask.rob_anyone.mine": "Sedmička! Môžete okradnúť kohokoľvek",
  "ask.rob_anyone": "{names} môže okradnúť kohokoľvek",
  "ask.land_dragon.mine": "Drakov je málo: vyberte, kam jeden priletí",
  "ask.land_dragon": "{names} vyberá, kam priletí drak",
  "ask.slay.mine": "Vyberte draka, ktorého zabijete",
  "ask.slay": "{names} zabíja draka",
  "choice.done.rob_anyone": "Nekradnúť",
  "choice.land_dragon": "Drak",
  "choice.slay": "Zabiť draka",
  "end.overrun": "Draky pripravili všetkých o výnosy, preto vyhráva, kto má najviac bodov.",

  "event.dragons_gathered":
    "{left, plural, =0 {Zleteli sa posledné draky. Útok sa začína!} other {Na púšte {count, plural, one {prilieta drak} few {prilietajú # draky} other {prilieta # drakov}}, do útoku ešte {left}}}",
  "event.dragon_landed": "Drak prilieta na krajinu {at}",
  "event.dragon_slain": "{seat} zabíja draka v krajine {at}",
  "event.blocked.dragon": "Drak blokuje krajinu {at}",
  "event.overrun": "Draky pripravili všetkých o výnosy, preto vyhráva, kto má najviac bodov",

  "card.knight.text.dragons": "Po začatí útoku zabite ľubovoľného draka. Nič nekradnete.",
  "rules.dragons": "Draky",
  "rules.dragons.gather":
    "Každá dedina či mesto postavené po úvodných kolách priláka na púšte {per_building, plural, one {# draka} few {# draky} other {# drakov}}. Keď ich tam bude {total}, zaútočia.",

  "reason.between_dragons": "Medzi dvoma drakmi sa cesta stavať nedá.",
  "reason.road_blocked": "Vašu jedinú cestu na toto miesto blokujú draky.",
  "reason.no_attack": "Rytiera možno zahrať len proti útočiacim drakom.",
  "reason.no_dragon": "V tejto krajine nie je drak.",
  "reason.not_a_target": "Pri tomto hode tam drak neletí.",
  "reason.nothing_to_take": "Brať môžete len súperovi, ktorý má karty.",
  "advice.dragon": "Poslať draka na krajinu {place}",
  "advice.slay": "Zabiť draka v krajine {place}",
  "advice.done.rob_anyone": "Nikoho neokrádať",
  "fault.dragons_desert": "Draky potrebujú odkrytú púšť.",
  "fault.dragons_robber": "Mapa s drakmi nemá zlodeja.",

  "why.dragons": "Viac tým zmôžete proti drakom.",
} satisfies Translation<typeof english>;
