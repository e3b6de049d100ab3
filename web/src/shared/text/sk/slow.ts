import type { text as english } from "../en/slow";
import type { Translation } from "../keys";

export const text = {
  "timer.hours": "{count, plural, one {# hodina} few {# hodiny} other {# hodín}}",
  "timer.days": "{count, plural, one {# deň} few {# dni} other {# dní}}",
  "timer.slow.help":
    "Korešpondenčná hra: prichádzate, kedy chcete. Čas beží, aj keď tu nie ste, a ponuky nikoho nezdržujú.",
  "clock.days": "{days} d {hours} h",
  "clock.hours": "{hours} h {minutes} min",
  "time_bank.title": "Časová rezerva",
  "time_bank.off": "Žiadna",
  "time_bank.help": "Každý ju má na celú hru. Ubúda, keď vyprší čas na ťah.",
  "time_bank.short": "rezerva",
  "notice.bank_set": "{name} mení časovú rezervu: {time}.",
  "notice.bank_off": "{name} vypína časovú rezervu.",
  "notice.left_discards": "{name} necháva výber odhodených kariet na bota.",
  "notice.left_choice": "{name} necháva túto voľbu na bota.",
  "leave.title": "V ťahoch ostatných",
  "leave.leave_discards": "Odhadzovať za mňa",
  "leave.leave_discards.help":
    "Karty, ktoré musíte odhodiť, vyberie bot, takže na vás nikto nečaká.",
  "leave.leave_choices": "Vyberať za mňa",
  "leave.leave_choices.help":
    "Ostatné voľby urobí bot, napríklad ktorú kartu vziať či dať alebo o ktorú figúrku prísť. Na ponuky neodpovedá.",
  "leave.skip_building": "Vždy vynechať mimoriadne stavanie",
  "leave.skip_building.help": "Staviate len vo svojich ťahoch.",
  "slow.late": "{name}: posledná lehota uplynula bez ťahu.",
  "slow.offer_open.mine": "Ponuka platí. Počkajte alebo hrajte ďalej",
  "slow.offer_open": "{name} hrá a má otvorenú ponuku",
  "reason.has_time": "V korešpondenčnej hre môže bot zaskočiť len za toho, komu vypršal čas.",
} satisfies Translation<typeof english>;
