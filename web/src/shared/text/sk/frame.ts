export const text = {
  "frame.bot_level": "Úroveň bota: {level}",
};
