import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "group.adventures": "Przygody",
  "game.treasure-islands": "Wyspy skarbów",
  "game.treasure-islands.help": "Płyń ku pięciu wyspom we mgle i otwieraj znalezione skrzynie.",
  "game.into-the-unknown": "Wyprawa w nieznane",
  "game.into-the-unknown.help":
    "Zbadaj nieznane morze. Każdy skarb wykorzystaj od razu albo zachowaj na zawsze.",

  "source.treasures": "Skarby",
  "counter.treasures": "Zachowane skarby",
  "counter.unplaced_harbours": "Port do umieszczenia",
  "pile.harbours": "Porty w puli",
  "earns.treasure": "Daje skarb",

  "treasure.found": "Znajdujesz skarb",
  "treasure.resource": "Dowolny surowiec",
  "treasure.two_resources": "Dwa dowolne surowce",
  "treasure.supplies": "Zboże, wełna i glina",
  "treasure.two_pieces": "Dwie darmowe drogi lub statki",
  "treasure.card": "Karta rozwoju",
  "hoard.kept": "Zachowane: {count}",
  "hoard.1": "Limit kart przy siódemce wyższy o 2",
  "hoard.2": "Wybrany port 2:1",
  "hoard.3": "1 punkt",
  "hoard.4": "Drugi punkt",
  "hoard.full": "Można zachować najwyżej 4",
  "hoard.final": "Zachowane skarby: {count} z 4. Zachowanego skarbu nie da się już użyć.",
  "ask.use_or_keep.mine": "Użyj skarbu albo go zachowaj",
  "ask.use_or_keep": "{names} ogląda skarb",
  "ask.take_harbour.mine": "Wybierz swój port 2:1",
  "ask.take_harbour": "{names} wybiera port",
  "choice.done.take_harbour": "Nie bierz portu",
  "choice.use_treasure": "Użyj teraz",
  "choice.keep_treasure": "Zachowaj",

  "event.treasure_found": "{seat} znajduje skarb",
  "event.treasure_found.treasure": "{seat} znajduje skarb: {treasure}",
  "event.treasure_used": "{seat} otwiera skarb: {treasure}",
  "event.treasure_kept":
    "{seat} zachowuje {count, selectordinal, =1 {pierwszy} =2 {drugi} =3 {trzeci} other {czwarty}} skarb",
  "event.harbour_declined": "{seat} rezygnuje z portu",
  "event.harbour_taken": "{seat} bierze port 2:1 ({good})",

  "rules.treasures": "Skarby",
  "rules.treasures.use": "Skarb od razu otwierasz i wykorzystujesz.",
  "rules.treasures.keep":
    "Użyj skarbu od razu albo zachowaj go zakrytego na zawsze. Zachowane skarby dają:",

  "key.treasure": "Skrzynię zdobywa pierwszy statek lub droga, które do niej dotrą.",
  "rules.fog.barren": "Za morze lub pustynię dostajesz skarb.",

  "treasure.card.knights": "Karta postępu",

  "piece.treasure": "skarb",
  "explain.treasure": "Skarb. Zdobędzie go ten, kto pierwszy dotrze tu statkiem lub drogą.",

  "reason.harbour_taken": "Ten port ma już właściciela.",
  "reason.hoard_full": "Nie możesz zachować więcej skarbów.",
  "advice.use.treasure": "Użyj skarbu od razu",
  "advice.keep.treasure": "Zachowaj skarb zakryty",
  "advice.done.take_harbour": "Nie bierz portu",
  "advice.take.harbour": "Weź port 2:1 ({thing})",
  "fault.few_treasures": "Miejsc ({count}) jest więcej niż skarbów ({most}).",

  "why.hoard": "Przybywa ci zachowanych skarbów.",
} satisfies Translation<typeof english>;
