import type { Translation } from "../../../../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "game.great-canal": "Veľký kanál",
  "game.great-canal.help":
    "Mestá a rytieri v čase sucha. Vaši rytieri kopú kanál, ktorý prinesie vodu aj body.",
  "option.great-canal.helpers.refused":
    "Žiadne pravidlá to nespájajú s rozšírením Mestá a rytieri, ktoré táto hra potrebuje.",
  "option.great-canal.best_friends.refused":
    "Žiadne pravidlá to nespájajú s rozšírením Mestá a rytieri, ktoré táto hra potrebuje.",

  "source.canal": "Kanál",
  "earns.dig": "Vykope úsek kanála",

  "canal.dug": "Vykopané: {dug} z {needed}",
  "key.canal": "Dvaja aktívni rytieri pri vykolíkovanej krajine ju prekopú, každý za bod.",
  "key.dry": "Vyschnuté polia nedávajú obilie, kým nie je kanál hotový.",

  "event.dug":
    "{seats} {tied, select, true {kopú kanál a získavajú po bode} other {kope kanál a získava 2 body}}",
  "event.canal_finished": "Kanál je hotový! Voda tečie a polia rodia obilie",
  "event.blocked.drought": "Sucho blokuje krajinu {at}",

  "rules.great_canal": "Veľký kanál",
  "rules.great_canal.dig":
    "Kým nie je kanál hotový, polia sú vyschnuté. Vykolíkovaná krajina sa prekope, len čo na jej rohoch stoja dvaja aktívni rytieri, a každý z nich prinesie majiteľovi bod. Kanál je dokončený {digs}. úsekom.",

  "explain.dry": "Vládne tu sucho a krajina nič nevynáša, kým nie je kanál hotový.",
  "explain.undug": "Tadiaľto povedie kanál. Vykopú ho dvaja aktívni rytieri pri tejto krajine.",

  "reason.inland_water": "Po jazere ani po nádrži sa lode neplavia.",
  "reason.small_island": "Na ostrovčekoch sa nestavia.",
  "reason.branch": "Lodné trasy sa nesmú vetviť.",
  "reason.home_only": "Noví rytieri patria na domovský ostrov.",
  "fault.canal_course": "Kanál je rad susedných políčok: panva, aspoň dva úseky a jazero.",
  "fault.canal_end":
    "Kanál sa {terrain, select, desert {začína v púšti, ktorá} other {končí v mori, ktoré}} sa nemieša, a to {at} nespĺňa.",

  "why.digging": "Vaši rytieri budú tam, kde môžu kopať kanál.",
} satisfies Translation<typeof english>;
