/** Whether keys pressed there are text, and no commands. */
export const isTyping = (target: EventTarget | null) =>
  target instanceof Element && target.matches("[type=text], [type=password], select");
