import { goodAsObject, plural } from "./grammar";

/** Treasures, moving number tokens, and dragons. */
export const adventures = {
  "game.treasure-islands": "Ostrovy pokladů",
  "game.treasure-islands.help": "Vyplujte k pěti ostrovům v mlze a otevírejte nalezené truhly.",
  "game.into-the-unknown": "Cesta do neznáma",
  "game.into-the-unknown.help":
    "Zmapujte neznámé moře. Každý poklad hned využijte, nebo si ho nechte navždy.",
  "game.greater-catan": "Velký Katan",
  "game.greater-catan.help": "Dlouhá hra s osmi městy, v níž nová země bere čísla té domovské.",
  "game.desert-dragons": "Pouštní draci",
  "game.desert-dragons.help": "Každá stavba probouzí další draky. Přeplujte moře, než zaútočí.",

  "source.treasures": "Poklady",
  "counter.treasures": "Uschované poklady",
  "counter.unplaced_harbours": "Přístav k umístění",
  "counter.dragons_slain": "Zabití draci",
  "pile.harbours": "Zbývající přístavy",
  "earns.treasure": "Přinese poklad",
  "earns.number": "Dá nové zemi číslo",

  "treasure.found": "Nacházíte poklad",
  "treasure.resource": "Libovolná surovina",
  "treasure.two_resources": "Dvě libovolné suroviny",
  "treasure.supplies": "Obilí, vlna a jíl",
  "treasure.two_pieces": "Dvě silnice či lodě zdarma",
  "treasure.card": "Akční karta",
  "hoard.kept": "Uschováno: {count}",
  "hoard.1": "Při sedmičce udržíte o 2 karty víc",
  "hoard.2": "Přístav 2:1 podle vaší volby",
  "hoard.3": "1 bod",
  "hoard.4": "Druhý bod",
  "hoard.full": "Víc než 4 uschovat nelze",
  "hoard.final": "Uschováno: {count} ze 4. Uschovaný poklad už nikdy nevyužijete.",
  "ask.use_or_keep.mine": "Poklad využijte, nebo uschovejte",
  "ask.use_or_keep": "{names} si prohlíží poklad",
  "ask.take_harbour.mine": "Vyberte si přístav 2:1",
  "ask.take_harbour": "{names} si vybírá přístav",
  "ask.place_harbour.mine": `Umístěte svůj přístav na ${goodAsObject("good")}`,
  "ask.place_harbour": "{names} umisťuje přístav",
  "choice.use_treasure": "Využít hned",
  "choice.keep_treasure": "Uschovat",
  "choice.place_harbour": "Přístav",

  "ask.move_number.mine": "Vyberte číslo z domovského ostrova",
  "ask.move_number": "{names} přenáší číslo do nové země",
  "choice.move_number": "Číslo",
  "number.title": "Vyznačená krajina potřebuje číslo",
  "number.red": "Čísla 6 a 8 nesmějí přijít vedle jiné 6 či 8.",
  "number.own": "Číslo musí být z krajiny, u které sídlíte.",
  "number.last": "Každému sídlu u ní musí zbýt jiné číslo.",
  "number.waived": `Všechny nesplňuje žádné číslo, proto ${plural("count", "jedna podmínka odpadá", "# podmínky odpadají", "# podmínek odpadá")}.`,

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

  "event.treasure_found": "{seat} nachází poklad",
  "event.treasure_found.treasure": "{seat} nachází poklad: {treasure}",
  "event.treasure_used": "{seat} otevírá poklad: {treasure}",
  "event.treasure_kept":
    "{seat} si nechává {count, selectordinal, =1 {první} =2 {druhý} =3 {třetí} other {čtvrtý}} poklad",
  "event.harbour_taken": "{seat} si bere přístav 2:1 na {good}",
  "event.harbour_placed": "{seat} umisťuje přístav na {good}",
  "event.number_moved": "{seat} přenáší číslo {number} z domova ({source}) do nové země ({ground})",
  "event.dragons_gathered": `{left, plural, =0 {Slétli se poslední draci. Útok začíná!} other {Na pouště ${plural("count", "přilétá drak", "přilétají # draci", "přilétá # draků")}, přiletí ještě {left}}}`,
  "event.dragon_landed": "Drak obsazuje krajinu: {at}",
  "event.dragon_slain": "{seat} zabíjí draka: {at}",
  "event.blocked.dragon": "Drak blokuje výnos: {at}",
  "event.overrun": "Draci připravili o výnosy všechny, a tak rozhodují body",

  "card.knight.text.dragons": "Jakmile začne útok, zabijte libovolného draka. Nic nekradete.",
  "rules.seven.text.dragons":
    "Krajiny nic nevynášejí a každý, kdo má víc než {limit} karet, polovinu odevzdá. Zloděj tu není: hráč na tahu smí ukrást kartu komukoli.",
  "rules.awards.text.dragons":
    "Nejdelší cesta z aspoň 5 silnic a lodí přináší 2 body, dokud ji někdo nepřekoná. O Největší vojsko se nehraje.",
  "rules.treasures": "Poklady",
  "rules.treasures.find":
    "Truhlu získá silnice či loď, která k ní dorazí. Skrývá suroviny, dvě silnice či lodě zdarma, nebo akční kartu.",
  "rules.treasures.use": "Poklad se ihned otevře a využije.",
  "rules.treasures.keep":
    "Poklad hned využijte, nebo ho navždy uschovejte lícem dolů. Za uschované získáte:",
  "rules.new_land": "Nová země",
  "rules.new_land.reach":
    "Krajina s prázdným kroužkem nic nevynáší, dokud k některému jejímu rohu nedorazí silnice či loď. Pak dostane číslo ze zásoby.",
  "rules.new_land.move":
    "Když zásoba dojde, musíte přenést číslo z domovského ostrova a tamní krajina zůstane bez něj. Čísla 6 a 8 nesmějí přijít vedle sebe, u dané krajiny musíte sídlit a každému sídlu u ní musí nějaké číslo zbýt. Nevyhovuje-li žádné číslo, podmínky v tomto pořadí odpadají.",
  "rules.dragons": "Draci",
  "rules.dragons.gather": `Každá vesnice či město postavené po fázi zakládání přiláká na pouště ${plural("per_building", "dalšího draka", "další # draky", "dalších # draků")}. Jakmile jich je tam všech {total}, zaútočí.`,
  "rules.dragons.spread":
    "Krajiny sousedící s drakem pak nesou varování. Když padne jejich číslo, vynesou naposledy a obsadí je drak z pouště. Přes moře draci nelétají.",
  "rules.dragons.block":
    "Silnice mezi dvěma draky se nepočítá a sídlo obklopené draky ze všech stran nedává body. Na pobřeží nehrozí ani jedno.",
  "rules.dragons.slay":
    "Karta Rytíř zabije jednoho draka a osvobodí jeho krajinu, dokud nepřiletí další.",
};
