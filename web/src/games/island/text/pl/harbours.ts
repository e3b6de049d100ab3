import type { Translation } from "../../../../shared/text/keys";
import { accusative } from "../../../../shared/text/pl/cases";
import type { text as english } from "../en/harbours";

export const text = {
  "ask.place_harbour.mine": `Umieść swój port na ${accusative("good")}`,
  "ask.place_harbour": "{names} umieszcza port",
  "ask.place_harbour.any.mine": "Umieść swój port 3:1",
  "ask.place_harbour.any": "{names} umieszcza port 3:1",
  "choice.place_harbour": "Port",
  "event.harbour_placed": "{seat} umieszcza port ({good})",
  "event.harbour_placed.rate": "{seat} umieszcza port {rate}:1",
  "advice.harbour": "Umieść swój port: {place}",
  "reason.no_harbour_place":
    "Port umieszczasz na wybrzeżu przy swoim budynku, z dala od innych portów.",
} satisfies Translation<typeof english>;
