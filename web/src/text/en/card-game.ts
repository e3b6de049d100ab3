export const cardGame = {};
