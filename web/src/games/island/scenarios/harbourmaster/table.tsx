import type { Scenario } from "../../scenario";
import { MEDAL } from "./art";

export const scenario: Scenario = {
  art: { emblems: { harbourmaster: MEDAL } },
  counters: { harbour_points: { emblem: "harbour", awards: ["harbourmaster"] } },
};
