import type { text as english } from "../en/slow";
import type { Translation } from "../keys";

export const text = {
  "timer.hours": "{count, plural, one {# hodina} few {# hodiny} other {# hodin}}",
  "timer.days": "{count, plural, one {# den} few {# dny} other {# dní}}",
  "timer.slow.help":
    "Korespondenční hra: přicházíte, kdy chcete. Čas běží, i když tu nejste, a nabídky nikoho nezdržují.",
  "clock.days": "{days} d {hours} h",
  "clock.hours": "{hours} h {minutes} min",
  "time_bank.title": "Časová rezerva",
  "time_bank.off": "Žádná",
  "time_bank.help": "Každý ji má na celou hru. Ubývá, když vyprší čas na tah.",
  "time_bank.short": "rezerva",
  "notice.bank_set": "{name} mění časovou rezervu: {time}.",
  "notice.bank_off": "{name} vypíná časovou rezervu.",
  "notice.left_discards": "{name} nechává výběr odevzdaných karet na botovi.",
  "notice.left_choice": "{name} nechává tuto volbu na botovi.",
  "leave.title": "V tazích ostatních",
  "leave.leave_discards": "Odevzdávat za mě",
  "leave.leave_discards.help":
    "Karty, které musíte odevzdat, vybere bot, takže na vás nikdo nečeká.",
  "leave.leave_choices": "Vybírat za mě",
  "leave.leave_choices.help":
    "Ostatní volby udělá bot, třeba kterou kartu vzít či dát nebo o kterou figurku přijít. Na nabídky neodpovídá.",
  "leave.skip_building": "Vždy vynechat mimořádné stavění",
  "leave.skip_building.help": "Stavíte jen ve svých tazích.",
  "slow.late": "{name}: poslední lhůta uplynula bez tahu.",
  "slow.offer_open.mine": "Nabídka platí. Počkejte, nebo hrajte dál",
  "slow.offer_open": "{name} hraje a má otevřenou nabídku",
  "reason.has_time": "V korespondenční hře může bot zaskočit jen za toho, komu vypršel čas.",
} satisfies Translation<typeof english>;
