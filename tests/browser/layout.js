// Everything on show that a player could not read or tap. `board` selects the board's region,
// and `places` what can be chosen on it. Returns the faults, and the board's share of the screen.
({ board, places }) => {
  const SMALLEST_TEXT = 11;
  const NARROWEST_TAP = 12;
  const CONTROLS = "button, a[href], select, input, textarea, summary, [role=button]";
  // A button that is joined to a field serves that field, not the panel.
  const MAIN_BUTTONS = ".primary:not(.joined > *), [data-choice=end], [data-choice=roll]";
  const SHORTENED = "bdi, .ticker";
  const FANNED = ".hand button, .cg-laid, .cg-stack button";
  const PICTURES = ".region-name";
  const SCREEN = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const faults = new Set();
  const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const region = board && root.querySelector(board);
  const cached =
    (find, known = new Map()) =>
    (key) => {
      if (!known.has(key)) known.set(key, find(key));
      return known.get(key);
    };
  const styleOf = cached((element) => getComputedStyle(element));
  const boxOf = cached((element) => element.getBoundingClientRect());
  const opacityOf = cached((element) =>
    element !== document.body ? styleOf(element).opacity * opacityOf(element.parentElement) : 1,
  );
  const isSpoken = cached(
    (element) =>
      element && (styleOf(element).clipPath === "inset(50%)" || isSpoken(element.parentElement)),
  );
  const isShown = (element) => {
    if (styleOf(element).display === "contents") return isShown(element.parentElement);
    const drawn = element.checkVisibility({ visibilityProperty: true });
    return drawn && opacityOf(element) > 0.05 && !isSpoken(element);
  };
  const isPlace = (element) => Boolean(places && element.closest(places));
  const classOf = (element) => {
    const named = element.closest("[class]:not([class=''])");
    return named ? `.${named.classList[0]}` : element.localName;
  };
  const quote = (words, element) =>
    `"${words.trim().replace(/\s+/g, " ").slice(0, 40)}" (${classOf(element)})`;

  const widthOf = ({ left, right }) => right - left;
  const heightOf = ({ top, bottom }) => bottom - top;
  const isEmpty = (box) => widthOf(box) < 1 || heightOf(box) < 1;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const pointIn = (box, across, down) => [
    box.left + across * widthOf(box),
    box.top + down * heightOf(box),
  ];
  const inset = (box, x, y) => ({
    left: box.left + x,
    top: box.top + y,
    right: box.right - x,
    bottom: box.bottom - y,
  });
  const holds = (box, [x, y]) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const spills = (box, outer) => ({
    x: box.left < outer.left - 1 || box.right > outer.right + 1,
    y: box.top < outer.top - 1 || box.bottom > outer.bottom + 1,
  });
  /** The boxes of a text's lines, less the empty room above and below the letters. */
  const linesOf = cached((node) => {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()]
      .map((line) => inset(line, 0, Math.min(line.height, line.width * 2) / 4))
      .filter((line) => !isEmpty(line));
  });
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  /** The part of a box that is in sight, what cuts it off, and the box that it is scrolled out of. */
  function sight(box, from) {
    const found = { seen: box, cutBy: null, scrolledIn: null };
    const movable = { x: false, y: false };
    let escaping = false;
    for (let around = from; around && around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, position, display } = styleOf(around);
      const clips = !["inline", "contents"].includes(display) || around.localName === "svg";
      if (position !== "static") escaping = false;
      if (clips && !escaping && (overflowX !== "visible" || overflowY !== "visible")) {
        const outer = boxOf(around);
        const out = spills(found.seen, outer);
        // A board that is zoomed in is panned as a list is scrolled.
        const pans = around.matches(".board, .board > svg");
        for (const [axis, overflow] of [
          ["x", overflowX],
          ["y", overflowY],
        ]) {
          if (!out[axis] || overflow === "visible") continue;
          if (scrolls(overflow) || pans) found.scrolledIn ??= around;
          else if (!movable[axis]) found.cutBy ??= classOf(around);
          movable[axis] ||= pans;
        }
        found.seen = common(found.seen, outer);
        if (isEmpty(found.seen)) return found;
      }
      if (position === "fixed") break;
      escaping ||= position === "absolute";
    }
    const out = spills(found.seen, SCREEN);
    // A page without a table scrolls as any other does.
    if (out.x || (out.y && board)) found.cutBy ??= "the screen's edge";
    found.seen = common(found.seen, SCREEN);
    return found;
  }

  const alphaOf = (colour) =>
    colour === "none" ? 0 : Number(/(?:rgba\(.*,|\/) *([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
  const isFilled = (style) =>
    style.backgroundImage !== "none" || alphaOf(style.backgroundColor) > 0.3;
  const hasFilledPseudo = cached((element) =>
    ["::before", "::after"]
      .map((pseudo) => getComputedStyle(element, pseudo))
      .some((style) => style.content !== "none" && style.opacity > 0.3 && isFilled(style)),
  );

  function isPseudoAt(element, point) {
    if (!hasFilledPseudo(element)) return false;
    element.toggleAttribute("data-only-pseudo", true);
    const hit = document.elementsFromPoint(...point).includes(element);
    element.removeAttribute("data-only-pseudo");
    return hit;
  }

  /** Whether an element that is hit at this point has drawn something there. */
  function paints(element, point) {
    if (opacityOf(element) < 0.3) return false;
    const style = styleOf(element);
    if (element instanceof SVGElement && element.localName !== "svg") {
      const filled = alphaOf(style.fill) * style.fillOpacity > 0.3;
      return filled || (style.fill === "none" && alphaOf(style.stroke) * style.strokeOpacity > 0.3);
    }
    if ((isFilled(style) || element.matches("img, canvas")) && holds(boxOf(element), point))
      return true;
    const texts = [...element.childNodes].filter((node) => node.data?.trim());
    const written = texts.flatMap(linesOf).some((line) => holds(line, point));
    return (written && !isSpoken(element)) || isPseudoAt(element, point);
  }

  /** A heading or a footer that sticks is scrolled out from under. */
  function sticksOver(cover, element) {
    for (let around = cover; around; around = around.parentElement) {
      if (styleOf(around).position === "sticky") {
        return !around.contains(element) && around.parentElement.contains(element);
      }
    }
    return false;
  }

  /** Where an element may have drawn. A pseudo-element can be anywhere in the box that places it. */
  function reachOf(element) {
    const box = boxOf(element);
    if (hasFilledPseudo(element)) {
      const placed = ["::before", "::after"].some(
        (x) => getComputedStyle(element, x).position === "absolute",
      );
      const placer =
        placed && styleOf(element).position === "static" ? element.offsetParent : element;
      return [inset(placer && placer !== document.body ? boxOf(placer) : SCREEN, -16, -16)];
    }
    if (isFilled(styleOf(element)) || element.matches("svg, img, canvas")) return [box];
    return [...element.childNodes].filter((node) => node.data?.trim()).flatMap(linesOf);
  }

  const painters = [...root.querySelectorAll(":not(svg *)")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .flatMap((element) => reachOf(element).map((box) => ({ element, box })));

  function coverOf(element, points, isHarmless) {
    // Asking what is at a point takes long over a board, so it is asked only where things overlap.
    const isSuspect = (other) =>
      other.contains(element)
        ? other.localName === "svg" || (other !== element && hasFilledPseudo(other))
        : !isHarmless(other);
    const crowded = (point) => painters.some((x) => holds(x.box, point) && isSuspect(x.element));
    for (const point of points.filter(crowded)) {
      const stack = document.elementsFromPoint(...point);
      const depth = stack.findIndex(
        (each) => each === element || (each.localName === "use" && each.contains(element)),
      );
      const own = depth < 0 ? stack.findIndex((each) => element.contains(each)) : depth;
      const cover = stack
        .slice(0, Math.max(own, 0))
        .find((each) => !isHarmless(each) && !sticksOver(each, element) && paints(each, point));
      if (cover) return cover;
    }
    return null;
  }

  const isNextCard = (element, other) => Boolean(element.closest(FANNED) && other.closest(FANNED));

  function checkText(node) {
    const element = node.parentElement;
    if (element.closest(`option, title, defs, symbol, ${PICTURES}`)) return;
    const lines = linesOf(node);
    if (lines.length === 0 || !isShown(element)) return;
    const name = quote(node.data, element);
    const size = drawnSize(element);
    if (size < SMALLEST_TEXT - 0.05) faults.add(`${name} is ${size.toFixed(1)} px`);
    const button = element.closest(".button, .action, .segments label");
    const isBadge = () => {
      for (let around = element; around !== button; around = around.parentElement) {
        if (styleOf(around).position === "absolute") return true;
      }
    };
    for (const line of lines) {
      const { seen, cutBy } = sight(line, element);
      const legible =
        element.closest(".ticker") || widthOf(seen) >= Math.min(widthOf(line) - 1, 2 * size);
      if (cutBy && !(element.closest(SHORTENED) && legible))
        faults.add(`${name} is cut off by ${cutBy}`);
      if (isEmpty(seen)) continue;
      const out = button && !element.closest(SHORTENED) && spills(line, boxOf(button));
      if ((out?.x || out?.y) && !isBadge()) faults.add(`${name} spills out of its button`);
      const letters = inset(seen, Math.min(size / 4, widthOf(seen) / 2), 0);
      const steps = Math.ceil(widthOf(letters) / (2 * size)) || 1;
      const points = Array.from({ length: steps + 1 }, (_, n) =>
        pointIn(letters, n / steps, n % 2 ? 0.25 : 0.75),
      );
      // What is printed on a card in a fan is read by lifting the card.
      const printed = element instanceof SVGElement;
      const cover = coverOf(
        element,
        points,
        (other) => printed && (isNextCard(element, other) || other.textContent === node.data),
      );
      if (cover) faults.add(`${name} is under ${classOf(cover)}`);
    }
  }

  function drawnSize(element) {
    const size = Number.parseFloat(styleOf(element).fontSize);
    if (element instanceof SVGElement) {
      const { a, b } = element.getScreenCTM();
      return size * Math.hypot(a, b);
    }
    let scale = 1;
    for (let around = element; around; around = around.parentElement) {
      const style = styleOf(around);
      const { a, b } = new DOMMatrix(style.transform);
      scale *= Math.hypot(a, b) * (Number.parseFloat(style.scale) || 1);
    }
    return size * scale;
  }

  const nameOf = (control) =>
    quote(control.ariaLabel || control.textContent || control.title || control.localName, control);

  /** Checks that a finger reaches the control, and returns the part of it that is in sight. */
  function checkReach(control) {
    const name = nameOf(control);
    const place = isPlace(control);
    // A place's box has slack around it for the finger, and only its middle matters.
    const whole = boxOf(control);
    const box = place ? inset(whole, whole.width / 3, whole.height / 3) : whole;
    const from = styleOf(control).position === "fixed" ? null : control.parentElement;
    const { seen, cutBy, scrolledIn } = sight(box, from);
    if (isEmpty(whole)) faults.add(`${name} has no size`);
    if (cutBy) faults.add(`${name} is cut off by ${cutBy}`);
    if (scrolledIn) {
      const listed =
        control.closest("li, .offer") && scrolledIn.querySelector(MAIN_BUTTONS) !== control;
      const needed = place
        ? control.matches("[data-state=lit]")
        : control.matches(MAIN_BUTTONS) && !listed;
      if (needed) faults.add(`${name} is out of sight in ${classOf(scrolledIn)}`);
    }
    if (isEmpty(seen) || scrolledIn) return null;
    if (control.matches("select, input:not([type=checkbox], [type=radio], [type=range])")) {
      const size = drawnSize(control);
      if (size < SMALLEST_TEXT - 0.05) faults.add(`${name} is ${size.toFixed(1)} px`);
    }
    if (styleOf(control).pointerEvents === "none" || control.closest("[inert]")) return seen;
    const takerAt = (point) => {
      const top = document.elementFromPoint(...point);
      const own = !top || control.contains(top) || top.closest("label")?.control === control;
      return own || sticksOver(top, control) ? null : top;
    };
    const taker = takerAt(pointIn(seen, 0.5, 0.5));
    if (taker && isNextCard(control, taker)) {
      const middle = pointIn(seen, 0.5, 0.5)[1];
      const row = Array.from({ length: widthOf(seen) }, (_, n) => [seen.left + n + 0.5, middle]);
      const free = row.filter((point) => !takerAt(point)).length;
      if (free < NARROWEST_TAP) faults.add(`${name} has only ${free} px to tap`);
    } else if (taker) faults.add(`${name} is under ${classOf(taker)}`);
    return seen;
  }

  function checkCover(control, seen) {
    const spots = [
      [0.5, 0.5],
      [0.15, 0.2],
      [0.85, 0.2],
      [0.15, 0.8],
      [0.85, 0.8],
    ];
    const place = isPlace(control);
    const points = spots.slice(0, place ? 1 : 5).map((spot) => pointIn(seen, ...spot));
    const cover = coverOf(
      control,
      points,
      (other) =>
        control.contains(other) ||
        isNextCard(control, other) ||
        // A place is drawn into the board's picture, or over it.
        (place &&
          other instanceof SVGElement &&
          region?.contains(other) &&
          !other.closest("button")),
    );
    if (cover) faults.add(`${nameOf(control)} is under ${classOf(cover)}`);
  }

  /** The share of the screen in which the board is seen, and what lies on the rest of it. */
  function measureBoard() {
    if (!region || !isShown(region)) return { share: 0, intruders: [] };
    const { seen } = sight(boxOf(region), region.parentElement);
    if (isEmpty(seen)) return { share: 0, intruders: [] };
    const GRID = 12;
    const covers = Array.from({ length: GRID * GRID }, (_, n) => {
      const point = pointIn(seen, ((n % GRID) + 0.5) / GRID, (Math.floor(n / GRID) + 0.5) / GRID);
      return coverOf(region, [point], (other) => region.contains(other));
    }).filter(Boolean);
    const area = widthOf(seen) * heightOf(seen) * (1 - covers.length / GRID ** 2);
    return {
      share: area / (innerWidth * innerHeight),
      intruders: [...new Set(covers.map(classOf))],
    };
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (board && scrollHeight > innerHeight))
    faults.add("The page scrolls");
  const controls = [...root.querySelectorAll(CONTROLS)]
    .filter(isShown)
    .map((control) => [control, checkReach(control)]);

  // From here on, things that let taps through are found too.
  const solid = new CSSStyleSheet();
  solid.replaceSync(`*, ::before, ::after { pointer-events: auto !important }
    [data-only-pseudo] { pointer-events: none !important }`);
  const inert = [...document.querySelectorAll("[inert]")];
  for (const element of inert) element.inert = false;
  document.adoptedStyleSheets.push(solid);
  try {
    for (const [control, seen] of controls) if (seen) checkCover(control, seen);
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) if (texts.currentNode.data.trim()) checkText(texts.currentNode);
    const measured = measureBoard();
    return { faults: [...faults], modal: root !== document.body, ...measured };
  } finally {
    document.adoptedStyleSheets.pop();
    for (const element of inert) element.inert = true;
  }
};
