import type { Translation } from "../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "club.found.help":
    "Klub je jeden odkaz pre ľudí, s ktorými hráte. Vidia jeho stoly, prisadnú si jedným ťuknutím a klub si pamätá vaše výsledky aj rebríček. Nikto mimo klubu nič nevidí.",
  "club.found.barred": "Na tomto serveri môže klub založiť len ten, kto server prevádzkuje.",
  "club.found": "Založiť tento klub",
  "club.name": "Názov klubu",
  "club.my_name": "Vaše meno v klube",
  "club.invited":
    "Máte pozvánku do tohto klubu, ktorý má {count, plural, one {# člena} few {# členov} other {# členov}}. Pridajte sa a uvidíte jeho stoly, výsledky aj rebríček.",
  "club.join": "Pridať sa do klubu",
  "club.is_it_you":
    "Ak ste to vy, vložte nižšie svoj osobný odkaz. Ak ho nemáte, pridajte sa pod iným menom a vedenie klubu vám vráti vaše výsledky.",
  "club.member_already": "Už ste v klube?",
  "club.closed": "Do klubu treba odkaz",
  "club.closed.help":
    "Klub vidia len jeho členovia. Požiadajte niekoho z nich o aktuálny odkaz: starší mohol byť vymenený, alebo už klub neexistuje.",
  "club.size":
    "{members, plural, one {# člen} few {# členovia} other {# členov}} · {games, plural, one {# odohraná hra} few {# odohrané hry} other {# odohraných hier}}",
  "club.tables": "Stoly klubu",
  "club.no_tables": "Práve nikto nehrá. Otvorte stôl a všetkým sa objaví tu.",
  "club.new_table": "Nový stôl: {club}",
  "club.sit": "Prisadnúť",
  "club.watch": "Sledovať",
  "club.return": "Hrať",
  "club.keep": "Uložte si osobný odkaz",
  "club.keep.help":
    "Vráti vás aj s ratingom na novom telefóne, alebo keď vás tento prehliadač zabudne.",
  "club.results": "Výsledky",
  "club.unrated": "bez ratingu",
  "club.points": "{count, plural, one {# bod} few {# body} other {# bodov}}",
  "club.bot": "bot",
  "club.members": "Členovia",
  "club.founder": "vedie klub",
  "club.invite": "Pozvať niekoho",
  "club.invite.help":
    "Ktokoľvek s týmto odkazom sa môže pridať a potom vidí stoly aj výsledky klubu.",
  "club.link": "Odkaz na klub pre vašich priateľov",
  "club.renew": "Vymeniť odkaz na klub",
  "club.renew.warning": "Starým odkazom sa už nikto nepridá. Všetci členovia zostávajú.",
  "club.renewed": "Klub má nový odkaz.",

  "standings.title": "Rebríček",
  "standings.none": "Objaví sa po prvej hodnotenej hre: bez rád a aspoň s dvoma členmi.",
  "standings.rating": "Rating",
  "standings.games": "Hry",
  "standings.wins": "Výhry",
  "standings.points": "Priem. body",
  "standings.provisional": "Rating s otáznikom vychádza len z niekoľkých hier.",

  "member.no_games": "Zatiaľ žiadne hodnotené hry.",
  "member.against": "Vzájomné hry",
  "member.ahead": "Lepšie",
  "member.behind": "Horšie",
  "member.rename": "Zmeniť moje meno",
  "member.save": "Uložiť",
  "member.leave": "Odísť z klubu",
  "member.leave.warning":
    "Prídete o miesta pri stoloch klubu aj v jeho rebríčku. V starších výsledkoch vaše meno zostane.",
  "member.leave.founder": "Klub po vás povedie ten, kto je v ňom najdlhšie.",
  "member.leave.last": "Nikto iný v klube nie je, takže navždy zanikne aj so stolmi a výsledkami.",
  "member.remove": "Vyradiť z klubu",
  "member.remove.warning":
    "{name} už klub neuvidí a príde o miesta pri jeho stoloch. Klub dostane nový odkaz, aby sa starým nedalo vrátiť.",
  "member.removed": "Vyradené. Klub má nový odkaz.",
  "member.return": "Stratené zariadenie?",
  "member.return.help":
    "Ak {name} už nemá zariadenie ani osobný odkaz, pridá sa znova odkazom na klub, pod akýmkoľvek menom. Tejto novej osobe potom odovzdáte toto meno aj výsledky a staré zariadenie o klub príde.",
  "member.return.nobody": "Zatiaľ tu nikto nový nie je.",
  "member.return.as": "Nové meno",
  "member.return.do": "Vrátiť výsledky",
  "member.returned": "{name} má svoje výsledky späť.",

  "me.help":
    "Nie sú tu žiadne účty. Jeden odkaz vás aj s vašimi stolmi a klubmi prenesie na iné zariadenie. Bezpečne si ho uložte pre prípad, že vás tento prehliadač zabudne.",
  "me.unhide":
    "Zobraziť {count, plural, one {# skrytý stôl} few {# skryté stoly} other {# skrytých stolov}}",
  "me.leave": "Zabudnúť ma na tomto zariadení",
  "me.leave.warning":
    "Hodí sa na požičanom zariadení. Vaše hry a kluby pokračujú, ale vrátite sa k nim len osobným odkazom, preto si ho najprv uložte. Zabudnú sa aj otvorené záznamy a miesta ďalších ľudí na tomto zariadení.",
  "me.left": "Toto zariadenie si vás už nepamätá.",
  "me.delete": "Vymazať ma z tohto servera",
  "me.delete.warning":
    "Vzdáte rozohrané hry a odídete zo svojich klubov. Vaše meno aj správy sa všade vymažú a stoly bez ďalších ľudí zaniknú. Nedá sa to vrátiť.",
  "me.deleted": "Vaše údaje sú z tohto servera vymazané.",
} satisfies Translation<typeof english>;
