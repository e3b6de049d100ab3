import { goodAsObject } from "../../../../../shared/text/cs/grammar";
import type { Translation } from "../../../../../shared/text/keys";
import type { text as english, roster as englishRoster } from "./en";

const OWN_TURN = "Po vašem hodu";

/** Each effect: who has it, when it works, and what it does. */
const EFFECTS: [names: Record<string, string>, when: string, text: string][] = [
  [
    { asla: "Asla", nassir: "Nassir" },
    OWN_TURN,
    "Vyžádejte si jednu surovinu až od dvou soupeřů. Kdo ji má, jednu vám dá a dostane za ni kartu podle vaší volby.",
  ],
  [
    { yngvi: "Yngvi", william: "William" },
    OWN_TURN,
    "Postavte silnici a místo dřeva nebo jílu zaplaťte libovolnou jinou surovinou.",
  ],
  [
    { hilda: "Hilda", marianne: "Marianne" },
    "Při každém hodu kromě sedmičky",
    "Pokud vám hod nic nevynese, smíte si vzít z banku libovolnou surovinu.",
  ],
  [
    { hogni: "Högni", louis: "Louis" },
    OWN_TURN,
    "Vezměte svou silnici s volným koncem a zdarma ji položte jinam.",
  ],
  [
    { thorolf: "Thorolf", sean: "Sean" },
    "Vždy, když padne sedmička",
    "Nic neodevzdáváte. Pokud vám to ani nehrozilo, vezměte si z banku libovolnou surovinu.",
  ],
  [
    { diara: "Diara", candamir: "Candamir" },
    OWN_TURN,
    "Kupte si akční kartu: prohlédněte si tři a jednu si nechte. Jednu surovinu z ceny smíte nahradit jinou.",
  ],
  [
    { ryan: "Ryan", hilde: "Hilde" },
    OWN_TURN,
    "Podívejte se do karet soupeři, který má víc bodů než vy, a vezměte si jednu surovinu.",
  ],
  [
    { gregor: "Gregor", vincent: "Vincent" },
    OWN_TURN,
    "Vzdejte se zahraného rytíře a postavte vesnici za 1 dřevo a 1 jíl, nebo město za 2 rudy a 1 obilí.",
  ],
  [
    { stina: "Stina" },
    OWN_TURN,
    "Měňte jednu surovinu s bankem v kurzu 2:1, kolikrát za sebou chcete.",
  ],
  [{ jean: "Jean" }, OWN_TURN, "Do konce tahu měníte jednu surovinu s bankem v kurzu 2:1."],
  [
    { digur: "Digur", lin: "Lin" },
    "Před vaším hodem i po něm",
    "Pošlete zloděje na poušť a vezměte si surovinu z krajiny, kterou opustí.",
  ],
  [
    { kaja: "Kaja" },
    OWN_TURN,
    "Vezměte si z banku surovinu krajiny, na níž stojí zloděj. Je-li na poušti, vezměte si libovolnou.",
  ],
  [{ carla: "Carla" }, OWN_TURN, "Vraťte nezahranou akční kartu pod balíček a vezměte si novou."],
];

const roster = Object.fromEntries(
  EFFECTS.flatMap(([names, when, text]) =>
    Object.entries(names).flatMap(([key, name]) => [
      [`helper.${key}`, name],
      [`helper.${key}.when`, when],
      [`helper.${key}.text`, text],
      [`choice.${key}`, `Využít: ${name}`],
    ]),
  ),
) as typeof englishRoster;
const GOOD = goodAsObject("good");

export const text = {
  ...roster,
  "option.helpers": "Pomocníci",
  "option.helpers.help": "Každý má pomocníka, jehož výhodu využije jednou či dvakrát.",
  "option.helpers.cards": "Karty",
  "option.helpers.cards.help": "Klasické vydání: deset karet, všechny volné jsou v nabídce.",
  "option.helpers.tiles": "Destičky",
  "option.helpers.tiles.help": "Vydání z roku 2022: dvanáct destiček, v nabídce jedna na hráče.",
  "option.helpers.all-tiles": "Všechny destičky",
  "option.helpers.all-tiles.help": "Vydání z roku 2022, v nabídce jsou všechny volné destičky.",

  "helper.heading": "Pomocník",
  "helper.all": "Všichni pomocníci",
  "helper.display": "V nabídce",
  "helper.to_come": "Pomocníka dostane každý hráč se svou druhou vesnicí.",
  "helper.state": "{side}, {ready, select, true {lze využít} other {odpočívá}}",
  "helper.afterwards":
    "Nahoře je {side}: po tomto využití {used, select, true {musíte pomocníka vyměnit} other {si pomocníka ještě jednou necháte, nebo ho vyměníte}}.",
  "side.a": "strana A",
  "side.b": "strana B",
  "side.a.letter": "A",
  "side.b.letter": "B",
  "side.sun": "strana slunce",
  "side.moon": "strana měsíce",

  "ask.name_demand.mine": "Zvolte surovinu, kterou žádáte",
  "ask.name_demand": "{names} volí, jakou surovinu si vyžádá",
  "ask.demand.mine": `Vyberte, koho požádáte o ${GOOD}`,
  "ask.demand.title": `Od koho chcete ${GOOD}?`,
  "ask.demand": `{names} žádá ${GOOD}`,
  "ask.give_back.mine": "Co dostane {other} na oplátku?",
  "ask.give_back": "{names} vybírá, co dostane {other} na oplátku",
  "ask.pay.mine": "Vyberte, čím zaplatíte",
  "ask.pay": "{names} vybírá, čím zaplatí",
  "ask.paid_road.mine": "Umístěte svou silnici",
  "ask.paid_road": "{names} umisťuje silnici",
  "ask.compensation.mine": "Má vám {helper} pomoci?",
  "ask.compensation.title": "Tento hod vám nic nevynesl",
  "ask.compensation.text": "{helper} vám může přinést libovolnou surovinu z banku.",
  "ask.compensation": "{names} zvažuje, zda má {helper} pomoci",
  "ask.lift_road.mine": "Vyberte silnici, kterou přeložíte",
  "ask.lift_road": "{names} vybírá silnici k přeložení",
  "ask.move_road.mine": "Položte silnici na nové místo",
  "ask.move_road": "{names} překládá silnici",
  "ask.spared_discard.mine": "Sedmička! Zasahuje {helper}",
  "ask.spared_discard.title": "Vaše karty jsou v bezpečí",
  "ask.spared_discard.text": "Chrání vás {helper}, takže nic neodevzdáváte.",
  "ask.spared_discard": "{names} nic neodevzdává, pomáhá {helper}",
  "ask.seven_bonus.mine": "Sedmička! Zasahuje {helper}",
  "ask.seven_bonus.title": "Karta pro vás",
  "ask.seven_bonus.text":
    "Nemusíte nic odevzdávat, a tak vám {helper} přináší libovolnou surovinu.",
  "ask.seven_bonus": "{names} si bere kartu, kterou nese {helper}",
  "ask.keep_card.mine": "Jednu z těchto karet si nechte",
  "ask.keep_card": "{names} si vybírá akční kartu",
  "ask.pick_leader.mine": "Komu se podíváte do karet?",
  "ask.pick_leader": "{names} vybírá, komu se podívá do karet",
  "ask.build_for_knight.mine": "Vyberte, kde za rytíře postavíte",
  "ask.build_for_knight": "{names} staví za rytíře",
  "ask.pick_desert.mine": "Vyberte zloději poušť",
  "ask.pick_desert": "{names} vybírá poušť",
  "ask.swap_card.mine": "Vraťte kartu pod balíček",
  "ask.swap_card": "{names} si mění akční kartu",
  "ask.flip_or_exchange.mine": "Nechte si pomocníka, nebo ho vyměňte",
  "ask.flip_or_exchange": "{names} může vyměnit pomocníka",
  "ask.exchange_helper.mine": "Vyberte si dalšího pomocníka",
  "ask.exchange_helper": "{names} si vybírá nového pomocníka",

  "choice.give_back": "Dát",
  "choice.keep_card": "Nechat si",
  "choice.swap_card": "Vyměnit",
  "choice.lift_road": "Přeložit silnici",
  "choice.build_for_knight": "Postavit",
  "choice.exchange_helper": "Vzít",
  "choice.flip": "Ať {own} pomůže ještě jednou",
  "choice.done.demand": "Už nežádat",
  "choice.done.compensation": "Tentokrát ne",

  "event.helper_displayed": "Do nabídky přichází {helper}",
  "event.helper_taken": "{seat} získává pomocníka: {helper}",
  "event.helper_used": "{seat} využívá pomocníka: {helper}",
  "event.helper_flipped": "{seat} si pomocníka ještě nechává: {helper}",
  "event.helper_exchanged": "{seat} mění pomocníka: odchází {returned}, přichází {helper}",
  "event.demanded": "{taker} žádá a {giver} vydává {cards}",
  "event.gave_back": "{giver} dává na oplátku {cards}, bere {taker}",
  "event.had_none": "{other} nemá, co žádá {seat}: {good}",
  "event.card_seen": "{seat} si prohlíží akční kartu",
  "event.card_seen.card": "{seat} si prohlíží kartu {card}",
  "event.card_returned": "{seat} vrací kartu pod balíček",
  "event.card_returned.card": "{seat} vrací pod balíček kartu {card}",
  "event.knight_given_up": "{seat} se vzdává rytíře",

  "rules.helpers.start":
    "Pomocníka dostanete se svou druhou vesnicí a vždy máte právě jednoho. Klepnutím na něj si ho přečtete a využijete, klepnutím na soupeře uvidíte toho jeho.",
  "rules.helpers.use":
    "Za tah smíte využít jednoho pomocníka, v mimořádné fázi stavění žádného. Po prvním využití si ho buď necháte na druhé, nebo ho vyměníte za jiného z nabídky. Po druhém ho vyměnit musíte.",
  "rules.helpers.cards":
    "Na straně A zbývají dvě využití, na straně B jedno. Karta, kterou si vezmete nebo necháte, platí od příštího tahu, ať ho hraje kdokoli.",
  "rules.helpers.tiles":
    "Na straně slunce zbývají dvě využití, na straně měsíce jedno. Destička, kterou si necháte, platí od příštího tahu. Nová odpočívá, dokud nebudete znovu na tahu vy.",

  "helper.bar": "Pomocníci a přízeň",

  "advice.use": "Ať pomůže {thing}",
  "advice.flip": "Nechat si pomocníka na další využití",
  "advice.exchange.for": "Vyměnit pomocníka: ať přijde {thing}",
  "advice.name.name_demand": "Zvolit žádanou surovinu: {thing}",
  "advice.ask": "Ať na žádost odpoví {name}",
  "advice.pay": "Zaplatit {cards}",
  "advice.lift": "Zvednout svou silnici ({place}). Kam s ní, poradí další rada",
  "advice.move.move_road": "Položit silnici: {place}",
  "advice.keep": "Nechat si kartu {thing}",
  "advice.swap": "Dát pod balíček kartu {thing}",
  "advice.visit": "Podívat se, co drží {name}",
  "advice.banish": "Poslat zloděje na označenou poušť",
  "advice.done.demand": "Od nikoho dalšího nežádat",
  "advice.done.compensation": "Nechat si pomocníka na jiný hod",

  "reason.no_loose_road": "Nemáte silnici s volným koncem, kterou by bylo kam přeložit.",
  "reason.not_loose": "Přeložit lze jen vlastní silnici s volným koncem.",
  "reason.no_knight": "Nemáte zahraného rytíře, kterého se lze vzdát.",
  "reason.nothing_to_build": "Ani za tyto ceny nemůžete umístit a zaplatit vesnici ani město.",
  "reason.no_leader": "Žádný soupeř s kartami nemá víc bodů než vy.",
  "reason.no_pair": "Na výměnu nemáte dvě karty stejné suroviny.",
  "reason.wrong_player": "Tohoto hráče vybrat nemůžete.",
  "reason.not_your_helper": "To není váš pomocník.",
  "reason.no_development_card": "Nemáte žádnou nezahranou akční kartu.",
  "reason.not_seen": "Tato karta mezi vytaženými není.",
  "reason.one_helper": "Za tah smíte využít jen jednoho pomocníka.",
  "reason.asleep": "Právě získaná destička platí až od vašeho příštího tahu.",
  "reason.must_exchange": "Po druhém využití je nutné pomocníka vyměnit.",
  "reason.not_on_display": "Tento pomocník v nabídce není.",
  "reason.on_a_roll": "Tento pomocník pomáhá při hodu. Až to půjde, hra se vás zeptá.",
  "reason.in_the_desert": "Zloděj nestojí na krajině, která něco vynáší.",
  "reason.not_a_desert": "Zloděj musí na poušť.",

  "why.helper": "Budete mít z pomocníka větší užitek.",
} satisfies Translation<typeof english>;
