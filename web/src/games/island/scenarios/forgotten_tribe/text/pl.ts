import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.forgotten-tribe": "Zapomniane plemię",
  "game.forgotten-tribe.help": "Płyń ku wysepkom po dary plemienia: punkty, karty i porty.",
  "option.forgotten-tribe.knights.refused":
    "Część darów to karty rozwoju, których w tym dodatku nie ma.",
  "option.forgotten-tribe.board.random.help": "Główna wyspa jest losowana od nowa.",

  "source.gifts": "Dary",
  "counter.held_harbours": "Porty do umieszczenia",
  "piece.gift_point": "dar: punkt",
  "piece.gift_card": "dar: karta",
  "piece.gift_harbour": "dar: port",
  "earns.gift_point": "Daje punkt",
  "earns.gift_card": "Daje kartę",
  "earns.gift_harbour": "Daje port",
  "harbour.any": "port 3:1",
  "harbour.lumber": "port na drewno",
  "harbour.brick": "port na glinę",
  "harbour.wool": "port na wełnę",
  "harbour.grain": "port na zboże",
  "harbour.ore": "port na rudę",

  "ask.pick_harbour.mine": "Wybierz port do umieszczenia",
  "ask.pick_harbour": "{names} wybiera port do umieszczenia",
  "choice.pick_harbour": "Port",
  "advice.unload": "Wybierz do umieszczenia: {thing}",
  "event.gift_collected":
    "{seat} dostaje dar: {gift, select, point {1 punkt} other {kartę rozwoju}}",
  "event.gift_collected.harbour": "{seat} dostaje dar: {harbour}",

  "key.gift_point": "1 punkt dla pierwszego statku na tej krawędzi.",
  "key.gift_card": "Karta rozwoju dla pierwszego statku w tym miejscu.",
  "key.gift_harbour": "Port, który przywieziesz na własne wybrzeże.",
  "explain.gift_point": "Dar: 1 punkt dla pierwszego statku na tej krawędzi.",
  "explain.gift_card": "Dar: karta rozwoju dla pierwszego statku na tej krawędzi.",
  "explain.gift_harbour": "Dar: {harbour} dla pierwszego statku na tej krawędzi.",

  "reason.harbour_not_held": "Nie masz takiego portu.",
  "fault.not_sides": "{name} to lista krawędzi, a nie {given}.",
  "fault.few_gift_cards": "Miejsc ({count}) jest więcej niż kart rozwoju ({most}).",
  "fault.second_gift": "Na {at} leży już dar.",
  "fault.gift_inland": "Dar na {at} nie ma obok morza.",
  "fault.no_gift_harbour": "gift_harbours wymaga portu poza wyspami startowymi.",

  "why.held_harbour": "Zostaje ci port do umieszczenia.",
} satisfies Translation<typeof english>;
