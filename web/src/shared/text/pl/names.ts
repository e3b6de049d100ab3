import type { text as english } from "../en/names";
import type { Translation } from "../keys";

export const text = {
  "game.base": "Gra podstawowa",
  "game.base.help": "Wyspa układana od nowa przed każdą rozgrywką.",
  "group.dice_and_cards": "Kości i karty",
  "game.dice": "Gra kościana",
  "game.dice.help":
    "Sześć kości, trzy rzuty i własny arkusz. Zdobądź najwięcej punktów w 15 tur albo graj solo.",
  "game.dice-plus": "Kości Plus",
  "game.dice-plus.help":
    "Gra kościana jako wyścig do 10 punktów, z Najdłuższą drogą i Władzą rycerską.",
  "game.cards": "Gra karciana",
  "game.cards.help":
    "Bez planszy i kości: wymieniaj karty, buduj, odbieraj rywalom drogi i rycerzy.",

  "good.brick": "glina",
  "good.lumber": "drewno",
  "good.wool": "wełna",
  "good.grain": "zboże",
  "good.ore": "ruda",
  "good.gold": "złoto",
  "cards.count": "{count} × {good}",
  "cards.count.brick": "{count, plural, one {# glina} few {# gliny} other {# glin}}",
  "cards.count.lumber": "{count, plural, one {# drewno} few {# drewna} other {# sztuk drewna}}",
  "cards.count.wool": "{count, plural, one {# wełna} few {# wełny} other {# wełen}}",
  "cards.count.grain": "{count, plural, one {# zboże} few {# zboża} other {# zbóż}}",
  "cards.count.ore": "{count, plural, one {# ruda} few {# rudy} other {# rud}}",
  "cards.count.gold": "{count, plural, one {# złoto} few {# złota} other {# sztuk złota}}",
  "cards.count.brick.object": "{count, plural, one {# glinę} few {# gliny} other {# glin}}",
  "cards.count.wool.object": "{count, plural, one {# wełnę} few {# wełny} other {# wełen}}",
  "cards.count.ore.object": "{count, plural, one {# rudę} few {# rudy} other {# rud}}",
  "cards.hidden": "{count, plural, one {# kartę} few {# karty} other {# kart}}",

  "terrain.hills": "wzgórze",
  "terrain.forest": "las",
  "terrain.pasture": "pastwisko",
  "terrain.fields": "pole uprawne",
  "terrain.mountains": "góry",
  "terrain.desert": "pustynia",
  "land.numbered": "{terrain} {number}",

  "piece.road": "droga",
  "piece.settlement": "osada",
  "piece.city": "miasto",
  "piece.robber": "złodziej",

  "card.knight": "Rycerz",
  "card.road_building": "Budowa dróg",
  "card.year_of_plenty": "Wynalazek",
  "card.monopoly": "Monopol",
  "card.victory_point": "Punkt zwycięstwa",

  "source.roads": "Drogi",
  "source.settlements": "Osady",
  "source.cities": "Miasta",
  "source.knights": "Rycerze",
  "source.expansions": "Rozbudowy",
  "source.empty_turns": "Puste tury",
  "source.longest_road": "Najdłuższa droga",
  "source.largest_army": "Władza rycerska",
  "source.victory_cards": "Karty zwycięstwa",

  "counter.hand": "Karty surowców",
  "counter.development_cards": "Karty rozwoju",
  "counter.army": "Zagrani rycerze",
  "counter.route": "Długość drogi",

  "pile.development": "Karty rozwoju w talii",
  "pile.dice": "Karty rzutów w talii",

  "bot.easy": "Łatwy",
  "bot.easy.help": "Łatwy to łagodny bot, dobry do nauki.",
  "bot.normal": "Średni",
  "bot.normal.help": "Średni to bot, który gra solidnie.",
  "bot.expert": "Ekspert",
  "bot.expert.help":
    "{solved, select, true {Ekspert gra bezbłędnie, na najwyższy średni wynik.} other {Ekspert to nasz najsilniejszy bot, choć nie jest nieomylny.}}",
  "bot.random": "Losowy",
  "bot.random.help": "Losowy to bot, który wykonuje dowolny dozwolony ruch.",

  "terrain.sea": "morze",
  "terrain.gold": "złotonośna rzeka",
} satisfies Translation<typeof english>;
