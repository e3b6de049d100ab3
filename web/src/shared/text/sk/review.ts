import type { text as english } from "../en/review";
import type { Translation } from "../keys";

export const text = {
  "charts.open": "Grafy",
  "charts.title": "Ako sa hra vyvíjala",
  "charts.points": "Body po ťahoch",
  "charts.rolls": "Hody",
  "charts.rolls.help":
    "Stĺpce ukazujú, koľkokrát ktoré číslo padlo. Čiary sú priemer pri poctivých kockách.",
  "charts.income": "Karty z hodov",
  "charts.income.help":
    "Čiara je priemer pri rovnakých stavbách a rovnakých presunoch zlodeja. Stĺpec, ktorý ju presahuje, znamená šťastie.",
  "charts.against": "{count}, v priemere {expected, number, ::.0}",
  "rolls.title": "Doterajšie hody",
  "rolls.none": "Zatiaľ sa nehádzalo.",
  "rolls.recent": "Posledné hody, najnovší vpravo",
  "rolls.set.help": "Výsledky nastavené kartou (*) sa nepočítajú: {count}.",

  "replay.title": "Záznam hry",
  "replay.where": "{turn}. ťah · krok {step} z {last}",
  "replay.unfinished": "{turn}. ťah · záznam končí nedohraný",
  "replay.back": "Predošlý krok",
  "replay.next": "Ďalší krok",
  "replay.run": "Prehrať",
  "replay.stop": "Zastaviť",
  "replay.hands": "Odkryté karty",
  "replay.more": "Karty, grafy a ďalšie",
  "replay.share": "Zdieľať",
  "replay.link": "Tento odkaz otvorí záznam na tomto kroku",
  "replay.play_on": "Hrať odtiaľto",
  "replay.play_on.help":
    "Z tejto pozície sa začne hra pri novom stole, s rovnakými kartami a novými hodmi.",
  "reason.no_such_step": "Odtiaľto sa v hre pokračovať nedá.",
  "replay.my_seat": "Za koho budete hrať",

  "record.open": "Otvoriť záznam",
  "record.download": "Stiahnuť záznam",
  "record.too_large": "Záznam môže mať najviac {most} MB.",

  "proof.title": "Boli kocky poctivé?",
  "proof.proven":
    "Server si pred hrou pevne zvolil tajný kľúč a prehliadače hráčov pridali náhodné údaje. Z týchto dvoch vecí vyplýva plán, každý hod aj každá potiahnutá karta.",
  "proof.resumed":
    "Odkedy táto hra nadviazala na predošlú, každý hod aj každá potiahnutá karta vyplýva z tajného kľúča, ktorý si pevne zvolil server, a z náhodných údajov, ktoré pridali prehliadače hráčov.",
  "proof.partly_salted":
    "Poctivosť kociek je dokázaná len pre niektorých hráčov: náhodné údaje najmenej jedného človeka v nich chýbajú.",
  "proof.bots_unknown":
    "Hody vyplývajú z tajného kľúča servera a z náhodných údajov hráčov. Dôkazom je to len vtedy, ak žiadne nepochádzajú z miesta bota, a to tento záznam neuvádza.",
  "proof.forged": "Dôkaz poctivosti týchto kociek je falošný. Dôvod uvedie „landnam verify“.",
  "proof.no_receipt":
    "Tento prehliadač do týchto kociek nepridal náhodné údaje, takže nemá čo overiť. Zvyšok overí „landnam verify“ na stiahnutom zázname.",
  "proof.receipt": "Overte si kocky sami",
  "proof.receipt.help":
    "Tento príkaz si odložte a po hre ho spustite na stiahnutom zázname. Potvrdí, že sa použili vaše náhodné údaje a že žiadny bot nepridal svoje.",
  "proof.unsalted": "Poctivosť kociek nie je dokázaná: žiadny hráč nepridal náhodné údaje.",
  "proof.unpledged": "Poctivosť kociek nie je dokázaná: hra bola simulovaná alebo importovaná.",
  "proof.seen":
    "Tento prehliadač to overil: kľúč zodpovedá odtlačku, ktorý videl pred hrou, a nechýbajú ani jeho náhodné údaje.",
  "proof.broken":
    "Pozor: kľúč alebo náhodné údaje sa líšia od toho, čo tento prehliadač videl pred hrou.",
  "proof.pledged": "Odtlačok kociek:",
  "proof.secret": "Tajný kľúč:",
  "proof.limits":
    "Server sám si hody vybrať nemohol. Jeho prevádzkovateľ sa na ne mohol pozrieť, a ak sám sedel pri stole, mohol si ich aj vybrať.",

  "review.title": "Rozbor",
  "review.chances": "Šanca na výhru",
  "review.chances.help":
    "Po ťahoch, s odkrytými kartami všetkých hráčov. Červená bodka je chyba. Ťuknutím na graf na ňu prejdete.",
  "review.working": "Hodnotím rozhodnutia… {progress, number, ::percent}",
  "review.accuracy": "Presnosť a čiu hru zobraziť",
  "review.accuracy.title": "Presnosť",
  "review.percent": "{share, number, ::percent}",
  "review.change": "{share, number, ::percent sign-except-zero}",
  "review.changes": "Šťastie a hra",
  "review.changes.help":
    "Čo zmenilo šancu z {first, number, ::percent} na {last, number, ::percent}.",
  "review.cause.dice": "Kocky",
  "review.cause.sevens": "Sedmičky",
  "review.cause.robber": "Zlodej",
  "review.cause.draws": "Potiahnuté karty",
  "review.cause.trades": "Obchody",
  "review.cause.decisions": "Vlastné chyby",
  "review.cause.rest": "Hra ostatných a zvyšok",
  "review.costliest": "Najdrahšie rozhodnutia",
  "review.costliest.help":
    "Každé sa hodnotí podľa toho, čo bolo v tej chvíli vidieť, nie podľa ďalších hodov.",
  "review.flawless": "Expert nenašiel žiadnu zjavnú chybu.",
  "review.turn": "{turn}. ťah",
  "review.founding": "Zakladanie",
  "review.cost": "šanca {share, number, ::percent sign-except-zero}",
  "review.cost.solo": "skóre {share, number, ::percent sign-except-zero}",
  "review.played": "Zahrané",
  "review.better": "Lepšie",
  "review.show": "Ukázať na stole",
  "review.retry": "Skúsiť odtiaľto znova",
  "replay.turn.back": "Predošlý ťah",
  "replay.turn.next": "Ďalší ťah",
  "replay.mistake.back": "Predošlá chyba",
  "replay.mistake.next": "Ďalšia chyba",
  "replay.mistake.none": "Týmto smerom už žiadna chyba označená nie je.",
} satisfies Translation<typeof english>;
