import type { Translation } from "../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "club.found.help":
    "Klub to jeden link dla osób, z którymi grasz. Widzą jego stoły i siadają jednym dotknięciem, a klub pamięta wasze wyniki i ranking. Nikt spoza klubu niczego nie widzi.",
  "club.found.barred": "Na tym serwerze klub może założyć tylko osoba, która go prowadzi.",
  "club.found": "Załóż ten klub",
  "club.name": "Nazwa klubu",
  "club.my_name": "Twoje imię w klubie",
  "club.invited":
    "Masz zaproszenie do tego klubu, który liczy {count, plural, one {# osobę} few {# osoby} other {# osób}}. Dołącz, aby zobaczyć jego stoły, wyniki i ranking.",
  "club.join": "Dołącz do klubu",
  "club.is_it_you":
    "Jeśli to ty, wklej poniżej swój osobisty link. Jeśli go nie masz, dołącz pod innym imieniem, a osoba prowadząca klub odda ci twoje wyniki.",
  "club.member_already": "Jesteś już w klubie?",
  "club.closed": "Do klubu potrzebny jest link",
  "club.closed.help":
    "Klub widzą tylko osoby, które do niego należą. Poproś o aktualny link: starszy mógł zostać zmieniony albo klubu już nie ma.",
  "club.size":
    "{members, plural, one {# osoba} few {# osoby} other {# osób}} · {games, plural, one {# rozegrana gra} few {# rozegrane gry} other {# rozegranych gier}}",
  "club.tables": "Stoły klubu",
  "club.no_tables": "Teraz nikt nie gra. Otwórz stół, a wszyscy zobaczą go tutaj.",
  "club.new_table": "Nowy stół: {club}",
  "club.sit": "Dołącz",
  "club.watch": "Oglądaj",
  "club.return": "Graj",
  "club.keep": "Zachowaj swój osobisty link",
  "club.keep.help":
    "Dzięki niemu wrócisz ze swoim rankingiem na nowym telefonie albo gdy ta przeglądarka cię zapomni.",
  "club.results": "Wyniki",
  "club.unrated": "poza rankingiem",
  "club.points": "{count} pkt",
  "club.bot": "bot",
  "club.members": "Osoby w klubie",
  "club.founder": "prowadzi klub",
  "club.invite": "Zaproś kogoś",
  "club.invite.help": "Każdy, kto ma ten link, może dołączyć i zobaczyć stoły oraz wyniki klubu.",
  "club.link": "Link do klubu dla znajomych",
  "club.renew": "Zmień link do klubu",
  "club.renew.warning": "Starym linkiem nikt już nie dołączy. Wszyscy zostają w klubie.",
  "club.renewed": "Klub ma nowy link.",

  "standings.title": "Ranking",
  "standings.none":
    "Pojawi się po pierwszej grze rankingowej: bez podpowiedzi i z co najmniej dwiema osobami z klubu.",
  "standings.rating": "Ranking",
  "standings.games": "Gry",
  "standings.wins": "Wygrane",
  "standings.points": "Śr. punkty",
  "standings.provisional": "Ranking ze znakiem ? opiera się na niewielu grach.",

  "member.no_games": "Jeszcze bez gier rankingowych.",
  "member.against": "Bezpośrednie starcia",
  "member.ahead": "Wyżej",
  "member.behind": "Niżej",
  "member.rename": "Zmień moje imię",
  "member.save": "Zapisz",
  "member.leave": "Opuść klub",
  "member.leave.warning":
    "Stracisz miejsca przy stołach klubu i w jego rankingu. Twoje imię zostanie w dawnych wynikach.",
  "member.leave.founder": "Klub poprowadzi osoba, która jest w nim najdłużej.",
  "member.leave.last":
    "Jesteś ostatnią osobą, więc klub zniknie na zawsze wraz ze stołami i wynikami.",
  "member.remove": "Usuń z klubu",
  "member.remove.warning":
    "{name} przestanie widzieć klub i straci miejsca przy jego stołach. Klub dostanie nowy link, aby nie dało się wrócić starym.",
  "member.removed": "Usunięto. Klub ma nowy link.",
  "member.return": "Utracone urządzenie?",
  "member.return.help":
    "Jeśli {name} nie ma już urządzenia ani osobistego linku, dołącza ponownie linkiem do klubu, pod dowolnym imieniem. Potem przekazujesz tej nowej osobie to imię i wyniki, a stare urządzenie traci dostęp do klubu.",
  "member.return.nobody": "Nie ma jeszcze nikogo nowego.",
  "member.return.as": "Nowe imię",
  "member.return.do": "Oddaj wyniki",
  "member.returned": "{name} ma znów swoje wyniki.",

  "me.help":
    "Nie ma tu kont. Jeden link przenosi cię wraz ze stołami i klubami na inne urządzenie. Zachowaj go w bezpiecznym miejscu na wypadek, gdyby ta przeglądarka cię zapomniała.",
  "me.unhide":
    "Pokaż {count, plural, one {# ukryty stół} few {# ukryte stoły} other {# ukrytych stołów}}",
  "me.leave": "Zapomnij mnie na tym urządzeniu",
  "me.leave.warning":
    "Przydatne na pożyczonym urządzeniu. Twoje gry i kluby trwają dalej, ale wrócisz do nich tylko osobistym linkiem, więc najpierw go zachowaj. Zapomniane zostaną też otwarte zapisy i miejsca innych osób na tym urządzeniu.",
  "me.left": "To urządzenie już cię nie pamięta.",
  "me.delete": "Usuń mnie z tego serwera",
  "me.delete.warning":
    "Poddasz trwające gry i opuścisz swoje kluby. Twoje imię i wiadomości znikną zewsząd, a stoły bez innych osób zostaną usunięte. Tego nie da się cofnąć.",
  "me.deleted": "Twoje dane zostały usunięte z tego serwera.",
} satisfies Translation<typeof english>;
