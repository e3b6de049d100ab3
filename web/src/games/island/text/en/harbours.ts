/** A player puts a harbour on a coast. */
export const text = {
  "ask.place_harbour.mine": "Place your {good} harbour",
  "ask.place_harbour": "{names} is placing a harbour",
  "ask.place_harbour.any.mine": "Place your 3:1 harbour",
  "ask.place_harbour.any": "{names} is placing a 3:1 harbour",
  "choice.place_harbour": "Harbour",
  "event.harbour_placed": "{seat} placed the harbour for {good}",
  "event.harbour_placed.rate": "{seat} placed a {rate}:1 harbour",
  "advice.harbour": "Place your harbour by {place}",
};
