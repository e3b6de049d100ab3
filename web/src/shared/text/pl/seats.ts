import type { text as english } from "../en/seats";
import type { Translation } from "../keys";

export const text = {
  "claim.title": "Odzyskaj miejsce",
  "claim.watch": "Oglądaj lub poproś o zwrot",
  "claim.old_device": "urządzenie, które ma to miejsce",
  "claim.help":
    "Powiedz, kim jesteś. Ktoś przy stole musi się zgodzić, a wszyscy się o tym dowiedzą.",
  "claim.asked": "Prosisz o miejsce: {name}.",
  "claim.tell": "Zgodę może dać {names}. Podaj ten kod:",
  "claim.away":
    "Ktoś inny może się zgodzić, gdy wróci na swoje miejsce. Można też uruchomić to na komputerze serwera:",
  "claim.alone": "Nie gra tu nikt inny. Link dostaniesz tym poleceniem na komputerze serwera:",
  "claim.refused": "Nie przyznano ci tego miejsca.",
  "claim.question": "Prośba o miejsce",
  "claim.theirs": "Ktoś mówi „To ja, {name}” i prosi o zwrot miejsca. Kod tej osoby:",
  "claim.mine":
    "{name}, inne urządzenie prosi o twoje miejsce. Jeśli nie jest twoje, odmów w ciągu pół minuty. Jego kod:",
  "claim.agree": "Oddaj miejsce",
  "claim.refuse": "Odmów",
  "claim.warning":
    "Osoba z kodem {code} dostanie miejsce, które zajmuje {name}, i zobaczy karty. Niech {name} najpierw poda ci kod.",
  "claim.warning.mine":
    "Urządzenie z kodem {code} dostanie twoje miejsce i karty, a to urządzenie je straci.",
  "claim.contested": "{name} wciąż ma otwarty ten stół i ma pół minuty na odmowę.",
  "notice.moved": "{name}: miejsce przeniesiono na inne urządzenie.",
  "notice.regained": "{name} odzyskuje miejsce. Zgoda: {other}.",
  "notice.timed_out": "{name}: czas minął, więc ruch wykonano automatycznie.",
  "notice.stand_in": "{name} ma zastępstwo: gra bot. Decyzja: {other}.",
  "notice.stand_in.own": "{name} prosi bota o zastępstwo.",
  "notice.stand_in_ended": "{name} nie ma już zastępstwa bota. Decyzja: {other}.",
  "notice.stand_in_ended.own": "{name} wraca do gry, a bot kończy zastępstwo.",
  "notice.resigned": "{name} rezygnuje. Na tym miejscu gra dalej bot.",
  "notice.removed": "{name} traci miejsce przy stole. Decyzja: {other}.",
  "notice.paused": "{name} wstrzymuje grę.",
  "notice.resumed": "{name} wznawia grę.",
  "notice.timer_set": "{name} zmienia czas na turę: {time}.",
  "notice.timer_off": "{name} wyłącza limit czasu na turę.",
  "notice.took_back": "{name} cofa ruch.",
  "tables.deleted": "Ten stół usunięto albo nie masz już do niego dostępu",
  "end.rating": "Twój ranking w klubie: {change}, teraz {rating}",
  "removed.back": "Wróć do stołu",
  "reason.removed": "Osoba prowadząca stół usunęła cię z gry.",
  "reason.wrong_password": "To nie jest hasło tego serwera.",
} satisfies Translation<typeof english>;
