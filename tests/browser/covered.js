// The controls whose middle something else takes the clicks of.
() =>
  [...document.querySelectorAll("button:not(.target)")].flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button");
    const shown = width > 1 && button.checkVisibility({ visibilityProperty: true });
    const name = (each) => each.ariaLabel ?? each.innerText;
    // Cards in a hand are fanned.
    const hidden = top && top !== button && !button.matches(".hand *, .cg-hand *");
    return shown && hidden ? [`"${name(button)}" is under "${name(top)}"`] : [];
  });
