import type { text as english } from "../en/review";
import type { Translation } from "../keys";

export const text = {
  "charts.open": "Grafy",
  "charts.title": "Jak hra probíhala",
  "charts.points": "Body tah po tahu",
  "charts.rolls": "Hody",
  "charts.rolls.help":
    "Sloupce ukazují, kolikrát které číslo padlo. Čáry značí průměr pro poctivé kostky.",
  "charts.income": "Karty z hodů",
  "charts.income.help":
    "Čára značí průměr při stejných stavbách a stejném postavení zloděje. Sloupec, který ji přesahuje, znamená štěstí.",
  "charts.against": "{count}, očekáváno {expected, number, ::.0}",
  "rolls.title": "Dosavadní hody",
  "rolls.none": "Zatím se neházelo.",
  "rolls.recent": "Poslední hody, nejnovější vpravo",
  "rolls.set.help": "Výsledky nastavené kartou (*) se nepočítají: {count}.",

  "replay.title": "Přehrát hru",
  "replay.where": "{turn}. tah · krok {step}/{last}",
  "replay.unfinished": "{turn}. tah · záznam končí nedohraný",
  "replay.back": "Předchozí krok",
  "replay.next": "Další krok",
  "replay.run": "Přehrát",
  "replay.stop": "Zastavit",
  "replay.hands": "Odkryté karty",
  "replay.more": "Karty, grafy a další",
  "replay.share": "Sdílet",
  "replay.link": "Tento odkaz otevře záznam na tomto kroku",
  "replay.play_on": "Hrát odsud dál",
  "replay.play_on.help":
    "Z této pozice začne hra u nového stolu, se stejnými kartami a novými hody.",
  "reason.no_such_step": "Odtud ve hře pokračovat nelze.",
  "replay.my_seat": "Za koho budete hrát",

  "record.open": "Otevřít záznam",
  "record.download": "Stáhnout záznam",
  "record.too_large": "Záznam smí mít nejvýše {most} MB.",

  "proof.title": "Byly kostky poctivé?",
  "proof.proven":
    "Server před hrou pevně zvolil tajný klíč a prohlížeče hráčů přidaly náhodná data. Z obojího vyplývá herní plán, každý hod i každá tažená karta.",
  "proof.resumed":
    "Od chvíle, kdy tato hra navázala na dřívější, vyplývá každý hod i každá tažená karta z tajného klíče, který pevně zvolil server, a z náhodných dat, která přidaly prohlížeče hráčů.",
  "proof.partly_salted":
    "Poctivost kostek je prokázána jen pro některé hráče: náhodná data nejméně jednoho člověka v nich chybějí.",
  "proof.bots_unknown":
    "Hody vyplývají z tajného klíče serveru a z náhodných dat hráčů. Důkazem je to jen tehdy, pokud žádná nepocházejí z místa bota, a to tento záznam neuvádí.",
  "proof.forged": "Důkaz poctivosti těchto kostek je falešný. Důvod uvede „landnam verify“.",
  "proof.no_receipt":
    "Tento prohlížeč do těchto kostek nepřidal náhodná data, takže nemá co ověřit. Zbytek ověří „landnam verify“ na staženém záznamu.",
  "proof.receipt": "Ověřte si kostky sami",
  "proof.receipt.help":
    "Tento příkaz si uschovejte a po hře jej spusťte na staženém záznamu. Potvrdí, že byla použita vaše náhodná data a že žádný bot nepřidal svá.",
  "proof.unsalted": "Poctivost kostek není prokázána: žádný hráč nepřidal náhodná data.",
  "proof.unpledged": "Poctivost kostek není prokázána: hra byla simulována nebo importována.",
  "proof.seen":
    "Tento prohlížeč to ověřil: klíč odpovídá otisku, který viděl před hrou, a nechybějí ani jeho vlastní náhodná data.",
  "proof.broken":
    "Pozor: klíč nebo náhodná data neodpovídají tomu, co tento prohlížeč viděl před hrou.",
  "proof.pledged": "Otisk kostek:",
  "proof.secret": "Tajný klíč:",
  "proof.limits":
    "Server sám hody zvolit nemohl. Jeho provozovatel se na ně mohl podívat, a pokud sám seděl u stolu, mohl je i zvolit.",

  "review.title": "Rozbor",
  "review.chances": "Šance na výhru",
  "review.chances.help":
    "Po tazích, s odkrytými kartami všech hráčů. Červená tečka je chyba. Klepnutím na graf na ni přejdete.",
  "review.working": "Hodnotím rozhodnutí… {progress, number, ::percent}",
  "review.accuracy": "Přesnost a čí hru zobrazit",
  "review.accuracy.title": "Přesnost",
  "review.percent": "{share, number, ::percent}",
  "review.change": "{share, number, ::percent sign-except-zero}",
  "review.changes": "Štěstí a hra",
  "review.changes.help":
    "Co změnilo šanci z {first, number, ::percent} na {last, number, ::percent}.",
  "review.cause.dice": "Kostky",
  "review.cause.sevens": "Sedmičky",
  "review.cause.robber": "Zloděj",
  "review.cause.draws": "Líznuté karty",
  "review.cause.trades": "Obchody",
  "review.cause.decisions": "Vlastní chyby",
  "review.cause.rest": "Hra ostatních a zbytek",
  "review.costliest": "Nejdražší rozhodnutí",
  "review.costliest.help":
    "Každé se hodnotí podle toho, co bylo v tu chvíli vidět, ne podle dalších hodů.",
  "review.flawless": "Expert nenašel žádnou zjevnou chybu.",
  "review.turn": "{turn}. tah",
  "review.founding": "Zakládání",
  "review.cost": "šance {share, number, ::percent sign-except-zero}",
  "review.cost.solo": "skóre {share, number, ::percent sign-except-zero}",
  "review.played": "Zahráno",
  "review.better": "Lepší",
  "review.show": "Ukázat na stole",
  "review.retry": "Zkusit odsud znovu",
  "replay.turn.back": "Předchozí tah",
  "replay.turn.next": "Další tah",
  "replay.mistake.back": "Předchozí chyba",
  "replay.mistake.next": "Další chyba",
  "replay.mistake.none": "Tímto směrem už žádná chyba označena není.",
} satisfies Translation<typeof english>;
