import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.adventures": "Dobrodružství",
  "game.treasure-islands": "Ostrovy pokladů",
  "game.treasure-islands.help": "Vyplujte k pěti ostrovům v mlze a otevírejte nalezené truhly.",
  "game.into-the-unknown": "Cesta do neznáma",
  "game.into-the-unknown.help":
    "Zmapujte neznámé moře. Každý poklad hned využijte, nebo si ho nechte navždy.",

  "source.treasures": "Poklady",
  "counter.treasures": "Uschované poklady",
  "counter.unplaced_harbours": "Přístav k umístění",
  "pile.harbours": "Zbývající přístavy",
  "earns.treasure": "Přinese poklad",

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
  "choice.done.take_harbour": "Nebrat žádný přístav",
  "choice.use_treasure": "Využít hned",
  "choice.keep_treasure": "Uschovat",

  "event.treasure_found": "{seat} nachází poklad",
  "event.treasure_found.treasure": "{seat} nachází poklad: {treasure}",
  "event.treasure_used": "{seat} otevírá poklad: {treasure}",
  "event.treasure_kept":
    "{seat} si nechává {count, selectordinal, =1 {první} =2 {druhý} =3 {třetí} other {čtvrtý}} poklad",
  "event.harbour_declined": "{seat} si přístav nebere",
  "event.harbour_taken": "{seat} si bere přístav 2:1 ({good})",

  "rules.treasures": "Poklady",
  "rules.treasures.use": "Poklad se ihned otevře a využije.",
  "rules.treasures.keep":
    "Poklad hned využijte, nebo ho navždy uschovejte lícem dolů. Za uschované získáte:",

  "key.treasure": "Truhlu získá první loď či silnice, která k ní dorazí.",
  "rules.fog.barren": "Za moře nebo poušť dostanete místo toho poklad.",

  "treasure.card.knights": "Karta pokroku",

  "piece.treasure": "poklad",
  "explain.treasure": "Poklad. Získá ho první loď či silnice, která k němu dorazí.",

  "reason.harbour_taken": "Tento přístav už někdo má.",
  "reason.hoard_full": "Víc pokladů už uschovat nelze.",
  "advice.use.treasure": "Využít poklad hned",
  "advice.keep.treasure": "Uschovat poklad",
  "advice.done.take_harbour": "Nebrat žádný přístav",
  "advice.take.harbour": "Vzít si přístav 2:1 ({thing})",
  "fault.few_treasures": "Míst ({count}) je víc než pokladů ({most}).",

  "why.hoard": "Přibude vám uschovaný poklad.",
} satisfies Translation<typeof english>;
