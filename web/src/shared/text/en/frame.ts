export const text = {
  "frame.bot_level": "Bot level: {level}",
};
