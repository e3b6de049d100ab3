import type { text as english } from "../en/seats";
import type { Translation } from "../keys";

export const text = {
  "claim.title": "Stratili ste miesto?",
  "claim.watch": "Sledovať alebo oň požiadať",
  "claim.old_device": "zariadenie, ktoré miesto drží",
  "claim.help": "Povedzte, kto ste. Niekto pri stole musí súhlasiť a dozvedia sa to všetci.",
  "claim.asked": "Žiadate o miesto: {name}.",
  "claim.tell": "Schváliť to môže {names}. Povedzte tento kód:",
  "claim.away":
    "Niekto ďalší to môže schváliť, keď bude späť na svojom mieste. Alebo spustite toto na počítači so serverom:",
  "claim.alone": "Nikto ďalší tu nehrá. Odkaz vám dá tento príkaz na počítači so serverom:",
  "claim.refused": "Toto miesto vám nebolo odovzdané.",
  "claim.question": "Žiadosť o miesto",
  "claim.theirs": "Niekto hovorí „Som {name}“ a žiada svoje miesto späť. Kód tejto osoby:",
  "claim.mine":
    "Iné zariadenie žiada o vaše miesto ({name}). Ak nie je vaše, do pol minúty odmietnite. Jeho kód:",
  "claim.agree": "Dať miesto",
  "claim.refuse": "Odmietnuť",
  "claim.warning":
    "Kto má kód {code}, dostane miesto, ktoré má {name}, a uvidí karty. Nech vám {name} najprv povie kód.",
  "claim.warning.mine": "Zariadenie s kódom {code} dostane vaše miesto aj karty a toto o ne príde.",
  "claim.contested": "{name} má tento stôl stále otvorený a má pol minúty na odmietnutie.",
  "notice.moved": "{name}: miesto sa presunulo na iné zariadenie.",
  "notice.regained": "{name} má svoje miesto späť. Súhlas: {other}.",
  "notice.timed_out": "{name}: čas vypršal, a tak sa ťahalo automaticky.",
  "notice.stand_in": "{name} má záskok: hrá bot. Rozhodnutie: {other}.",
  "notice.stand_in.own": "{name} necháva hrať bota za seba.",
  "notice.stand_in_ended": "{name} už nemá záskok bota. Rozhodnutie: {other}.",
  "notice.stand_in_ended.own": "{name} sa vracia do hry a bot končí.",
  "notice.resigned": "{name} vzdáva hru. Na tomto mieste hrá ďalej bot.",
  "notice.removed": "{name} prichádza o miesto pri stole. Rozhodnutie: {other}.",
  "notice.paused": "{name} pozastavuje hru.",
  "notice.resumed": "{name} znova spúšťa hru.",
  "notice.timer_set": "{name} mení čas na ťah: {time}.",
  "notice.timer_off": "{name} vypína časový limit ťahu.",
  "notice.took_back": "{name} berie ťah späť.",
  "tables.deleted": "Tento stôl bol vymazaný, alebo k nemu už nemáte prístup",
  "end.rating": "Váš rating v klube: {change}, teraz {rating}",
  "removed.back": "Späť k stolu",
  "reason.removed": "Osoba, ktorá stôl vedie, vás odobrala z hry.",
  "reason.wrong_password": "Toto nie je heslo servera.",
} satisfies Translation<typeof english>;
