export const text = {
  "tunnel.title": "Adresa tohoto serveru",
  "tunnel.keep":
    "Tato adresa je dočasná. Uložte si osobní odkaz a na té příští dostanete své místo zpět.",
  "tunnel.not_now": "Teď ne",
  "tunnel.gone":
    "Adresa se možná změnila. Zkopírujte si osobní odkaz, řekněte si o novou adresu a tam ho vložte.",
  "tunnel.closed":
    "Tunel nefunguje, takže se přátelé zdaleka nepřipojí. Pokud se neobnoví, spusťte server znovu a pošlete nový odkaz. Hra je uložená.",
  "tunnel.watching": "Hrajete tu? Na nové adrese se nejdřív jen díváte.",
  "tunnel.guest": "Jste tu na návštěvě",
  "tunnel.guest.help":
    "Stoly tu zakládá osoba, která server provozuje, a lidé z klubu. Řekněte si o odkaz na stůl nebo do klubu a otevřete ho.",
  "tunnel.returning": "Vracíte se?",
  "claim.or": "Nemáte odkaz?",
};
