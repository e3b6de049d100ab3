import { plural } from "../../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "key.dragon": "Krajina s drakem nic nevynáší. Draka zabije rytíř.",
  "key.threat": "Až padne toto číslo, přiletí sem drak.",
  "key.blocked": "V obklíčení draků: tato figurka se nepočítá.",

  "game.desert-dragons": "Pouštní draci",
  "game.desert-dragons.help": "Každá stavba probouzí další draky. Přeplujte moře, než zaútočí.",
  "option.desert-dragons.knights.refused":
    "Draky zabíjejí karty rytířů, které toto rozšíření nemá.",

  "counter.dragons_slain": "Zabití draci",

  "dragons.countdown": `Útok po ${plural("builds", "příští stavbě", "# dalších stavbách", "# dalších stavbách")}`,
  "dragons.attack": "{count, plural, =0 {Nic není v ohrožení} other {Draci přiletí na {numbers}}}",
  "dragons.gathered": "{inDeserts}/{total}",
  "dragons.left": "Ještě {inDeserts}",
  "ask.rob_anyone.mine": "Sedmička! Smíte okrást kohokoli",
  "ask.rob_anyone": "{names} smí okrást kohokoli",
  "ask.land_dragon.mine": "Draků je málo: vyberte, kam jeden přiletí",
  "ask.land_dragon": "{names} vybírá, kam přiletí drak",
  "ask.slay.mine": "Vyberte draka, kterého zabijete",
  "ask.slay": "{names} zabíjí draka",
  "choice.done.rob_anyone": "Nekrást",
  "choice.land_dragon": "Drak",
  "choice.slay": "Zabít draka",
  "end.overrun": "Draci připravili o výnosy všechny, a tak vítězí ten, kdo má nejvíc bodů.",

  "event.dragons_gathered": `{left, plural, =0 {Slétli se poslední draci. Útok začíná!} other {Na pouště ${plural("count", "přilétá drak", "přilétají # draci", "přilétá # draků")}, přiletí ještě {left}}}`,
  "event.dragon_landed": "Drak obsazuje krajinu: {at}",
  "event.dragon_slain": "{seat} zabíjí draka: {at}",
  "event.blocked.dragon": "Drak blokuje výnos: {at}",
  "event.overrun": "Draci připravili o výnosy všechny, a tak rozhodují body",

  "card.knight.text.dragons": "Jakmile začne útok, zabijte libovolného draka. Nic nekradete.",
  "rules.dragons": "Draci",
  "rules.dragons.gather": `Každá vesnice či město postavené po fázi zakládání přiláká na pouště ${plural("per_building", "dalšího draka", "další # draky", "dalších # draků")}. Jakmile jich je tam všech {total}, zaútočí.`,

  "reason.between_dragons": "Mezi dvěma draky silnici postavit nelze.",
  "reason.road_blocked": "Vaši jedinou silnici k tomuto místu blokují draci.",
  "reason.no_attack": "Rytíře lze zahrát jen proti útočícím drakům.",
  "reason.no_dragon": "Na této krajině žádný drak není.",
  "reason.not_a_target": "Tam drak při tomto hodu neletí.",
  "reason.nothing_to_take": "Okrást lze jen soupeře, který má karty.",
  "advice.dragon": "Poslat draka na krajinu: {place}",
  "advice.slay": "Zabít draka v krajině: {place}",
  "advice.done.rob_anyone": "Nikoho neokrádat",
  "fault.dragons_desert": "Draci potřebují odkrytou poušť.",
  "fault.dragons_robber": "Mapa s draky nemá zloděje.",

  "why.dragons": "Víc tím zmůžete proti drakům.",
} satisfies Translation<typeof english>;
