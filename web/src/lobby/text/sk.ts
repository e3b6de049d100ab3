/** The faults of maps and records, which the server words in English. */
export const text = {
  "faults.line": "Riadok {line}: {text}",
  "faults.near": "Nemá to byť „{near}“?",
  "faults.choices": "Na výber: {choices}.",

  "fault.map_too_large": "Súbor s mapou môže mať najviac {most} kB.",
  "fault.map_not_text": "Toto je obrázok alebo iný súbor. Mapa je obyčajný text vo formáte TOML.",
  "fault.extravagant": "Niektoré slovo je tu pridlhé alebo zostala otvorená zátvorka.",
  "fault.given_twice": "Tento kľúč alebo tabuľka je uvedená dvakrát.",
  "fault.unquoted":
    'Toto nie je platný TOML. Slová a adresy patria do rovných úvodzoviek, napr. "B2/E" = "any".',
  "fault.not_toml": "Toto nie je platný TOML. Skontrolujte úvodzovky, zátvorky a čiarky.",
  "fault.wrong_sort":
    "{name} musí byť {sort, select, str {text v úvodzovkách} int {celé číslo} bool {true alebo false} list {zoznam v hranatých zátvorkách} other {tabuľka TOML}}, nie {given}.",
  "fault.unknown_word": "Slovo {given} tu nie je známe.",
  "fault.misplaced":
    "{name} patrí {table, select, none {nad prvú tabuľku} other {pod nadpis {table}}}.",
  "fault.grid_span": "Mriežka môže mať najviac {most} radov po {most} miest.",
  "fault.row_shift":
    "Rad {row} nezapadá pod predošlý: musí byť posunutý o pol políčka. Pridajte či uberte miesto alebo napíšte {hole} tam, kde políčko nie je.",
  "fault.grid_size": "Mriežka má 2 až {most} políčok, nie {count}.",
  "fault.row_start": "Toto je rad {row}, nemôže sa teda začínať na {given}.",
  "fault.map_format": "Táto verzia Landnamu číta mapy formátu {known}, nie {given}.",
  "fault.many_pools": "Mapa môže mať najviac {most} zásob.",
  "fault.key_missing": "Mapa potrebuje „{name} = …“ nad prvou tabuľkou.",
  "fault.pool_name":
    "Názov zásoby má najviac 20 písmen a nesmie to byť krajina ani surovina: {given}.",
  "fault.bad_story": "Príbeh je obyčajný text, najviac {most} znakov.",
  "fault.many_values":
    "Editor prijme mapu, ktorá má najviac {most} riadkov a okrem mriežky najviac toľko hodnôt.",
  "fault.unwritable": "Túto zmenu editor v súbore urobiť nevie. Vráťte ju a upravte jeho text.",
  "fault.bad_name": "Názov je jeden riadok, najviac {most} znakov.",
  "fault.player_counts": "players uvádza počty hráčov od 2 do 6, nie {given}.",
  "fault.unknown_terrain": "{at} je {given}, ale taká krajina ani zásoba nie je.",
  "fault.spare_number": "{at} je {terrain}, a tak číslo nedostáva.",
  "fault.bad_number": "{at} má číslo {given}. Žetóny sú 2 až 12, bez 7.",
  "fault.number_missing": "{at} potrebuje číslo, napr. {terrain}:5.",
  "fault.no_place":
    "{given} nie je {sort, select, site {roh políčka, ako B2.NE} link {strana políčka, ako B2/E} water {políčko mriežky ani voda za jej okrajom, ako B1~W} other {políčko mriežky, ako B2}}.",
  "fault.home_at_sea": "{at} je more, nie ostrov.",
  "fault.second_harbour": "{at} už prístav má.",
  "fault.second_mark": "{at} už značku má.",
  "fault.start_form": "Každá farba začína s dvoma dvojicami: roh a strana.",
  "fault.bad_token": "Žetón {given} neexistuje. Žetóny sú 2 až 12, bez 7.",
  "fault.pool_over": "Zásoba s „over“ mieša len to, čo mriežka uvádza celé a lícom nahor.",
  "fault.robber_token":
    "Zásoba {pool} nevykladá lícom nahor žiadny žetón {token}, na ktorom by mohol začať zlodej.",
  "fault.bad_count": "Počet {count} nie je pre {given} možný.",
  "fault.pools_overlap": "Niektoré z týchto políčok už patria do zásoby {pool}.",
  "fault.second_hidden_pool": "Len jedna zásoba mapy smie byť lícom nadol alebo bez čísel.",
  "fault.no_frame":
    "frame_pieces vyžaduje jeden ostrov bez políčok mora, ktorého pobrežie delí bezo zvyšku.",
  "fault.pool_count":
    "V zásobe {pool} je {of, select, hexes {počet políčok} harbours {počet prístavov} other {počet žetónov}} {has}, ale počet miest pre ne je {needs}.",
  "fault.hidden_numbers": "Zásoba {pool} je {deal}, mriežka jej teda čísla nedáva.",
  "fault.barren_number":
    "Zásoba {pool} má púšť alebo more, ktoré by mohli skončiť pod pevným číslom.",
  "fault.no_spiral":
    "Do špirály sa žetóny kladú len na šesťuholníkovom ostrove, ktorý zásoba rozdáva celý.",
  "fault.robber_start": "Zlodej musí začínať na odkrytej pevnine.",
  "fault.pirate_start": "Pirát musí začínať na mori.",
  "fault.few_colours": "starts má málo farieb pre {players} hráčov.",
  "fault.bad_start": "Štart na {at} potrebuje pevninu, voľné miesto a vlastnú cestu vedľa.",
  "fault.harbour_unsure":
    "Prístav {at} prilieha k políčku, ktoré je lícom nadol alebo môže byť morom.",
  "fault.harbour_at_sea": "Prístav {at} neprilieha k pevnine.",
  "fault.harbour_inland": "Prístav {at} nemá vedľa seba more.",
  "fault.little_room":
    "Počiatočných miest je málo. Hráčov: {players}, dedín na umiestnenie: {settlements}, istých miest: {room}.",
  "fault.little_coast":
    "Pobrežia je málo. Prístavov na umiestnenie: {harbours}, istých miest: {room}.",
  "fault.seldom_room":
    "Miesto na začiatok dáva príliš málo rozdaní tejto mapy: {good} zo {trials}. Pridajte pevninu alebo znížte počet hráčov.",
  "fault.few_islands": "least_islands je {least}, ale počet ostrovov je len {found}.",
  "fault.barren_home": "Žiadne políčko, pri ktorom sa dá začať, nič nevynáša.",
  "fault.frame_needed": "Táto mapa nemá rám, ktorý by sa dal zamiešať (frame_pieces).",
  "fault.count_keys": "Kľúče v {name} sú počty hráčov, od 2 do 6.",
  "fault.count_missing": "{name} neuvádza hodnotu pre {players} hráčov.",
  "fault.bad_value": "{name} nemôže byť {given}. Povolené: {allowed}.",
  "fault.not_counts": "{name} je tabuľka počtov do {most}, nie {given}.",
  "fault.not_points": "{name} sú body alebo ich zoznam, nie {given}.",
  "fault.not_hexes": "{name} je zoznam políčok, nie {given}.",
  "fault.rule_needs": "{name} vyžaduje {other} v časti [rules].",
  "fault.rule_excludes": "Žiadne pravidlá nespájajú {name} s {other}.",
  "fault.marks_need": "Tieto značky vyžadujú {other} v časti [rules].",
  "fault.not_face_up": "{at} musí byť odkrytá pevnina.",
  "fault.few_points": "points musí byť viac, než koľko dávajú počiatočné stavby.",
  "fault.low_target": "Každý začína s {points} bodmi, cieľ teda musí byť vyšší.",
  "fault.record_too_large": "Záznam môže mať najviac {most} MB.",
  "fault.record_line":
    "Riadok {number} nie je riadkom záznamu. Súbor je poškodený alebo iného druhu.",
  "fault.after_result": "Po výsledku už nesmie nič nasledovať.",
  "fault.record_header": "Hlavička, ktorá opisuje hru, plán a kocky, je poškodená.",
  "fault.record_move": "Tento krok je poškodený alebo nezodpovedá pravidlám.",
  "fault.record_empty": "Súbor je prázdny.",
  "fault.cut_off": "Záznam sa končí po riadku {number}: chýba výsledok.",
  "fault.not_a_record": "Toto nie je hlavička záznamu Landnamu.",
  "fault.record_version": "Záznam má {name} {given}, ale táto verzia Landnamu číta najviac {most}.",
  "fault.other_dice": "V ťahu {turn} záznam uvádza {given}, ale jeho vlastné kocky dávajú {drawn}.",
  "fault.other_result": "Zapísaný výsledok nezodpovedá zapísaným krokom.",
  "fault.many_rings":
    "Niečie cesty a lode uzatvárajú viac ako {most} okruhov, a toľko server nemeria.",
  "fault.record_proof": "Dôkaz poctivosti kociek je falošný. Dôvod uvedie „landnam verify“.",

  "fault.record_import": "Túto hru z iného programu nemožno načítať: {detail}",
};
