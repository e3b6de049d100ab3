import type { Translation } from "../../../../shared/text/keys";
import type { text as english } from "../en/learning";

export const text = {
  "advice.offer": "Ponúknuť {give} za {get}",
  "advice.counter": "Dať protinávrh: {give} za {get}",
  "advice.bank": "Vymeniť s bankom {give} za {get}",
  "advice.accept": "Prijať, čo ponúka {name}",
  "advice.decline": "Odmietnuť, čo ponúka {name}",
  "advice.confirm": "Potvrdiť obchod, ktorý prijíma {name}",
  "advice.withdraw": "Stiahnuť svoju ponuku",
  "advice.terms": "{move}: dať {give} za {get}",
  "advice.roll": "Hodiť kockami",
  "advice.end": "Ukončiť ťah",
  "advice.end.special_build": "Nič ďalšie nestavať",
  "advice.done.bank_run": "Ďalej už nemeniť",
  "advice.road": "Postaviť cestu: {place}",
  "advice.settlement": "Postaviť dedinu: {place}",
  "advice.city": "Postaviť mesto: {place}",
  "advice.buy": "Kúpiť akčnú kartu",
  "advice.play": "Zahrať kartu {thing}",
  "advice.discard": "Odhodiť {cards}",
  "advice.robber": "Presunúť zlodeja na krajinu {place}",
  "advice.rob": "Ukradnúť kartu: nech o ňu príde {name}",
  "advice.take": "Vziať si z banku {cards}",
  "advice.take.take_from_hand": "Vziať si {cards} z kariet, ktoré ukazuje {name}",
  "advice.give": "Dať kartu: nech {name} dostane {cards}",
  "advice.name": "Žiadať od všetkých: {thing}",
  "advice.open_sea": "otvorené more",

  "guide.start": "Prvý raz? Hrajte so sprievodcom",
  "guide.title": "Sprievodca",
  "guide.show": "Ukázať dobrý ťah",
  "guide.stop": "Vypnúť sprievodcu",
  "guide.found_settlement.1":
    "Vitajte! Hrá sa do {target} bodov. Postavte dedinu na križovatku: má výnosy z krajín okolo. Čím viac bodiek pod číslom, tým častejšie padá.",
  "guide.found_settlement.2":
    "Druhá dedina vynáša okamžite: kartu za každú susednú krajinu. Hľadajte suroviny, ktoré tej prvej chýbajú.",
  "guide.found_road":
    "Nasmerujte cestu k voľnej križovatke, ktorú chcete osídliť neskôr. Dediny musia byť od seba aspoň na dve cesty.",
  "guide.founding":
    "Každý umiestni dedinu a cestu, potom v opačnom poradí znova. Zatiaľ ťuknite na čokoľvek na pláne a dozviete sa, na čo slúži.",
  "guide.roll":
    "Ťah sa začína hodom. Každá krajina s hodeným číslom vynesie suroviny všetkým, ktorí majú stavbu na jej rohoch.",
  "guide.buy.road":
    "Máte na cestu. Cesty vedú k novým miestam pre dediny a najdlhší rad aspoň piatich ciest má hodnotu 2 bodov.",
  "guide.buy.settlement":
    "Máte na dedinu! Prinesie vám bod a výnos z ďalších krajín. Zvoľte Dedina a potom miesto.",
  "guide.buy.city": "Máte na mesto. Nahradí dedinu, má hodnotu 2 bodov a vynáša dvakrát toľko.",
  "guide.buy.development_card":
    "Máte na akčnú kartu: môže to byť rytier, ktorý presunie zlodeja, jednorazová pomoc alebo skrytý bod. Alebo šetrite na mesto.",
  "guide.trade":
    "Chýba vám karta? Zvoľte Obchod a požiadajte o ňu ostatných alebo za ňu dajte banku 4 rovnaké. Inak ukončite ťah.",
  "guide.trading":
    "Vyberte, čo dáte a čo chcete. Ostatní môžu prijať, odmietnuť alebo dať protinávrh. Bank súhlasí vždy, no za svoju cenu.",
  "guide.offered": "Ostatní zvažujú vašu ponuku. Ak ju niekto prijme, obchod potvrďte.",
  "guide.end": "Teraz si už nič nekúpite, tak ukončite ťah. Ceny nájdete v „Ako sa hrá“.",
  "guide.play_card":
    "Máte kartu, ktorú môžete zahrať. Ťuknutím si ju prečítajte a zvoľte Zahrať. Za ťah smiete jednu.",
  "guide.answer_offer":
    "Niekto vám ponúka obchod. Prijmite ho, ak vás priblíži k nejakej stavbe. Pokojne ho môžete aj odmietnuť.",
  "guide.discard":
    "Kto má pri sedmičke viac ako 7 kariet, príde o polovicu. Nechajte si tie, ktoré potrebujete najviac.",
  "guide.move_robber":
    "Sedmička nič nevynesie a vy presúvate zlodeja. Zablokuje krajinu, preto vyberte dobré číslo súperov. Navyše ukradnete kartu.",
  "guide.move_robber.spared":
    "Po sedmičke presúvate zlodeja, ktorý blokuje krajinu. Tu šetrí všetkých s 2 bodmi, preto vyberte ktorúkoľvek zvýraznenú.",
  "guide.knight":
    "Váš Rytier presúva zlodeja. Ten zablokuje krajinu, preto vyberte dobré číslo súperov. Navyše ukradnete kartu.",
  "guide.knight.spared":
    "Váš Rytier presúva zlodeja, ktorý blokuje krajinu. Tu šetrí všetkých s 2 bodmi, preto vyberte ktorúkoľvek zvýraznenú.",
  "guide.free_road":
    "Vaša karta dáva dve cesty zadarmo. Veďte ich ku križovatke, ktorú chcete osídliť.",
  "guide.take":
    "Vaša karta dáva dve ľubovoľné suroviny z banku. Vezmite si, čo vám chýba na dedinu či mesto.",
  "guide.name_good":
    "Všetci vám odovzdajú celú zásobu jednej suroviny. Určte tú, ktorej v poslednom čase veľa pribudlo.",
  "guide.pick_victim": "Stavby tu má viac súperov. Zvyčajne sa oplatí okradnúť toho, kto vedie.",
  "guide.waiting.0":
    "Snažte sa nemať viac ako 7 kariet. Inak prídete o polovicu, keď niekto hodí sedmičku.",
  "guide.waiting.1":
    "Suroviny dostávate aj pri hodoch ostatných. Sledujte svoje karty a plánujte: na dedinu treba drevo, íl, vlnu a obilie.",
  "guide.waiting.2":
    "Vidíte, kto má koľko bodov a kariet. Ťuknite na meno a uvidíte, za čo body sú.",
  "guide.farewell":
    "A to je všetko: stavajte, kým nezískate {target} bodov. Rady aj pravidlá ostávajú poruke, sprievodcu teda môžete zavrieť.",

  "board.row": "{row}. rad: {lands}",
  "board.unowned": "Bez majiteľa",
  "explain.owned": "{name} · {text}",
  "explain.land":
    "Surovinou tejto krajiny ({land}) je {good}: dedina dostane jednu kartu, mesto dve.",
  "explain.odds": "Číslo {number} padá v {ways} z 36 hodov.",
  "explain.unnumbered": "Táto krajina ({land}) nemá číslo, a tak nič nevynáša.",
  "explain.robbed": "Kým tu stojí zlodej, nevynáša nič.",
  "explain.desert": "Púšť nič nevynáša.",
  "explain.gold": "Zlatá rieka vynáša suroviny podľa vášho výberu: dedine jednu, mestu dve.",
  "explain.harbour":
    "{by, select, road {S cestou na tomto úseku} other {So stavbou v tomto prístave}} sa {good} mení s bankom v pomere {rate}:1.",
  "explain.harbour.any":
    "{by, select, road {S cestou na tomto úseku} other {So stavbou v tomto prístave}} meníte s bankom čokoľvek v pomere {rate}:1.",
  "explain.road": "Cesta. Vedie k novým miestam na osídlenie a ráta sa do najdlhšej trasy.",
  "explain.road.no_route": "Cesta. Vedie k novým miestam na osídlenie.",
  "explain.settlement":
    "Dedina. Má hodnotu 1 bodu a z každej susednej krajiny dostáva jednu kartu.",
  "explain.city": "Mesto. Má hodnotu 2 bodov a z každej susednej krajiny dostáva dve karty.",
  "explain.robber": "Zlodej. Táto krajina nič nevynáša, kým ho nezaženie sedmička alebo rytier.",
  "explain.good": "Karty: {good}. {uses, select, none {} other {Použitie: {uses}.}}",
  "explain.bank": "Bank má ešte {cards}.",
} satisfies Translation<typeof english>;
