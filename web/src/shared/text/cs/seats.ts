import type { text as english } from "../en/seats";
import type { Translation } from "../keys";

export const text = {
  "claim.title": "Ztratili jste místo?",
  "claim.watch": "Sledovat, nebo o ně požádat",
  "claim.old_device": "zařízení, které místo drží",
  "claim.help": "Řekněte, kdo jste. Někdo u stolu musí souhlasit a dozvědí se to všichni.",
  "claim.asked": "Žádáte o místo: {name}.",
  "claim.tell": "Schválit to může {names}. Sdělte tento kód:",
  "claim.away":
    "Někdo další to může schválit, až bude zpět na svém místě. Nebo spusťte toto na počítači se serverem:",
  "claim.alone": "Nikdo další tu nehraje. Odkaz vám dá tento příkaz na počítači se serverem:",
  "claim.refused": "Toto místo vám nebylo předáno.",
  "claim.question": "Žádost o místo",
  "claim.theirs": "Někdo říká „Jsem {name}“ a žádá své místo zpět. Kód této osoby:",
  "claim.mine":
    "Jiné zařízení žádá o vaše místo ({name}). Není-li vaše, do půl minuty odmítněte. Jeho kód:",
  "claim.agree": "Předat místo",
  "claim.refuse": "Odmítnout",
  "claim.warning":
    "Kdo má kód {code}, dostane místo, které má {name}, a uvidí karty. Ať vám {name} nejprve řekne kód.",
  "claim.warning.mine": "Zařízení s kódem {code} dostane vaše místo i karty a toto o ně přijde.",
  "claim.contested": "{name} má tento stůl stále otevřený a má půl minuty na odmítnutí.",
  "notice.moved": "{name}: místo se přesunulo na jiné zařízení.",
  "notice.regained": "{name} má své místo zpět. Souhlas: {other}.",
  "notice.timed_out": "{name}: čas vypršel, a tak se táhlo automaticky.",
  "notice.stand_in": "{name} má záskok: hraje bot. Rozhodnutí: {other}.",
  "notice.stand_in.own": "{name} nechává hrát bota za sebe.",
  "notice.stand_in_ended": "{name} už nemá záskok bota. Rozhodnutí: {other}.",
  "notice.stand_in_ended.own": "{name} se vrací do hry a bot končí.",
  "notice.resigned": "{name} vzdává hru. Na tomto místě hraje dál bot.",
  "notice.removed": "{name} přichází o místo u stolu. Rozhodnutí: {other}.",
  "notice.paused": "{name} pozastavuje hru.",
  "notice.resumed": "{name} znovu spouští hru.",
  "notice.timer_set": "{name} mění čas na tah: {time}.",
  "notice.timer_off": "{name} vypíná časový limit tahu.",
  "notice.took_back": "{name} bere tah zpět.",
  "tables.deleted": "Tento stůl byl smazán, nebo k němu už nemáte přístup",
  "end.rating": "Váš rating v klubu: {change}, nyní {rating}",
  "removed.back": "Zpět ke stolu",
  "reason.removed": "Osoba, která stůl vede, vás odebrala ze hry.",
  "reason.wrong_password": "Toto není heslo serveru.",
} satisfies Translation<typeof english>;
