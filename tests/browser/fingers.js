// What a test of stray taps needs to know from inside the page.
() => {
  const CONTROLS = "button, [role=button], label";
  let press = { on: null, sent: [] };
  let presses = [];
  const begin = ({ target }) => {
    const { action, place } = target.closest?.(".target, .sheet-spot")?.dataset ?? {};
    press = { on: action ?? place ?? null, sent: [] };
    presses.push(press);
  };
  addEventListener("pointerdown", begin, true);
  addEventListener("keydown", begin, true);

  // A ping, or an answer that the page gives by a timer, is no press's doing.
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { type, actions } = JSON.parse(text);
    if (window.event instanceof UIEvent) press.sent.push(...(actions ?? [type]));
    send.call(this, text);
  };

  const kindOf = (control) => {
    const { choice, reply, kind, state, lit } = control.dataset;
    const many = control.matches(".target, .sheet-spot, :is(fieldset, li, .cg-row, [role=radiogroup]) *");
    const words = many ? "" : (control.ariaLabel ?? control.textContent).split(/[\d.:]/)[0];
    const classes = [...control.classList].filter((name) => name !== "primary");
    const closed = control.matches("[aria-disabled=true]") && "closed";
    const parts = [...classes, choice ?? reply ?? words.trim(), kind, state, lit, closed];
    return parts.filter(Boolean).join(" ");
  };

  window.fingers = {
    async wait(ms) {
      const giveUp = Date.now() + 20_000;
      do {
        if (Date.now() > giveUp) throw new Error("The server does not answer.");
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      } while (document.querySelector("main[aria-busy=true]"));
      clock.skip(ms);
    },
    /** Each press since the last call: the place that it was on, and what it sent. */
    presses() {
      const all = presses;
      presses = [];
      return all;
    },
    /** The buttons that a finger can reach, once the player has had a look. */
    buttons(leadingOn) {
      clock.skip(1000);
      return [...document.querySelectorAll(CONTROLS)].flatMap((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const y = top + height / 2;
        const x = [0.5, 0.15]
          .map((part) => left + part * width)
          .find((x) => document.elementFromPoint(x, y)?.closest(CONTROLS) === control);
        const open = !control.matches(":disabled, [aria-disabled=true]");
        const rank = open ? leadingOn.findIndex((selector) => control.matches(selector)) : -1;
        const toggles = control.matches(".cg-good");
        return x === undefined ? [] : [{ kind: kindOf(control), x, y, rank, toggles }];
      });
    },
  };
}
