/** The two adventures that are played with Cities & Knights. */
export const quests = {
  "game.great-canal": "Wielki kanał",
  "game.great-canal.help":
    "Miasta i Rycerze w czasie suszy. Twoi rycerze kopią dla wody i dla punktów.",
  "game.enchanted-land": "Zaczarowana kraina",
  "game.enchanted-land.help": "Miasta i Rycerze z wyspą smoków. Pokonaj sześć, a od razu wygrasz.",

  "source.canal": "Kanał",
  "source.dragons": "Smoki",
  "counter.lairs": "Pokonane smoki",
  "earns.dig": "Kopie kanał",
  "choice.fight": "Walcz",
  "ask.place.fight": "Wybierz rycerza do walki",
  "menu.target.dragons":
    "{points} pkt lub {dragons, plural, one {# smok} few {# smoki} other {# smoków}}",

  "canal.dug": "Wykopano {dug} z {needed}",
  "key.canal": "Dwaj aktywni rycerze przy polu z palikami kopią kanał, każdy za punkt.",
  "key.dry": "Wyschnięte pola nie dają zboża, dopóki kanał nie jest gotowy.",
  "key.enchanted": "Zaczarowana kraina. Dopłyń do niej, a przeprawisz tam jednego rycerza.",
  "key.lair": "Smok o ukrytej sile od 1 do 3. Równie silny rycerz pokonuje go i zdobywa punkt.",

  "event.dug":
    "{seats} {tied, select, true {kopią kanał i zdobywają po punkcie} other {kopie kanał i zdobywa 2 punkty}}",
  "event.canal_finished": "Kanał gotowy! Płynie woda, a pola rodzą zboże",
  "event.blocked.drought": "Susza blokuje: {at}",
  "event.fought":
    "{seat} {won, select, true {pokonuje smoka} other {przegrywa ze smokiem}} o sile {strength}",

  "rules.great_canal": "Wielki kanał",
  "rules.great_canal.dig":
    "Dopóki kanał nie jest gotowy, na polach uprawnych panuje susza. Pole z palikami zostaje przekopane, gdy tylko na jego rogach staną dwaj aktywni rycerze, a każdy z nich daje właścicielowi punkt. Ósmy odcinek kończy budowę kanału.",
  "rules.great_canal.islands":
    "Na małych wyspach nie wolno budować, a szlaki morskie nie mogą się rozgałęziać. Rycerz, który tam dopłynie, korzysta z portów, a w czasie suszy dostaje surowiec ze złotonośnej rzeki. Nie bierze udziału w obronie.",
  "rules.enchanted": "Zaczarowana kraina",
  "rules.enchanted.cross":
    "Dopłyń do niej, a jeden z twoich rycerzy będzie mógł przeprawić się tam na stałe. Porusza się tam bez dróg, najwyżej o 3 skrzyżowania, i nie bierze udziału w obronie. W krainie buduje się tylko osady, i to na wybrzeżu.",
  "rules.enchanted.fight":
    "Rycerz stojący na skrzyżowaniu ze smokiem może z nim walczyć. Smoki mają ukrytą siłę od 1 do 3, a rycerz co najmniej równie silny zdobywa punkt. Pokonanie {to_win} smoków daje zwycięstwo.",
};
