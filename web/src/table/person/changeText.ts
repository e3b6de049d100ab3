/** A change of rating, with its sign. */
export const changeText = (change: number) =>
  change < 0 ? `−${-change}` : change > 0 ? `+${change}` : "±0";
