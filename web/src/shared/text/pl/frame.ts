export const text = {
  "frame.bot_level": "Poziom bota: {level}",
};
