/** The faults of maps and records, which the server words in English. */
export const text = {
  "faults.line": "Wiersz {line}: {text}",
  "faults.near": "Czy chodzi o „{near}”?",
  "faults.choices": "Do wyboru: {choices}.",

  "fault.map_too_large": "Plik mapy może mieć najwyżej {most} kB.",
  "fault.map_not_text": "To obraz albo inny plik. Plik mapy to zwykły tekst w formacie TOML.",
  "fault.extravagant": "Jakieś słowo jest tu za długie albo nawias nie został zamknięty.",
  "fault.given_twice": "Ten klucz lub tabela występuje dwa razy.",
  "fault.unquoted":
    'To nie jest poprawny TOML. Słowa i adresy pisz w prostych cudzysłowach, np. "B2/E" = "any".',
  "fault.not_toml": "To nie jest poprawny TOML. Sprawdź cudzysłowy, nawiasy i przecinki.",
  "fault.wrong_sort":
    "{name} wymaga {sort, select, str {tekstu w cudzysłowie} int {liczby całkowitej} bool {true lub false} list {listy w nawiasach kwadratowych} other {tabeli TOML}}, a nie {given}.",
  "fault.unknown_word": "Słowo {given} jest tu nieznane.",
  "fault.misplaced":
    "{name} musi stać {table, select, none {nad pierwszą tabelą} other {pod nagłówkiem {table}}}.",
  "fault.grid_span": "Siatka może mieć najwyżej {most} rzędów po {most} miejsc.",
  "fault.row_shift":
    "Rząd {row} nie pasuje pod poprzedni: musi być przesunięty o pół pola. Dodaj lub usuń miejsce albo wpisz {hole} tam, gdzie nie ma pola.",
  "fault.grid_size": "Siatka ma od 2 do {most} pól, a nie {count}.",
  "fault.row_start": "To rząd {row}, więc nie może zaczynać się od {given}.",
  "fault.map_format": "Ta wersja Landnam czyta mapy w formacie {known}, a nie {given}.",
  "fault.many_pools": "Mapa może mieć najwyżej {most} pul.",
  "fault.key_missing": "Mapa wymaga wpisu „{name} = …” nad pierwszą tabelą.",
  "fault.pool_name":
    "Nazwa puli to najwyżej 20 liter i nie może być nazwą terenu ani surowca: {given}.",
  "fault.bad_story": "Opowieść to zwykły tekst, najwyżej {most} znaków.",
  "fault.many_values":
    "Edytor przyjmie mapę, która ma najwyżej {most} wierszy, a poza siatką najwyżej tyle samo wartości.",
  "fault.unwritable":
    "Edytor nie potrafi wprowadzić tej zmiany w pliku. Cofnij ją i zmień jego tekst.",
  "fault.bad_name": "Nazwa to jeden wiersz, do {most} znaków.",
  "fault.player_counts": "players wymienia liczby graczy od 2 do 6, a nie {given}.",
  "fault.unknown_terrain": "{at} to {given}, a nie ma takiego terenu ani puli.",
  "fault.spare_number": "{at} to {terrain}, więc nie dostaje liczby.",
  "fault.bad_number": "{at} ma liczbę {given}. Żetony mają od 2 do 12, bez 7.",
  "fault.number_missing": "{at} potrzebuje liczby, np. {terrain}:5.",
  "fault.no_place":
    "{given} nie jest {sort, select, site {rogiem pola, takim jak B2.NE} link {bokiem pola, takim jak B2/E} water {polem siatki ani wodą za jej brzegiem, taką jak B1~W} other {polem siatki, takim jak B2}}.",
  "fault.home_at_sea": "{at} to morze, a nie wyspa.",
  "fault.second_harbour": "{at} ma już port.",
  "fault.second_mark": "{at} ma już oznaczenie.",
  "fault.start_form": "Każdy kolor zaczyna z dwiema parami: róg i bok.",
  "fault.bad_token": "Nie ma żetonu {given}. Żetony mają od 2 do 12, bez 7.",
  "fault.pool_over": "Pula z „over” tasuje tylko to, co siatka podaje w całości i odkryte.",
  "fault.robber_token":
    "Pula {pool} nie wykłada odkrytego żetonu {token}, na którym mógłby zacząć złodziej.",
  "fault.bad_count": "Liczba {count} jest niemożliwa dla {given}.",
  "fault.pools_overlap": "Część tych pól należy już do puli {pool}.",
  "fault.second_hidden_pool": "Tylko jedna pula mapy może być zakryta lub bez liczb.",
  "fault.no_frame":
    "frame_pieces wymaga jednej wyspy bez pól morza, której brzeg dzieli bez reszty.",
  "fault.pool_count":
    "W puli {pool} {of, select, hexes {liczba pól} harbours {liczba portów} other {liczba żetonów}} to {has}, a miejsc na nie jest {needs}.",
  "fault.hidden_numbers": "Pula {pool} to {deal}, więc siatka nie może nadawać jej liczb.",
  "fault.barren_number":
    "Pula {pool} ma pustynię lub morze, które mogłyby trafić pod stałą liczbę.",
  "fault.no_spiral":
    "Żetony układa się spiralnie tylko na sześciobocznej wyspie, którą pula rozdaje w całości.",
  "fault.robber_start": "Złodziej musi zaczynać na odkrytym lądzie.",
  "fault.pirate_start": "Pirat musi zaczynać na morzu.",
  "fault.few_colours": "starts ma za mało kolorów dla {players} graczy.",
  "fault.bad_start": "Start w {at} wymaga lądu, wolnego miejsca i własnej drogi obok.",
  "fault.harbour_unsure": "Port {at} przylega do pola, które jest zakryte lub może być morzem.",
  "fault.harbour_at_sea": "Port {at} nie przylega do lądu.",
  "fault.harbour_inland": "Port {at} nie ma obok morza.",
  "fault.little_room":
    "Za mało miejsc startowych. Graczy: {players}, osad do postawienia: {settlements}, pewnych miejsc: {room}.",
  "fault.little_coast":
    "Za mało wybrzeża. Portów do umieszczenia: {harbours}, pewnych miejsc: {room}.",
  "fault.seldom_room":
    "Zbyt mało rozdań tej mapy daje miejsce na start: {good} na {trials}. Dodaj lądu albo zmniejsz liczbę graczy.",
  "fault.few_islands": "least_islands wynosi {least}, a liczba wysp to tylko {found}.",
  "fault.barren_home": "Żadne pole, przy którym można zacząć, nic nie daje.",
  "fault.frame_needed": "Ta mapa nie ma ramki, którą można by potasować (frame_pieces).",
  "fault.count_keys": "Klucze w {name} to liczby graczy, od 2 do 6.",
  "fault.count_missing": "{name} nie podaje wartości dla {players} graczy.",
  "fault.bad_value": "{name} nie może mieć wartości {given}. Dozwolone: {allowed}.",
  "fault.not_counts": "{name} to tabela liczb do {most}, a nie {given}.",
  "fault.not_points": "{name} to punkty lub ich lista, a nie {given}.",
  "fault.not_hexes": "{name} to lista pól, a nie {given}.",
  "fault.rule_needs": "{name} wymaga {other} w sekcji [rules].",
  "fault.rule_excludes": "Żadne zasady nie łączą {name} z {other}.",
  "fault.marks_need": "Te oznaczenia wymagają {other} w sekcji [rules].",
  "fault.not_face_up": "{at} musi być odkrytym lądem.",
  "fault.few_points": "points musi być większe niż wartość budynków początkowych.",
  "fault.low_target": "Każdy zaczyna z {points} pkt, więc cel musi być wyższy.",
  "fault.record_too_large": "Zapis gry może mieć najwyżej {most} MB.",
  "fault.record_line":
    "Wiersz {number} nie jest wierszem zapisu gry. Plik jest uszkodzony albo innego rodzaju.",
  "fault.after_result": "Po wyniku nie może już nic być.",
  "fault.record_header": "Nagłówek, który opisuje grę, planszę i kości, jest uszkodzony.",
  "fault.record_move": "Ten ruch jest uszkodzony albo niezgodny z zasadami.",
  "fault.record_empty": "Plik jest pusty.",
  "fault.cut_off": "Zapis urywa się po wierszu {number}: brakuje wyniku.",
  "fault.not_a_record": "To nie jest nagłówek zapisu gry Landnam.",
  "fault.record_version": "Zapis ma {name} {given}, a ta wersja Landnam czyta najwyżej {most}.",
  "fault.other_dice": "W turze {turn} zapis podaje {given}, ale jego własne kości dają {drawn}.",
  "fault.other_result": "Zapisany wynik nie wynika z zapisanych ruchów.",
  "fault.many_rings":
    "Czyjeś drogi i statki zamykają więcej niż {most} pętli, a tylu serwer już nie mierzy.",
  "fault.record_proof": "Dowód uczciwości kości jest fałszywy. Powód poda „landnam verify”.",

  "fault.record_import": "Nie można wczytać tej gry z innego programu: {detail}",
};
