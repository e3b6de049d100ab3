import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.forgotten-tribe": "Zapomenutý kmen",
  "game.forgotten-tribe.help": "Plujte k ostrůvkům pro dary kmene: body, karty a přístavy.",
  "option.forgotten-tribe.knights.refused":
    "Některé dary jsou akční karty, které toto rozšíření nemá.",
  "option.forgotten-tribe.board.random.help": "Hlavní ostrov se rozdá znovu.",

  "source.gifts": "Dary",
  "counter.held_harbours": "Přístavy k umístění",
  "piece.gift_point": "dar: bod",
  "piece.gift_card": "dar: karta",
  "piece.gift_harbour": "dar: přístav",
  "earns.gift_point": "Přinese bod",
  "earns.gift_card": "Přinese kartu",
  "earns.gift_harbour": "Přinese přístav",
  "harbour.any": "přístav 3:1",
  "harbour.lumber": "přístav na dřevo",
  "harbour.brick": "přístav na jíl",
  "harbour.wool": "přístav na vlnu",
  "harbour.grain": "přístav na obilí",
  "harbour.ore": "přístav na rudu",

  "ask.pick_harbour.mine": "Vyberte přístav k umístění",
  "ask.pick_harbour": "{names} vybírá přístav k umístění",
  "choice.pick_harbour": "Přístav",
  "advice.unload": "Vybrat k umístění: {thing}",
  "event.gift_collected": "{seat} dostává dar: {gift, select, point {1 bod} other {akční kartu}}",
  "event.gift_collected.harbour": "{seat} dostává dar: {harbour}",

  "key.gift_point": "1 bod pro první loď na této hraně.",
  "key.gift_card": "Akční karta pro první loď na tomto místě.",
  "key.gift_harbour": "Přístav, který si dovezete na své pobřeží.",
  "explain.gift_point": "Dar: 1 bod pro první loď na této hraně.",
  "explain.gift_card": "Dar: akční karta pro první loď na této hraně.",
  "explain.gift_harbour": "Dar: {harbour} pro první loď na této hraně.",

  "reason.harbour_not_held": "Takový přístav nemáte.",
  "fault.not_sides": "{name} je seznam hran, ne {given}.",
  "fault.few_gift_cards": "Míst ({count}) je víc než karet v balíčku ({most}).",
  "fault.second_gift": "Na {at} už dar leží.",
  "fault.gift_inland": "Dar na {at} nemá vedle sebe moře.",
  "fault.no_gift_harbour": "gift_harbours potřebuje přístav mimo domovské ostrovy.",

  "why.held_harbour": "Zůstane vám přístav k umístění.",
} satisfies Translation<typeof english>;
