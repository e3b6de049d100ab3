import type { Translation } from "../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "tables.open_seats":
    "{count, plural, one {# volné místo} few {# volná místa} other {# volných míst}}",
  "tables.turn": "Tah {turn}",
  "tables.more": "Zobrazit další",
  "tables.hide": "Skrýt tento stůl",
  "tables.hidden": "Na tomto zařízení je skrytý. Znovu ho zobrazíte na stránce „Váš osobní odkaz“.",
  "person.clubs": "{count, plural, one {Váš klub} few {Vaše kluby} other {Vaše kluby}}",
  "person.found": "Založit klub",
  "person.page": "Váš osobní odkaz",
  "person.to_club": "Zpět do klubu",
  "person.deleted": "Někdo, kdo odešel",
  "person.members_only":
    "Stoly klubu jsou jen pro jeho členy. Nejprve otevřete odkaz na klub, nebo svůj osobní odkaz, pokud jste se přidali na jiném zařízení.",

  "me.show": "Zobrazit můj odkaz",
  "me.warning":
    "Kdo má tento odkaz, je vámi: vidí vaše karty a hraje na vašich místech. Nikdy ho nikomu dalšímu neposílejte.",
  "me.link": "Jen pro vaše vlastní zařízení",
  "me.renew": "Vyměnit můj odkaz",
  "me.renew.warning":
    "Udělejte to, pokud váš odkaz viděl někdo jiný. Starý přestane fungovat a každé vaše další zařízení bude potřebovat nový.",
  "me.renewed": "Máte nový odkaz. Uložte si ho místo starého.",

  "link.title": "Už jste tu hráli?",
  "link.paste": "Vložte svůj osobní odkaz",
  "link.paste.help":
    "Funguje, i když obsahuje starší adresu tohoto serveru. Vložit můžete i odkaz na klub nebo stůl.",
  "link.use": "Použít",
  "link.wrong": "To není celý osobní odkaz. Má obsahovat /me#person= a dlouhý kód.",
  "link.question": "Je to váš odkaz?",
  "link.plays_as": "Hraje jako {name}",
  "link.member_of": "Členství: {clubs}",
  "link.running":
    "{count, plural, one {# rozehraná hra} few {# rozehrané hry} other {# rozehraných her}}",
  "link.adopt":
    "Pokračujte, jen pokud je váš vlastní. Kdyby ho poslal někdo jiný, viděl by vaše karty v každé hře, kterou tu budete hrát.",
  "link.merge":
    "Toto zařízení má vlastní stoly nebo kluby. Natrvalo přejdou pod tento odkaz a dosavadní odkaz tohoto zařízení přestane fungovat. Pokud ho poslal někdo jiný, zrušte to: získal by vaše hry.",
  "link.mine": "Ano, je můj",
  "link.already": "Ano. Toto zařízení ho už používá.",
  "link.empty":
    "Tento odkaz nemá na tomto serveru žádné stoly ani kluby. Možná je z jiného serveru.",
  "link.replaced":
    "Váš osobní odkaz byl vyměněn na jiném zařízení. Otevřete tu nový a své stoly a kluby dostanete zpět.",
  "link.ok": "OK",
  "link.done": "Vítejte zpět. Vaše stoly a kluby jsou teď na tomto zařízení.",
} satisfies Translation<typeof english>;
