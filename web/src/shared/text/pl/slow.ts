import type { text as english } from "../en/slow";
import type { Translation } from "../keys";

export const text = {
  "timer.hours": "{count, plural, one {# godzina} few {# godziny} other {# godzin}}",
  "timer.days": "{count, plural, one {# dzień} few {# dni} other {# dni}}",
  "timer.slow.help":
    "Gra korespondencyjna: wpadasz, kiedy chcesz. Czas biegnie też pod twoją nieobecność, a oferty nikogo nie wstrzymują.",
  "clock.days": "{days} d {hours} h",
  "clock.hours": "{hours} h {minutes} min",
  "time_bank.title": "Bank czasu",
  "time_bank.off": "Brak",
  "time_bank.help": "Zapas każdej osoby na całą grę. Ubywa go, gdy skończy się czas na turę.",
  "time_bank.short": "bank",
  "notice.bank_set": "{name} zmienia bank czasu: {time}.",
  "notice.bank_off": "{name} wyłącza bank czasu.",
  "notice.left_discards": "{name} zostawia botowi wybór kart do odrzucenia.",
  "notice.left_choice": "{name} zostawia ten wybór botowi.",
  "leave.title": "W turach innych osób",
  "leave.leave_discards": "Odrzucaj za mnie",
  "leave.leave_discards.help":
    "Bot wybiera karty, które musisz oddać, więc nikt na ciebie nie czeka.",
  "leave.leave_choices": "Wybieraj za mnie",
  "leave.leave_choices.help":
    "Bot dokonuje pozostałych wyborów, np. którą kartę wziąć lub oddać albo który pionek stracić. Nie odpowiada na oferty.",
  "leave.skip_building": "Zawsze pomijaj budowę poza kolejnością",
  "leave.skip_building.help": "Budujesz tylko w swoich turach.",
  "slow.late": "{name}: ostatni termin minął bez ruchu.",
  "slow.offer_open.mine": "Oferta jest otwarta. Czekaj albo graj dalej",
  "slow.offer_open": "{name} gra i ma otwartą ofertę",
  "reason.has_time": "W grze korespondencyjnej bot może zastąpić tylko osobę, której minął czas.",
} satisfies Translation<typeof english>;
