export const text = {
  "push.title": "Upozornit, když jsem na tahu",
  "push.help": "Na tomto zařízení, když na vás stůl čeká a nejste u něj.",
  "push.offer": "Upozornit vás, až budete na tahu?",
  "push.accept": "Upozornit",
  "push.decline": "Bez upozornění",
  "push.on": "Upozornění jsou zapnutá. Vypnete je v nastavení.",
  "push.insecure": "Prohlížeče to dovolují jen na adrese, která začíná https.",
  "push.uninstalled":
    "Na iPhonu nebo iPadu nejdřív klepněte na Sdílet a pak na Přidat na plochu. Otevřete Landnam z plochy, vložte svůj osobní odkaz a zapněte upozornění.",
  "push.unable": "Tento prohlížeč upozornění nepřijímá, přinejmenším v anonymním okně.",
  "push.blocked":
    "Upozornění jsou zablokovaná. Povolte je pro tento web v nastavení prohlížeče nebo zařízení.",
  "push.not_allowed": "Prohlížeč nedostal svolení.",
  "push.failed":
    "Prohlížeč se nespojil se svou službou upozornění. Možná je v jeho nastavení vypnutá.",
  "install.device": "Toto zařízení",
  "install.button": "Nainstalovat Landnam do zařízení",
  "install.open_link": "Otevřít odkaz",
  "install.bring":
    "Hry z prohlížeče se sem samy nepřenesou. Zkopírujte si v něm osobní odkaz a jednou ho sem vložte.",
  "reason.unknown_push_service": "Tento server nezná službu upozornění tohoto prohlížeče.",
};
