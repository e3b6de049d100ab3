/** The faults of maps and records, which the server words in English. */
export const text = {
  "faults.line": "Řádek {line}: {text}",
  "faults.near": "Nemá to být „{near}“?",
  "faults.choices": "Na výběr: {choices}.",

  "fault.map_too_large": "Soubor s mapou smí mít nejvýše {most} kB.",
  "fault.map_not_text": "Toto je obrázek nebo jiný soubor. Mapa je prostý text ve formátu TOML.",
  "fault.extravagant": "Některé slovo je tu příliš dlouhé, nebo zůstala otevřená závorka.",
  "fault.given_twice": "Tento klíč nebo tabulka je uvedena dvakrát.",
  "fault.unquoted":
    'Toto není platný TOML. Slova a adresy patří do rovných uvozovek, např. "B2/E" = "any".',
  "fault.not_toml": "Toto není platný TOML. Zkontrolujte uvozovky, závorky a čárky.",
  "fault.wrong_sort":
    "{name} musí být {sort, select, str {text v uvozovkách} int {celé číslo} bool {true nebo false} list {seznam v hranatých závorkách} other {tabulka TOML}}, ne {given}.",
  "fault.unknown_word": "Slovo {given} tu není známé.",
  "fault.misplaced":
    "{name} patří {table, select, none {nad první tabulku} other {pod nadpis {table}}}.",
  "fault.grid_span": "Mřížka smí mít nejvýše {most} řad po {most} místech.",
  "fault.row_shift":
    "Řada {row} nezapadá pod předchozí: musí být posunutá o půl dílu. Přidejte či uberte místo, nebo napište {hole} tam, kde díl není.",
  "fault.grid_size": "Mřížka má 2 až {most} dílů, ne {count}.",
  "fault.row_start": "Toto je řada {row}, nemůže tedy začínat na {given}.",
  "fault.map_format": "Tato verze Landnamu čte mapy formátu {known}, ne {given}.",
  "fault.many_pools": "Mapa smí mít nejvýše {most} zásob.",
  "fault.key_missing": "Mapa potřebuje „{name} = …“ nad první tabulkou.",
  "fault.pool_name":
    "Název zásoby má nejvýše 20 písmen a nesmí to být krajina ani surovina: {given}.",
  "fault.bad_story": "Příběh je prostý text, nejvýše {most} znaků.",
  "fault.many_values":
    "Editor přijme mapu, která má nejvýše {most} řádků a kromě mřížky nejvýše tolik hodnot.",
  "fault.unwritable": "Tuto změnu editor v souboru provést neumí. Vraťte ji a upravte jeho text.",
  "fault.bad_name": "Název je jeden řádek, nejvýše {most} znaků.",
  "fault.player_counts": "players uvádí počty hráčů od 2 do 6, ne {given}.",
  "fault.unknown_terrain": "{at} je {given}, ale taková krajina ani zásoba není.",
  "fault.spare_number": "{at} je {terrain}, a tak číslo nedostává.",
  "fault.bad_number": "{at} má číslo {given}. Žetony jsou 2 až 12, bez 7.",
  "fault.number_missing": "{at} potřebuje číslo, např. {terrain}:5.",
  "fault.no_place":
    "{given} není {sort, select, site {roh dílu, jako B2.NE} link {strana dílu, jako B2/E} water {díl mřížky ani voda za jejím okrajem, jako B1~W} other {díl mřížky, jako B2}}.",
  "fault.home_at_sea": "{at} je moře, ne ostrov.",
  "fault.second_harbour": "{at} už přístav má.",
  "fault.second_mark": "{at} už značku má.",
  "fault.start_form": "Každá barva začíná se dvěma dvojicemi: roh a strana.",
  "fault.bad_token": "Žeton {given} neexistuje. Žetony jsou 2 až 12, bez 7.",
  "fault.pool_over": "Zásoba s „over“ míchá jen to, co mřížka uvádí celé a lícem nahoru.",
  "fault.robber_token":
    "Zásoba {pool} nevykládá lícem nahoru žádný žeton {token}, na kterém by mohl začít zloděj.",
  "fault.bad_count": "Počet {count} není pro {given} možný.",
  "fault.pools_overlap": "Některé z těchto dílů už patří do zásoby {pool}.",
  "fault.second_hidden_pool": "Jen jedna zásoba mapy smí být lícem dolů nebo bez čísel.",
  "fault.no_frame":
    "frame_pieces vyžaduje jeden ostrov bez dílů moře, jehož pobřeží dělí beze zbytku.",
  "fault.pool_count":
    "V zásobě {pool} je {of, select, hexes {počet dílů} harbours {počet přístavů} other {počet žetonů}} {has}, ale počet míst pro ně je {needs}.",
  "fault.hidden_numbers": "Zásoba {pool} je {deal}, mřížka jí tedy čísla nedává.",
  "fault.barren_number":
    "Zásoba {pool} má poušť nebo moře, které by mohly skončit pod pevným číslem.",
  "fault.no_spiral":
    "Do spirály se žetony kladou jen na šestiúhelném ostrově, který zásoba rozdává celý.",
  "fault.robber_start": "Zloděj musí začínat na odkryté pevnině.",
  "fault.pirate_start": "Pirát musí začínat na moři.",
  "fault.few_colours": "starts má málo barev pro hru v počtu {players}.",
  "fault.bad_start": "Start na {at} potřebuje pevninu, volné místo a vlastní silnici vedle.",
  "fault.harbour_unsure": "Přístav {at} přiléhá k dílu, který je lícem dolů nebo může být mořem.",
  "fault.harbour_at_sea": "Přístav {at} nepřiléhá k pevnině.",
  "fault.harbour_inland": "Přístav {at} nemá vedle sebe moře.",
  "fault.little_room":
    "Počátečních míst je málo. Hráčů: {players}, vesnic k umístění: {settlements}, jistých míst: {room}.",
  "fault.little_coast": "Pobřeží je málo. Přístavů k umístění: {harbours}, jistých míst: {room}.",
  "fault.seldom_room":
    "Místo pro začátek dává příliš málo rozdání této mapy: {good} z {trials}. Přidejte pevninu nebo snižte počet hráčů.",
  "fault.few_islands": "least_islands je {least}, ale počet ostrovů je jen {found}.",
  "fault.barren_home": "Žádný díl, u kterého lze začít, nic nevynáší.",
  "fault.frame_needed": "Tato mapa nemá rám, který by šel zamíchat (frame_pieces).",
  "fault.count_keys": "Klíče v {name} jsou počty hráčů, od 2 do 6.",
  "fault.count_missing": "{name} neuvádí hodnotu pro hru v počtu {players}.",
  "fault.bad_value": "{name} nemůže být {given}. Povoleno: {allowed}.",
  "fault.not_counts": "{name} je tabulka počtů do {most}, ne {given}.",
  "fault.not_points": "{name} jsou body nebo jejich seznam, ne {given}.",
  "fault.not_hexes": "{name} je seznam dílů, ne {given}.",
  "fault.rule_needs": "{name} vyžaduje {other} v části [rules].",
  "fault.rule_excludes": "Žádná pravidla nespojují {name} s {other}.",
  "fault.marks_need": "Tyto značky vyžadují {other} v části [rules].",
  "fault.not_face_up": "{at} musí být odkrytá pevnina.",
  "fault.few_points": "points musí být víc, než kolik dávají počáteční stavby.",
  "fault.low_target": "Každý začíná s {points} body, cíl tedy musí být vyšší.",
  "fault.record_too_large": "Záznam smí mít nejvýše {most} MB.",
  "fault.record_line":
    "Řádek {number} není řádkem záznamu. Soubor je poškozený, nebo jiného druhu.",
  "fault.after_result": "Po výsledku už nesmí nic následovat.",
  "fault.record_header": "Hlavička, která popisuje hru, plán a kostky, je poškozená.",
  "fault.record_move": "Tento krok je poškozený, nebo neodpovídá pravidlům.",
  "fault.record_empty": "Soubor je prázdný.",
  "fault.cut_off": "Záznam končí po řádku {number}: chybí výsledek.",
  "fault.not_a_record": "Toto není hlavička záznamu Landnamu.",
  "fault.record_version": "Záznam má {name} {given}, ale tato verze Landnamu čte nejvýše {most}.",
  "fault.other_dice": "V tahu {turn} záznam uvádí {given}, ale jeho vlastní kostky dávají {drawn}.",
  "fault.other_result": "Zapsaný výsledek neodpovídá zapsaným krokům.",
  "fault.many_rings": "Něčí silnice a lodě uzavírají víc než {most} okruhů, a tolik server neměří.",
  "fault.record_proof": "Důkaz poctivosti kostek je falešný. Důvod uvede „landnam verify“.",

  "fault.record_import": "Tuto hru z jiného programu nelze načíst: {detail}",
};
