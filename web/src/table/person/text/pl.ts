import type { Translation } from "../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "tables.open_seats":
    "{count, plural, one {# wolne miejsce} few {# wolne miejsca} other {# wolnych miejsc}}",
  "tables.turn": "Tura {turn}",
  "tables.more": "Pokaż więcej",
  "tables.hide": "Ukryj ten stół",
  "tables.hidden": "Ukryto na tym urządzeniu. Przywrócisz go na stronie „Twój osobisty link”.",
  "person.clubs": "{count, plural, one {Twój klub} few {Twoje kluby} other {Twoje kluby}}",
  "person.found": "Załóż klub",
  "person.page": "Twój osobisty link",
  "person.to_club": "Wróć do klubu",
  "person.deleted": "Ktoś, kogo już nie ma",
  "person.members_only":
    "Stoły klubu są tylko dla osób z klubu. Najpierw otwórz link do klubu albo swój osobisty link, jeśli należysz do klubu na innym urządzeniu.",

  "me.show": "Pokaż mój link",
  "me.warning":
    "Kto ma ten link, ten jest tobą: widzi twoje karty i gra na twoich miejscach. Nigdy nie wysyłaj go nikomu innemu.",
  "me.link": "Tylko dla twoich urządzeń",
  "me.renew": "Zmień mój link",
  "me.renew.warning":
    "Zrób to, jeśli ktoś inny zna twój link. Stary przestanie działać, a każde z twoich pozostałych urządzeń będzie potrzebować nowego.",
  "me.renewed": "Masz nowy link. Zachowaj go zamiast starego.",

  "link.title": "Masz już swój link?",
  "link.paste": "Wklej swój osobisty link",
  "link.paste.help":
    "Zadziała, nawet jeśli ma w sobie dawny adres tego serwera. Możesz też wkleić link do klubu lub stołu.",
  "link.use": "Użyj",
  "link.wrong": "To nie jest cały osobisty link. Powinien zawierać /me#person= i długi kod.",
  "link.question": "Czy to twój link?",
  "link.plays_as": "Gra jako {name}",
  "link.member_of": "Należy do: {clubs}",
  "link.running":
    "{count, plural, one {# trwająca gra} few {# trwające gry} other {# trwających gier}}",
  "link.adopt":
    "Kontynuuj tylko, jeśli to twój własny link. Jeśli przysłał go ktoś inny, zobaczy twoje karty w każdej grze, którą tu rozegrasz.",
  "link.merge":
    "To urządzenie ma własne stoły lub kluby. Przejdą one na zawsze na ten link, a dotychczasowy link tego urządzenia przestanie działać. Jeśli przysłał go ktoś inny, anuluj: dostałby twoje gry.",
  "link.mine": "Tak, to mój",
  "link.already": "Tak. To urządzenie już go używa.",
  "link.empty":
    "Ten link nie ma na tym serwerze żadnych stołów ani klubów. Może pochodzić z innego serwera.",
  "link.replaced":
    "Twój osobisty link został zmieniony na innym urządzeniu. Otwórz tu nowy, aby odzyskać swoje stoły i kluby.",
  "link.ok": "OK",
  "link.done": "Witaj z powrotem. Twoje stoły i kluby są już na tym urządzeniu.",
} satisfies Translation<typeof english>;
