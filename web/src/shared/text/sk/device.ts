export const text = {
  "push.title": "Upozorniť, keď som na rade",
  "push.help": "Na tomto zariadení, keď na vás stôl čaká a nie ste pri ňom.",
  "push.offer": "Upozorniť vás, keď budete na rade?",
  "push.accept": "Upozorniť",
  "push.decline": "Bez upozornení",
  "push.on": "Upozornenia sú zapnuté. Vypnete ich v nastaveniach.",
  "push.insecure": "Prehliadače to dovoľujú len na adrese, ktorá sa začína https.",
  "push.uninstalled":
    "Na iPhone alebo iPade najprv klepnite na Zdieľať a potom na Pridať na plochu. Otvorte Landnam z plochy, vložte svoj osobný odkaz a zapnite upozornenia.",
  "push.unable": "Tento prehliadač upozornenia neprijíma, prinajmenšom v súkromnom okne.",
  "push.blocked":
    "Upozornenia sú zablokované. Povoľte ich pre tento web v nastaveniach prehliadača alebo zariadenia.",
  "push.not_allowed": "Prehliadač nedostal povolenie.",
  "push.failed":
    "Prehliadač sa nespojil so svojou službou upozornení. Možno je v jeho nastaveniach vypnutá.",
  "install.device": "Toto zariadenie",
  "install.button": "Nainštalovať Landnam do zariadenia",
  "install.open_link": "Otvoriť odkaz",
  "install.bring":
    "Hry z prehliadača sa sem samy neprenesú. Skopírujte si v ňom osobný odkaz a raz ho sem vložte.",
  "reason.unknown_push_service": "Tento server nepozná službu upozornení tohto prehliadača.",
};
