import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.adventures": "Dobrodružstvá",
  "game.treasure-islands": "Ostrovy pokladov",
  "game.treasure-islands.help": "Vyplávajte k piatim ostrovom v hmle a otvárajte nájdené truhlice.",
  "game.into-the-unknown": "Plavba do neznáma",
  "game.into-the-unknown.help":
    "Zmapujte neznáme more. Každý poklad hneď miňte alebo si ho navždy nechajte.",

  "source.treasures": "Poklady",
  "counter.treasures": "Odložené poklady",
  "counter.unplaced_harbours": "Prístav na umiestnenie",
  "pile.harbours": "Zvyšné prístavy",
  "earns.treasure": "Nájde poklad",

  "treasure.found": "Našli ste poklad",
  "treasure.resource": "Ľubovoľná surovina",
  "treasure.two_resources": "Dve ľubovoľné suroviny",
  "treasure.supplies": "Obilie, vlna a íl",
  "treasure.two_pieces": "Dve cesty alebo lode zadarmo",
  "treasure.card": "Akčná karta",
  "hoard.kept": "{count, plural, one {# odložený} few {# odložené} other {# odložených}}",
  "hoard.1": "Pri sedmičke smiete mať o 2 karty viac",
  "hoard.2": "Prístav 2:1 podľa výberu",
  "hoard.3": "1 bod",
  "hoard.4": "Druhý bod",
  "hoard.full": "Odložiť možno najviac 4",
  "hoard.final": "Odložené poklady: {count} zo 4. Odložený poklad už nikdy nemožno použiť.",
  "ask.use_or_keep.mine": "Poklad použite alebo si ho odložte",
  "ask.use_or_keep": "{names} si prezerá poklad",
  "ask.take_harbour.mine": "Vyberte si prístav 2:1",
  "ask.take_harbour": "{names} si vyberá prístav",
  "choice.done.take_harbour": "Nebrať žiadny prístav",
  "choice.use_treasure": "Použiť hneď",
  "choice.keep_treasure": "Odložiť",

  "event.treasure_found": "{seat} nachádza poklad",
  "event.treasure_found.treasure": "{seat} nachádza poklad: {treasure}",
  "event.treasure_used": "{seat} otvára poklad: {treasure}",
  "event.treasure_kept":
    "{seat} si odkladá {count, selectordinal, =1 {prvý} =2 {druhý} =3 {tretí} other {štvrtý}} poklad",
  "event.harbour_declined": "{seat} si prístav neberie",
  "event.harbour_taken": "{seat} si berie prístav 2:1 ({good})",

  "rules.treasures": "Poklady",
  "rules.treasures.use": "Poklad sa hneď otvorí a použije.",
  "rules.treasures.keep":
    "Poklad hneď použite alebo si ho natrvalo odložte lícom nadol. Za odložené získate:",

  "key.treasure": "Truhlicu získa loď alebo cesta, ktorá k nej dorazí prvá.",
  "rules.fog.barren": "Za more alebo púšť dostanete namiesto toho poklad.",

  "treasure.card.knights": "Karta pokroku",

  "piece.treasure": "poklad",
  "explain.treasure": "Poklad. Získa ho loď alebo cesta, ktorá k nemu dorazí prvá.",

  "reason.harbour_taken": "Tento prístav si už niekto vzal.",
  "reason.hoard_full": "Viac pokladov si už odložiť nemôžete.",
  "advice.use.treasure": "Použiť poklad hneď",
  "advice.keep.treasure": "Odložiť si poklad",
  "advice.done.take_harbour": "Nebrať žiadny prístav",
  "advice.take.harbour": "Vziať si prístav 2:1 ({thing})",
  "fault.few_treasures": "Miest ({count}) je viac ako pokladov ({most}).",

  "why.hoard": "Pribudne vám odložený poklad.",
} satisfies Translation<typeof english>;
