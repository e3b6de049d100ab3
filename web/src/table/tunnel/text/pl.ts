export const text = {
  "tunnel.title": "Adres tego serwera",
  "tunnel.keep":
    "Ten adres jest tymczasowy. Zachowaj swój osobisty link, a pod następnym odzyskasz miejsce.",
  "tunnel.not_now": "Nie teraz",
  "tunnel.gone":
    "Adres mógł się zmienić. Skopiuj swój osobisty link, poproś o nowy adres i tam go wklej.",
  "tunnel.closed":
    "Tunel nie działa, więc znajomi z daleka są odcięci. Jeśli nie wróci, uruchom serwer ponownie i wyślij nowy link. Gra jest zapisana.",
  "tunnel.watching": "Grasz tutaj? Pod nowym adresem najpierw tylko oglądasz.",
  "tunnel.guest": "Jesteś tu w gościach",
  "tunnel.guest.help":
    "Stoły zakłada tu osoba prowadząca serwer oraz osoby z klubu. Poproś o link do stołu lub klubu i otwórz go.",
  "tunnel.returning": "Wracasz do nas?",
  "claim.or": "Nie masz linku?",
};
