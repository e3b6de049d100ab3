export const text = {
  "place.here": "Tu: {lands}",
  "place.again": "{place}. Ďalším ťuknutím potvrdíte",
  "place.orders": "Dajte tejto figúrke rozkaz",
  "place.lit": "Vyberte jedno zo zvýraznených miest.",
  "rolls.and_bank": "Hody a bank",
  "rolls.last": "Posledný hod: {total}. Zobraziť doterajšie hody",

  "good.any": "čokoľvek",
  "cards.count.any":
    "{count, plural, one {ľubovoľná karta} few {# ľubovoľné karty} other {# ľubovoľných kariet}}",
  "cards.count.any.object":
    "{count, plural, one {ľubovoľnú kartu} few {# ľubovoľné karty} other {# ľubovoľných kariet}}",
  "trade.recipients": "Komu ponúknuť",
  "trade.everyone": "Všetkým",
  "trade.in_bank": "bank {count}",
  "offer.trade": "Vymeniť",
  "offer.only_you": "Len pre vás",
  "offer.you.accepted": "Prijaté. Čakáte…",
  "offer.you.declined": "Odmietnuté.",
  "offer.you.countered": "Protinávrh odoslaný. Čakáte…",
  "offer.invitation": "Ponuka s „ľubovoľnou kartou“ čaká na protinávrh.",
  "offer.cannot_pay": "Tieto karty nemáte.",
  "offer.set_aside": "Odložiť ponuky",
  "offer.count": "Ponuky: {count}",
  "refuse.title": "Odmietať ponuky od: {name}",
  "refuse.done": "Ponuky od: {name} sa teraz odmietajú. Zrušíte to v detaile tejto osoby.",
  "event.offered.to": "{seat} ponúka {give} za {want} (len: {to})",
};
