export const diceGame = {};
