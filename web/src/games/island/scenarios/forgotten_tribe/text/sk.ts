import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.forgotten-tribe": "Zabudnutý kmeň",
  "game.forgotten-tribe.help": "Plávajte k ostrovčekom po dary kmeňa: body, karty a prístavy.",
  "option.forgotten-tribe.knights.refused":
    "Niektoré dary sú akčné karty, ktoré toto rozšírenie nemá.",
  "option.forgotten-tribe.board.random.help": "Hlavný ostrov sa rozdá nanovo.",

  "source.gifts": "Dary",
  "counter.held_harbours": "Prístavy na umiestnenie",
  "piece.gift_point": "dar: bod",
  "piece.gift_card": "dar: karta",
  "piece.gift_harbour": "dar: prístav",
  "earns.gift_point": "Prinesie bod",
  "earns.gift_card": "Prinesie kartu",
  "earns.gift_harbour": "Prinesie prístav",
  "harbour.any": "prístav 3:1",
  "harbour.lumber": "prístav na drevo",
  "harbour.brick": "prístav na íl",
  "harbour.wool": "prístav na vlnu",
  "harbour.grain": "prístav na obilie",
  "harbour.ore": "prístav na rudu",

  "ask.pick_harbour.mine": "Vyberte prístav na umiestnenie",
  "ask.pick_harbour": "{names} vyberá prístav na umiestnenie",
  "choice.pick_harbour": "Prístav",
  "advice.unload": "Vybrať na umiestnenie: {thing}",
  "event.gift_collected": "{seat} dostáva dar: {gift, select, point {1 bod} other {kartu}}",
  "event.gift_collected.harbour": "{seat} dostáva dar: {harbour}",

  "key.gift_point": "1 bod pre prvú loď na tejto hrane.",
  "key.gift_card": "Akčná karta pre prvú loď na tomto mieste.",
  "key.gift_harbour": "Prístav, ktorý si doveziete na svoje pobrežie.",
  "explain.gift_point": "Dar: 1 bod pre prvú loď na tejto hrane.",
  "explain.gift_card": "Dar: akčná karta pre prvú loď na tejto hrane.",
  "explain.gift_harbour": "Dar: {harbour} pre prvú loď na tejto hrane.",

  "reason.harbour_not_held": "Taký prístav nemáte.",
  "fault.not_sides": "{name} je zoznam hrán, nie {given}.",
  "fault.few_gift_cards": "Miest ({count}) je viac ako kariet v balíčku ({most}).",
  "fault.second_gift": "Na {at} už dar leží.",
  "fault.gift_inland": "Dar na {at} nemá vedľa seba more.",
  "fault.no_gift_harbour": "gift_harbours potrebuje prístav mimo domovských ostrovov.",

  "why.held_harbour": "Zostane vám prístav na umiestnenie.",
} satisfies Translation<typeof english>;
