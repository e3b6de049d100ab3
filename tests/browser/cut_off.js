// The texts that run off the screen sideways, or that something around them clips.
() => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["The page scrolls"] : [];
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    // A player's name may be shortened, and the board is there to be panned.
    if (!data.trim() || parentElement.closest("bdi, svg, .board, option")) continue;
    if (!parentElement.checkVisibility({ visibilityProperty: true })) continue;
    if (getComputedStyle(parentElement).clipPath === "inset(50%)") continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (text.width === 0) continue;
    let cut = text.left < -1 || text.right > innerWidth + 1;
    let scrolls = false;
    for (let around = parentElement; around !== top; around = around.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(around);
      const box = around.getBoundingClientRect();
      const slack = text.height / 4;
      scrolls ||= ["auto", "scroll"].includes(overflowY);
      if (overflowX !== "visible" || around.matches(".button, .action, .segments label")) {
        cut ||= text.left < box.left - 1 || text.right > box.right + 1;
      }
      if (overflowY !== "visible" && !scrolls) cut ||= text.bottom > box.bottom + slack;
      if (position === "fixed") break;
    }
    if (cut) found.push(`"${data}" in .${parentElement.closest("[class]")?.className}`);
  }
  return found;
};
