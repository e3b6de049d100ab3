export const text = {
  "timer.hours": "{count, plural, one {# hour} other {# hours}}",
  "timer.days": "{count, plural, one {# day} other {# days}}",
  "timer.slow.help":
    "A slow game: come and go as you like. The clock runs while you are away, and offers hold nobody up.",
  "clock.days": "{days}d {hours}h",
  "clock.hours": "{hours}h {minutes}m",
  "time_bank.title": "Time bank",
  "time_bank.off": "None",
  "time_bank.help": "Each player’s reserve for the whole game. It runs when a turn’s time is up.",
  "time_bank.short": "bank",
  "notice.bank_set": "{name} set the time bank to {time}.",
  "notice.bank_off": "{name} turned the time bank off.",
  "notice.left_discards": "{name} left the discards to a bot.",
  "notice.left_choice": "{name} left this choice to a bot.",
  "leave.title": "In other players’ turns",
  "leave.leave_discards": "Discard for me",
  "leave.leave_discards.help":
    "A bot picks the cards that you must give up, so nobody waits for you.",
  "leave.leave_choices": "Choose for me",
  "leave.leave_choices.help":
    "A bot makes your other choices, such as which card to take or give, or which piece to lose. It never answers an offer.",
  "leave.skip_building": "Always pass special building",
  "leave.skip_building.help": "You build only in your own turns.",
  "slow.late": "{name} missed the last deadline.",
  "slow.offer_open.mine": "Your offer is open. Wait for answers, or play on",
  "slow.offer_open": "{name} is playing, and has an offer open",
};
