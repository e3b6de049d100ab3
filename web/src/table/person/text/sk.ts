import type { Translation } from "../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "tables.open_seats":
    "{count, plural, one {# voľné miesto} few {# voľné miesta} other {# voľných miest}}",
  "tables.turn": "Ťah {turn}",
  "tables.more": "Zobraziť ďalšie",
  "tables.hide": "Skryť tento stôl",
  "tables.hidden":
    "Na tomto zariadení je skrytý. Znova ho zobrazíte na stránke „Váš osobný odkaz“.",
  "person.clubs": "{count, plural, one {Váš klub} few {Vaše kluby} other {Vaše kluby}}",
  "person.found": "Založiť klub",
  "person.page": "Váš osobný odkaz",
  "person.to_club": "Späť do klubu",
  "person.deleted": "Niekto, kto odišiel",
  "person.members_only":
    "Stoly klubu sú len pre jeho členov. Najprv otvorte odkaz na klub, alebo svoj osobný odkaz, ak ste sa pridali na inom zariadení.",

  "me.show": "Zobraziť môj odkaz",
  "me.warning":
    "Kto má tento odkaz, je vami: vidí vaše karty a hrá na vašich miestach. Nikdy ho nikomu inému neposielajte.",
  "me.link": "Len pre vaše vlastné zariadenia",
  "me.renew": "Vymeniť môj odkaz",
  "me.renew.warning":
    "Urobte to, ak váš odkaz videl niekto iný. Starý prestane fungovať a každé vaše ďalšie zariadenie bude potrebovať nový.",
  "me.renewed": "Máte nový odkaz. Uložte si ho namiesto starého.",

  "link.title": "Už ste tu hrali?",
  "link.paste": "Vložte svoj osobný odkaz",
  "link.paste.help":
    "Funguje, aj keď obsahuje staršiu adresu tohto servera. Vložiť môžete aj odkaz na klub alebo stôl.",
  "link.use": "Použiť",
  "link.wrong": "To nie je celý osobný odkaz. Má obsahovať /me#person= a dlhý kód.",
  "link.question": "Je to váš odkaz?",
  "link.plays_as": "Hrá ako {name}",
  "link.member_of": "Členstvo: {clubs}",
  "link.running":
    "{count, plural, one {# rozohraná hra} few {# rozohrané hry} other {# rozohraných hier}}",
  "link.adopt":
    "Pokračujte, len ak je váš vlastný. Keby ho poslal niekto iný, videl by vaše karty v každej hre, ktorú tu budete hrať.",
  "link.merge":
    "Toto zariadenie má vlastné stoly alebo kluby. Natrvalo prejdú pod tento odkaz a doterajší odkaz tohto zariadenia prestane fungovať. Ak ho poslal niekto iný, zrušte to: získal by vaše hry.",
  "link.mine": "Áno, je môj",
  "link.already": "Áno. Toto zariadenie ho už používa.",
  "link.empty":
    "Tento odkaz nemá na tomto serveri žiadne stoly ani kluby. Možno je z iného servera.",
  "link.replaced":
    "Váš osobný odkaz bol vymenený na inom zariadení. Otvorte tu nový a svoje stoly a kluby dostanete späť.",
  "link.ok": "OK",
  "link.done": "Vitajte späť. Vaše stoly a kluby sú teraz na tomto zariadení.",
} satisfies Translation<typeof english>;
