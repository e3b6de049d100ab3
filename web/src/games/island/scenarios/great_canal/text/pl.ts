import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.great-canal": "Wielki kanał",
  "game.great-canal.help":
    "Miasta i Rycerze w czasie suszy. Twoi rycerze kopią dla wody i dla punktów.",
  "option.great-canal.helpers.refused":
    "Żadne zasady nie łączą tego z dodatkiem Miasta i Rycerze, którego ta gra wymaga.",
  "option.great-canal.best_friends.refused":
    "Żadne zasady nie łączą tego z dodatkiem Miasta i Rycerze, którego ta gra wymaga.",

  "source.canal": "Kanał",
  "earns.dig": "Kopie kanał",

  "canal.dug": "Wykopano {dug} z {needed}",
  "key.canal": "Dwaj aktywni rycerze przy polu z palikami kopią kanał, każdy za punkt.",
  "key.dry": "Wyschnięte pola nie dają zboża, dopóki kanał nie jest gotowy.",

  "event.dug":
    "{seats} {tied, select, true {kopią kanał i zdobywają po punkcie} other {kopie kanał i zdobywa 2 punkty}}",
  "event.canal_finished": "Kanał gotowy! Płynie woda, a pola rodzą zboże",
  "event.blocked.drought": "Susza blokuje: {at}",

  "rules.great_canal": "Wielki kanał",
  "rules.great_canal.dig":
    "Dopóki kanał nie jest gotowy, na polach uprawnych panuje susza. Pole z palikami zostaje przekopane, gdy tylko na jego rogach staną dwaj aktywni rycerze, a każdy z nich daje właścicielowi punkt. Odcinek nr {digs} kończy budowę kanału.",

  "explain.dry": "Panuje tu susza: pole nic nie daje, dopóki kanał nie jest gotowy.",
  "explain.undug": "Tędy biegnie kanał. Wykopią go dwaj aktywni rycerze przy tym polu.",

  "reason.inland_water": "Po jeziorze i niecce nie pływają statki.",
  "reason.small_island": "Na małych wyspach nie wolno budować.",
  "reason.branch": "Szlaki morskie nie mogą się rozgałęziać.",
  "reason.home_only": "Nowych rycerzy wystawia się na wyspie początkowej.",
  "fault.canal_course": "Kanał to rząd sąsiednich pól: niecka, co najmniej dwa odcinki i jezioro.",
  "fault.canal_end":
    "Kanał {terrain, select, desert {zaczyna się na pustyni, której} other {kończy się w morzu, którego}} się nie tasuje, a {at} tego nie spełnia.",

  "why.digging": "Twoi rycerze stają tam, gdzie mogą kopać kanał.",
} satisfies Translation<typeof english>;
