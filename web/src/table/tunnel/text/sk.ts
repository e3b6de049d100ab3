export const text = {
  "tunnel.title": "Adresa tohto servera",
  "tunnel.keep":
    "Táto adresa je dočasná. Uložte si osobný odkaz a na ďalšej dostanete svoje miesto späť.",
  "tunnel.not_now": "Teraz nie",
  "tunnel.gone":
    "Adresa sa možno zmenila. Skopírujte si osobný odkaz, vypýtajte si novú adresu a tam ho vložte.",
  "tunnel.closed":
    "Tunel nefunguje, takže sa priatelia zďaleka nepripoja. Ak sa neobnoví, spustite server znova a pošlite nový odkaz. Hra je uložená.",
  "tunnel.watching": "Hráte tu? Na novej adrese sa najprv len pozeráte.",
  "tunnel.guest": "Ste tu na návšteve",
  "tunnel.guest.help":
    "Stoly tu zakladá osoba, ktorá server prevádzkuje, a ľudia z klubu. Vypýtajte si odkaz na stôl alebo do klubu a otvorte ho.",
  "tunnel.returning": "Vraciate sa?",
  "claim.or": "Nemáte odkaz?",
};
