import type { text as english } from "../en/room";
import type { Translation } from "../keys";

export const text: Translation<typeof english> = {
  "room.with_friends": "Graj ze znajomymi",
  "room.get_link": "Utwórz link do wysłania",
  "room.open_table": "Otwórz stół",

  "preset.label": "Gotowe ustawienia",
  "preset.own": "Twój własny zestaw zasad.",
  "preset.printed": "Jak w instrukcji",
  "preset.printed.help": "Zgodnie z instrukcją, bez zasad domowych.",
  "preset.quick": "Szybka",
  "preset.quick.help": "Do 8 punktów, na wyważonej planszy, z talią zamiast kości.",
  "preset.duel": "Pojedynek",
  "preset.duel.help":
    "We dwoje do 15 punktów: 9 bezpiecznych kart, przyjazny złodziej i talia zamiast kości.",

  "colour.blue": "Niebieski",
  "colour.orange": "Pomarańczowy",
  "colour.white": "Biały",
  "colour.red": "Czerwony",
  "colour.green": "Zielony",
  "colour.purple": "Fioletowy",
  "room.colour_of": "Kolor: {name}",
  "room.level_of": "Poziom bota: {name}",
  "room.bot": "bot · {level}",
  "room.leads": "prowadzi stół",
  "room.away": "poza stołem",
  "room.not_here": "jeszcze nie ma",
  "room.remove_warning": "{name} straci miejsce, ale może znów zająć wolne.",
  "room.free_seat": "Zwolnij to miejsce: {name}",
  "room.move_up": "Przesuń wyżej z miejsca {number}: {name}",
  "room.move_last": "Przesuń na ostatnie miejsce: {name}",
  "room.order": "Tury idą w tej kolejności.",
  "room.late_friend": "Ktoś się spóźnia? Krzyżyk zwalnia miejsce bota.",
  "room.shuffle": "Wylosuj",
  "room.other_order": "Miejsca nie są w tej kolejności, o którą prosisz.",
  "room.full":
    "Stół jest pełny. {name} może zrobić ci miejsce: poproś o to, a potem tu dołącz. Do tego czasu możesz oglądać.",
  "room.full.bots":
    "Stół jest pełny, ale {name} może zwolnić miejsce bota. Poproś o to, a potem tu dołącz.",

  "room.share": "Udostępnij link",
  "room.invitation": "Zagraj ze mną w Landnam.",
  "room.code": "Kod QR",

  "room.open_seats":
    "{count, plural, one {Zostało # wolne miejsce.} few {Zostały # wolne miejsca.} other {Zostało # wolnych miejsc.}}",
  "room.waiting_for": "Jeszcze czekamy: {names}.",
  "room.away_now": "Teraz poza stołem: {names}.",
  "room.ready": "Są już wszyscy.",
  "room.leader_starts": "Grę rozpocznie {name}.",
  "room.start": "Zacznij",
  "room.start_anyway": "Zacząć bez czekania?",
  "room.would_lose": "Jeszcze czekamy: {names}. Kto nie zdąży przed startem, będzie tylko oglądać.",
  "room.with_bots":
    "{count, plural, one {Zacznij z botem na tym miejscu} few {Zacznij z botami na tych miejscach} other {Zacznij z botami na tych miejscach}}",
  "room.with_fewer":
    "{count, plural, one {Zacznij solo} few {Zacznij w # osoby} other {Zacznij w # osób}}",
  "room.dropped": "To wyłączy: {names}.",
  "room.keep_waiting": "Czekaj dalej",

  "room.rules": "Gra",
  "room.meanings": "Co znaczą te zasady",
  "room.change_rules": "Zmień zasady",
  "room.save": "Zapisz zasady",
  "room.rules_changed": "Zasady się zmieniły.",
  "room.picture": "Podgląd gry",
  "room.example": "To przykład. Wszystko, co losowe, zostanie rozłożone na starcie.",
  "room.plays_on": "Ten stół kontynuuje wcześniejszą grę, więc zasady się nie zmieniają.",
  "room.chat": "Czat",
  "room.chat.empty": "Nie ma jeszcze wiadomości.",

  "room.members_only": "Ten stół otworzą tylko osoby z klubu.",
  "room.club_name": "Grasz jako {name}.",
  "room.rated": "Gra liczy się do rankingu.",
  "room.unrated": "Gra nie liczy się do rankingu.",
  "room.hints_unrate": "Gra z podpowiedziami nie liczy się do rankingu.",
  "room.to_club": "Wróć do klubu",
};
