/** Treasures, moving number tokens, and dragons. */
export const adventures = {
  "game.treasure-islands": "Ostrovy pokladov",
  "game.treasure-islands.help": "Vyplávajte k piatim ostrovom v hmle a otvárajte nájdené truhlice.",
  "game.into-the-unknown": "Plavba do neznáma",
  "game.into-the-unknown.help":
    "Zmapujte neznáme more. Každý poklad hneď miňte alebo si ho navždy nechajte.",
  "game.greater-catan": "Veľký Catan",
  "game.greater-catan.help":
    "Dlhá hra s ôsmimi mestami, v ktorej nová zem berie čísla domovskému ostrovu.",
  "game.desert-dragons": "Púštne draky",
  "game.desert-dragons.help":
    "Každá stavba prebudí ďalšie draky. Preplávajte more skôr, než zaútočia.",

  "source.treasures": "Poklady",
  "counter.treasures": "Odložené poklady",
  "counter.unplaced_harbours": "Prístav na umiestnenie",
  "counter.dragons_slain": "Zabité draky",
  "pile.harbours": "Zvyšné prístavy",
  "earns.treasure": "Nájde poklad",
  "earns.number": "Dá novej krajine číslo",

  "treasure.found": "Našli ste poklad",
  "treasure.resource": "Ľubovoľná surovina",
  "treasure.two_resources": "Dve ľubovoľné suroviny",
  "treasure.supplies": "Obilie, vlna a íl",
  "treasure.two_pieces": "Dve cesty alebo lode zadarmo",
  "treasure.card": "Akčná karta",
  "hoard.kept": "{count, plural, one {# odložený} few {# odložené} other {# odložených}}",
  "hoard.1": "Pri sedmičke smiete mať o 2 karty viac",
  "hoard.2": "Prístav 2:1 podľa výberu",
  "hoard.3": "1 bod",
  "hoard.4": "Druhý bod",
  "hoard.full": "Odložiť možno najviac 4",
  "hoard.final": "Odložené poklady: {count} zo 4. Odložený poklad už nikdy nemožno použiť.",
  "ask.use_or_keep.mine": "Poklad použite alebo si ho odložte",
  "ask.use_or_keep": "{names} si prezerá poklad",
  "ask.take_harbour.mine": "Vyberte si prístav 2:1",
  "ask.take_harbour": "{names} si vyberá prístav",
  "ask.place_harbour.mine": "Umiestnite svoj prístav ({good})",
  "ask.place_harbour": "{names} umiestňuje prístav",
  "choice.use_treasure": "Použiť hneď",
  "choice.keep_treasure": "Odložiť",
  "choice.place_harbour": "Prístav",

  "ask.move_number.mine": "Vyberte číslo z domovského ostrova",
  "ask.move_number": "{names} presúva číslo na novú krajinu",
  "choice.move_number": "Číslo",
  "number.title": "Vyznačená krajina potrebuje číslo",
  "number.red": "Čísla 6 a 8 sa nesmú ocitnúť vedľa 6 ani 8.",
  "number.own": "Musí byť z krajiny, pri ktorej máte stavbu.",
  "number.last": "Každej stavbe pri nej musí zostať iné číslo.",
  "number.waived":
    "Žiadne číslo nespĺňa všetko, preto {count, plural, one {jedna podmienka neplatí} few {# podmienky neplatia} other {# podmienok neplatí}}.",

  "dragons.countdown":
    "{builds, plural, one {Útok po ďalšej stavbe} few {Útok po # stavbách} other {Útok po # stavbách}}",
  "dragons.attack":
    "{count, plural, =0 {Nič nie je ohrozené} other {Draky priletia pri {numbers}}}",
  "dragons.gathered": "{inDeserts} z {total}",
  "dragons.left": "ešte {inDeserts}",
  "ask.rob_anyone.mine": "Sedmička! Môžete okradnúť kohokoľvek",
  "ask.rob_anyone": "{names} môže okradnúť kohokoľvek",
  "ask.land_dragon.mine": "Drakov je málo: vyberte, kam jeden priletí",
  "ask.land_dragon": "{names} vyberá, kam priletí drak",
  "ask.slay.mine": "Vyberte draka, ktorého zabijete",
  "ask.slay": "{names} zabíja draka",
  "choice.done.rob_anyone": "Nekradnúť",
  "choice.land_dragon": "Drak",
  "choice.slay": "Zabiť draka",
  "end.overrun": "Draky pripravili všetkých o výnosy, preto vyhráva, kto má najviac bodov.",

  "event.treasure_found": "{seat} nachádza poklad",
  "event.treasure_found.treasure": "{seat} nachádza poklad: {treasure}",
  "event.treasure_used": "{seat} otvára poklad: {treasure}",
  "event.treasure_kept":
    "{seat} si odkladá {count, selectordinal, =1 {prvý} =2 {druhý} =3 {tretí} other {štvrtý}} poklad",
  "event.harbour_taken": "{seat} si berie prístav 2:1 na {good}",
  "event.harbour_placed": "{seat} umiestňuje prístav na {good}",
  "event.number_moved":
    "{seat} presúva číslo {number} z domovskej krajiny ({source}) na novú ({ground})",
  "event.dragons_gathered":
    "{left, plural, =0 {Zleteli sa posledné draky. Útok sa začína!} other {Na púšte {count, plural, one {prilieta drak} few {prilietajú # draky} other {prilieta # drakov}}, do útoku ešte {left}}}",
  "event.dragon_landed": "Drak prilieta na krajinu {at}",
  "event.dragon_slain": "{seat} zabíja draka v krajine {at}",
  "event.blocked.dragon": "Drak blokuje krajinu {at}",
  "event.overrun": "Draky pripravili všetkých o výnosy, preto vyhráva, kto má najviac bodov",

  "card.knight.text.dragons": "Po začatí útoku zabite ľubovoľného draka. Nič nekradnete.",
  "rules.seven.text.dragons":
    "Krajiny nič nevynášajú a kto má viac ako {limit, plural, one {# kartu} few {# karty} other {# kariet}}, polovicu odhodí. Zlodej tu nie je: hráč na ťahu môže ukradnúť kartu komukoľvek.",
  "rules.awards.text.dragons":
    "Najdlhšia trasa z aspoň 5 ciest a lodí má hodnotu 2 bodov, kým ju niekto neprekoná. O Najväčšie vojsko sa nehrá.",
  "rules.treasures": "Poklady",
  "rules.treasures.find":
    "Truhlicu získate, keď k nej dovediete cestu alebo loď. Skrýva suroviny, dve cesty či lode zadarmo alebo akčnú kartu.",
  "rules.treasures.use": "Poklad sa hneď otvorí a použije.",
  "rules.treasures.keep":
    "Poklad hneď použite alebo si ho natrvalo odložte lícom nadol. Za odložené získate:",
  "rules.new_land": "Nová zem",
  "rules.new_land.reach":
    "Krajina s prázdnym krúžkom nič nevynáša, kým k niektorému jej rohu nedorazí cesta alebo loď. Vtedy dostane číslo z kôpky.",
  "rules.new_land.move":
    "Keď sa kôpka minie, musíte priniesť číslo z domovského ostrova a tamojšia krajina zostane bez neho. Čísla 6 a 8 sa nesmú ocitnúť vedľa 6 ani 8, pri danej krajine musíte mať stavbu a každej stavbe pri nej musí nejaké číslo zostať. Ak žiadne nevyhovuje, podmienky v tomto poradí odpadajú.",
  "rules.dragons": "Draky",
  "rules.dragons.gather":
    "Každá dedina či mesto postavené po úvodných kolách priláka na púšte {per_building, plural, one {# draka} few {# draky} other {# drakov}}. Keď ich tam bude {total}, zaútočia.",
  "rules.dragons.spread":
    "Krajiny, ktoré susedia s drakom, potom nesú výstrahu. Keď padne číslo takej krajiny, naposledy vynesie suroviny a obsadí ju drak z púšte. Cez more draky nelietajú.",
  "rules.dragons.block":
    "Cesta medzi dvoma drakmi sa neráta a stavba obkľúčená drakmi neprináša body. Na pobreží nehrozí ani jedno.",
  "rules.dragons.slay":
    "Karta Rytier zabije jedného draka a oslobodí jeho krajinu, kým nepriletí ďalší.",
};
