import type { Translation } from "../../shared/text/keys";
import type { text as english } from "./en";

export const text = {
  "club.found.help":
    "Klub je jeden odkaz pro lidi, se kterými hrajete. Vidí jeho stoly, přisednou jedním klepnutím a klub si pamatuje vaše výsledky i žebříček. Nikdo mimo klub nic nevidí.",
  "club.found.barred": "Na tomto serveru může klub založit jen ten, kdo server provozuje.",
  "club.found": "Založit tento klub",
  "club.name": "Název klubu",
  "club.my_name": "Vaše jméno v klubu",
  "club.invited":
    "Máte pozvánku do tohoto klubu, který má {count, plural, one {# člena} few {# členy} other {# členů}}. Přidejte se a uvidíte jeho stoly, výsledky i žebříček.",
  "club.join": "Přidat se do klubu",
  "club.is_it_you":
    "Pokud jste to vy, vložte níže svůj osobní odkaz. Pokud ho nemáte, přidejte se pod jiným jménem a vedení klubu vám vrátí vaše výsledky.",
  "club.member_already": "Už jste v klubu?",
  "club.closed": "Do klubu je potřeba odkaz",
  "club.closed.help":
    "Klub vidí jen jeho členové. Požádejte někoho z nich o aktuální odkaz: starší mohl být vyměněn, nebo už klub neexistuje.",
  "club.size":
    "{members, plural, one {# člen} few {# členové} other {# členů}} · {games, plural, one {# odehraná hra} few {# odehrané hry} other {# odehraných her}}",
  "club.tables": "Stoly klubu",
  "club.no_tables": "Právě nikdo nehraje. Otevřete stůl a všem se objeví tady.",
  "club.new_table": "Nový stůl: {club}",
  "club.sit": "Přisednout",
  "club.watch": "Sledovat",
  "club.return": "Hrát",
  "club.keep": "Uložte si osobní odkaz",
  "club.keep.help":
    "Vrátí vás i s ratingem na novém telefonu, nebo když vás tento prohlížeč zapomene.",
  "club.results": "Výsledky",
  "club.unrated": "bez ratingu",
  "club.points": "{count, plural, one {# bod} few {# body} other {# bodů}}",
  "club.bot": "bot",
  "club.members": "Členové",
  "club.founder": "vede klub",
  "club.invite": "Pozvat někoho",
  "club.invite.help": "Kdokoli s tímto odkazem se může přidat a pak vidí stoly i výsledky klubu.",
  "club.link": "Odkaz na klub pro vaše přátele",
  "club.renew": "Vyměnit odkaz na klub",
  "club.renew.warning": "Starým odkazem se už nikdo nepřidá. Všichni členové zůstávají.",
  "club.renewed": "Klub má nový odkaz.",

  "standings.title": "Žebříček",
  "standings.none": "Objeví se po první hodnocené hře: bez nápovědy a alespoň se dvěma členy.",
  "standings.rating": "Rating",
  "standings.games": "Hry",
  "standings.wins": "Výhry",
  "standings.points": "Prům. body",
  "standings.provisional": "Rating s otazníkem vychází jen z několika her.",

  "member.no_games": "Zatím žádné hodnocené hry.",
  "member.against": "Vzájemné hry",
  "member.ahead": "Lépe",
  "member.behind": "Hůře",
  "member.rename": "Změnit mé jméno",
  "member.save": "Uložit",
  "member.leave": "Odejít z klubu",
  "member.leave.warning":
    "Přijdete o místa u stolů klubu i v jeho žebříčku. Ve starších výsledcích vaše jméno zůstane.",
  "member.leave.founder": "Klub po vás povede ten, kdo je v něm nejdéle.",
  "member.leave.last": "Nikdo jiný v klubu není, takže navždy zanikne i se stoly a výsledky.",
  "member.remove": "Vyřadit z klubu",
  "member.remove.warning":
    "{name} už klub neuvidí a přijde o místa u jeho stolů. Klub dostane nový odkaz, aby se starým nedalo vrátit.",
  "member.removed": "Vyřazeno. Klub má nový odkaz.",
  "member.return": "Ztracené zařízení?",
  "member.return.help":
    "Pokud {name} už nemá zařízení ani osobní odkaz, přidá se znovu odkazem na klub, pod jakýmkoli jménem. Této nové osobě pak předáte toto jméno i výsledky a staré zařízení o klub přijde.",
  "member.return.nobody": "Zatím tu nikdo nový není.",
  "member.return.as": "Nové jméno",
  "member.return.do": "Vrátit výsledky",
  "member.returned": "{name} má své výsledky zpět.",

  "me.help":
    "Nejsou tu žádné účty. Jeden odkaz vás i s vašimi stoly a kluby přenese na jiné zařízení. Bezpečně si ho uložte pro případ, že vás tento prohlížeč zapomene.",
  "me.unhide":
    "Zobrazit {count, plural, one {# skrytý stůl} few {# skryté stoly} other {# skrytých stolů}}",
  "me.leave": "Zapomenout mě na tomto zařízení",
  "me.leave.warning":
    "Hodí se na půjčeném zařízení. Vaše hry a kluby pokračují, ale vrátíte se k nim jen osobním odkazem, proto si ho nejdřív uložte. Zapomenou se i otevřené záznamy a místa dalších lidí na tomto zařízení.",
  "me.left": "Toto zařízení si vás už nepamatuje.",
  "me.delete": "Smazat mě z tohoto serveru",
  "me.delete.warning":
    "Vzdáte rozehrané hry a odejdete ze svých klubů. Vaše jméno i zprávy se všude vymažou a stoly bez dalších lidí zaniknou. Nelze to vzít zpět.",
  "me.deleted": "Vaše údaje jsou z tohoto serveru smazány.",
} satisfies Translation<typeof english>;
