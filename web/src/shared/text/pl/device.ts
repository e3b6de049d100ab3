export const text = {
  "push.title": "Powiadamiaj o moim ruchu",
  "push.help": "Na tym urządzeniu, gdy stół czeka, a ciebie przy nim nie ma.",
  "push.offer": "Powiadomić cię o twoim ruchu?",
  "push.accept": "Powiadamiaj",
  "push.decline": "Bez powiadomień",
  "push.on": "Powiadomienia są włączone. Wyłączysz je w ustawieniach.",
  "push.insecure": "Przeglądarki pozwalają na to tylko pod adresem zaczynającym się od https.",
  "push.uninstalled":
    "Na iPhonie lub iPadzie stuknij najpierw Udostępnij, a potem Do ekranu początkowego. Otwórz stamtąd Landnam, wklej swój osobisty link i włącz powiadomienia.",
  "push.unable": "Ta przeglądarka nie odbiera powiadomień, przynajmniej w oknie prywatnym.",
  "push.blocked":
    "Powiadomienia są zablokowane. Zezwól na nie dla tej strony w ustawieniach przeglądarki lub urządzenia.",
  "push.not_allowed": "Przeglądarka nie dostała zgody.",
  "push.failed":
    "Przeglądarka nie połączyła się ze swoją usługą powiadomień. Może jest wyłączona w jej ustawieniach.",
  "install.device": "To urządzenie",
  "install.button": "Zainstaluj Landnam na tym urządzeniu",
  "install.open_link": "Otwórz link",
  "install.bring":
    "Gry z przeglądarki nie trafiają tu same. Skopiuj w niej swój osobisty link i raz wklej go tutaj.",
  "reason.unknown_push_service": "Ten serwer nie zna usługi powiadomień tej przeglądarki.",
};
