export const text = {
  "place.here": "Tutaj: {lands}",
  "place.again": "{place}. Dotknij ponownie, aby potwierdzić",
  "place.orders": "Wydaj rozkaz temu pionkowi",
  "place.lit": "Wybierz jedno z podświetlonych miejsc.",
  "rolls.and_bank": "Rzuty i bank",
  "rolls.last": "Ostatni rzut: {total}. Pokaż dotychczasowe rzuty",

  "good.any": "cokolwiek",
  "cards.count.any":
    "{count, plural, one {dowolna karta} few {# dowolne karty} other {# dowolnych kart}}",
  "cards.count.any.object":
    "{count, plural, one {dowolną kartę} few {# dowolne karty} other {# dowolnych kart}}",
  "trade.recipients": "Do kogo trafi oferta",
  "trade.everyone": "Wszyscy",
  "trade.in_bank": "bank {count}",
  "offer.trade": "Wymień",
  "offer.only_you": "Tylko dla ciebie",
  "offer.you.accepted": "Przyjęto. Czekasz…",
  "offer.you.declined": "Odrzucono.",
  "offer.you.countered": "Kontroferta wysłana. Czekasz…",
  "offer.invitation": "Oferta z „dowolną kartą” czeka na kontrofertę.",
  "offer.cannot_pay": "Nie masz tych kart.",
  "offer.set_aside": "Odłóż oferty na bok",
  "offer.count": "Oferty: {count}",
  "refuse.title": "Odrzucaj oferty od: {name}",
  "refuse.done": "Oferty od: {name} będą odrzucane. Cofniesz to w szczegółach tej osoby.",
  "event.offered.to": "{seat} oferuje {give} za {want} (tylko: {to})",
};
