export const text = {
  "place.here": "Zde: {lands}",
  "place.again": "{place}. Dalším klepnutím potvrdíte",
  "place.orders": "Dejte této figurce rozkaz",
  "place.lit": "Vyberte jedno ze zvýrazněných míst.",
  "rolls.and_bank": "Hody a bank",
  "rolls.last": "Poslední hod: {total}. Zobrazit dosavadní hody",

  "good.any": "cokoli",
  "cards.count.any":
    "{count, plural, one {libovolná karta} few {# libovolné karty} other {# libovolných karet}}",
  "cards.count.any.object":
    "{count, plural, one {libovolnou kartu} few {# libovolné karty} other {# libovolných karet}}",
  "trade.recipients": "Komu nabídnout",
  "trade.everyone": "Všem",
  "trade.in_bank": "bank {count}",
  "offer.trade": "Měnit",
  "offer.only_you": "Jen pro vás",
  "offer.you.accepted": "Přijato. Čekáte…",
  "offer.you.declined": "Odmítnuto.",
  "offer.you.countered": "Protinabídka odeslána. Čekáte…",
  "offer.invitation": "Nabídka s „libovolnou kartou“ čeká na protinabídku.",
  "offer.cannot_pay": "Tyto karty nemáte.",
  "offer.set_aside": "Odložit nabídky",
  "offer.count": "Nabídky: {count}",
  "refuse.title": "Odmítat nabídky od: {name}",
  "refuse.done": "Nabídky od: {name} se teď odmítají. Zrušíte to v detailu této osoby.",
  "event.offered.to": "{seat} nabízí {give} za {want} (jen: {to})",
};
