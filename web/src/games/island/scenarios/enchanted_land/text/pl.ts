import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.enchanted-land": "Zaczarowana kraina",
  "game.enchanted-land.help": "Miasta i Rycerze z wyspą smoków. Pokonaj sześć, a od razu wygrasz.",
  "option.enchanted-land.helpers.refused":
    "Żadne zasady nie łączą tego z dodatkiem Miasta i Rycerze, którego ta gra wymaga.",
  "option.enchanted-land.best_friends.refused":
    "Żadne zasady nie łączą tego z dodatkiem Miasta i Rycerze, którego ta gra wymaga.",

  "source.dragons": "Smoki",
  "counter.lairs": "Pokonane smoki",
  "choice.fight": "Walcz",
  "ask.place.fight": "Wybierz rycerza do walki",
  "menu.target.dragons":
    "{points} pkt lub {dragons, plural, one {# smok} few {# smoki} other {# smoków}}",

  "key.enchanted": "Zaczarowana kraina. Dopłyń do niej, a przeprawisz tam jednego rycerza.",
  "key.lair": "Smok o ukrytej sile od 1 do 3. Równie silny rycerz pokonuje go i zdobywa punkt.",

  "event.fought":
    "{seat} {won, select, true {pokonuje smoka} other {przegrywa ze smokiem}} o sile {strength}",

  "rules.enchanted": "Zaczarowana kraina",
  "rules.enchanted.fight":
    "Rycerz stojący na skrzyżowaniu ze smokiem może z nim walczyć. Smoki mają ukrytą siłę od 1 do 3, a rycerz co najmniej równie silny zdobywa punkt. Pokonanie {to_win, plural, one {# smoka} few {# smoków} other {# smoków}} daje zwycięstwo.",

  "piece.lair": "smok",
  "explain.enchanted": "To zaczarowana kraina, po której rycerze wędrują i walczą ze smokami.",
  "explain.lair":
    "Smok o {level, plural, =0 {ukrytej sile} other {sile #}}. Aktywny rycerz, co najmniej równie silny, pokonuje go i zdobywa punkt.",

  "reason.enchanted": "W zaczarowanej krainie buduje się tylko osady, i to na wybrzeżu.",
  "reason.no_lair": "Aby walczyć ze smokiem, rycerz musi stać na jego skrzyżowaniu.",
  "advice.fight": "Walcz ze smokiem: {place}",
  "fault.few_dragons": "Miejsc ({count}) jest więcej niż smoków ({most}).",
  "fault.enchanted_home": "Zaczarowana kraina wymaga startu (home) na innej wyspie.",

  "why.hunt": "Twój rycerz ma większe szanse przeciw smokom.",
} satisfies Translation<typeof english>;
