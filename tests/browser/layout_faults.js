// Measures a page, and returns a line for each fault in its layout. test_layout.py runs it in the page.

({ names, scrolls, smallest }) => {
  // A longer word than this is no ordinary name, and may be broken.
  const LONGEST_WORD = 13;
  // Chinese has no spaces, and a line may end after any character.
  const WORD = document.documentElement.lang === "zh" ? /(?:(?!\p{Script=Han})\p{L}){2,}/gu : /\p{L}{2,}/gu;
  const SLACK = 1;
  const SMALLEST_TARGET = 43.5;
  const CONTROLS = "button, summary, input, a";
  // Text stays inside the one of these that it is in, and out of all others.
  const FRAMES = `${CONTROLS}, .tag, .nameplate, .inlay, .ring > ol > li, .players > li, .side, .captions`;
  const PICTURES = ".emblem, .avatar, .icon, .qr";
  // Where nobody scrolls, only these may have more than is in sight.
  const PASSING = ".newest-last, .turning:has(.recap), .turning[data-long]";
  // On purpose, a passing message lies over the heading, and a held card over the panels and the dock.
  const UNSEEN = `.unseen, .passing, noscript${document.querySelector(".held") ? ", .panels, .dock" : ""}`;
  const SEAT_LISTS = ".players, .ring > ol, .choices, .sitters, .standings";
  const SEAT_NAMES = ".name, .option b, .sitter b, tbody bdi";

  const faults = new Set();
  const say = (kind, ...what) => faults.add(`${kind}: ${what.map(describe).join(" / ")}`);
  const describe = (it) => (it.textContent?.trim() || it.getAttribute?.("class") || String(it)).slice(0, 50);
  const remembered = (find) => {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, find(key))).get(key);
  };
  const styleOf = remembered(getComputedStyle);
  const boxOf = remembered((it) => it.getBoundingClientRect());
  const shown = remembered((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(UNSEEN));
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shown);

  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const within = (a, b) =>
    a.left >= b.left - SLACK &&
    a.right <= b.right + SLACK &&
    a.top >= b.top - SLACK &&
    a.bottom <= b.bottom + SLACK;

  /** The boxes of the ink of part of a text, a line each. A line's own box has room above and below. */
  const range = document.createRange();
  const inkOf = (text, from = 0, to = text.length) => {
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0.5)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 6,
        bottom: bottom - height / 8,
      }));
  };
  const textsIn = (root) => {
    const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return texts.filter((text) => text.data.trim() && shown(text.parentElement));
  };

  /** The boxes that cut off what is in this element, from the inside out. `reach` is what scrolling shows. */
  const root = document.documentElement;
  const windowsOf = remembered((element) => {
    if (element === root) {
      const sight = { left: 0, right: root.clientWidth, top: 0, bottom: root.clientHeight };
      const reach = scrolls ? { ...sight, top: -scrollY, bottom: root.scrollHeight - scrollY } : sight;
      return [{ element, sight: reach, reach }];
    }
    const [outer, { overflowX, overflowY, flexDirection }] = [
      windowsOf(element.parentElement),
      styleOf(element),
    ];
    if (overflowX === "visible" && overflowY === "visible") return outer;
    const sight = boxOf(element);
    if (overflowY !== "auto" || !(scrolls || element.matches(PASSING)))
      return [{ element, sight, reach: sight }, ...outer];
    const origin = flexDirection === "column-reverse" ? sight.bottom - element.scrollHeight : sight.top;
    const top = origin - element.scrollTop;
    const reach = { left: sight.left, right: sight.right, top, bottom: top + element.scrollHeight };
    return [{ element, sight, reach, scroller: true }, ...outer];
  });
  const reachable = (box, windows) =>
    windows.every(({ sight, reach, scroller }) => {
      const fits = within(box, reach) && (!scroller || sight.height >= box.bottom - box.top);
      if (scroller)
        box = { left: box.left, right: box.right, top: sight.top, bottom: sight.top + box.bottom - box.top };
      return fits;
    });
  const placed = (node, element, box, windows) => ({
    node,
    element,
    box,
    sheet: windows.find((it) => it.scroller)?.element,
    seen: windows.reduce((part, { sight }) => shared(part, sight), box),
  });

  // Each text is whole, large enough, and inside its frame.
  const things = [];
  for (const text of textsIn(document.body)) {
    const [element, lines] = [text.parentElement, inkOf(text)];
    const [windows, frame] = [windowsOf(element), element.closest(FRAMES)];
    const framed = frame && !windows.some((it) => it.scroller && frame.contains(it.element));
    if (Number.parseFloat(styleOf(element).fontSize) < smallest) say("too small", text);
    for (const line of lines) {
      if (!reachable(line, windows)) say("clipped", text);
      if (framed && !within(line, boxOf(frame))) say("spills", text);
      things.push(placed(text, element, line, windows));
    }
    for (const { 0: word, index } of lines.length > 1 ? text.data.matchAll(WORD) : []) {
      const parts = word.length <= LONGEST_WORD ? inkOf(text, index, index + word.length) : [];
      if (parts.some(({ top }) => top > parts[0].top + SLACK)) say("broken", word, text);
    }
  }

  // No text lies on other text, on a picture or on a frame, and no control on another.
  for (const it of all(`${FRAMES}, ${PICTURES}`))
    things.push(placed(it, it, boxOf(it), windowsOf(it.parentElement)));
  const isText = (it) => it.node !== it.element;
  const clash = (a, b) => {
    if (a.node === b.node || a.node.contains(b.node) || b.node.contains(a.node)) return false;
    if (!isText(a) && !isText(b)) return a.node.matches(CONTROLS) && b.node.matches(CONTROLS);
    // A number is pinned to the corner of its own picture.
    const pinned = (one, other) =>
      one.element.matches(".number") && one.element.parentElement.contains(other.element);
    return (isText(a) && isText(b)) || !(pinned(a, b) || pinned(b, a));
  };
  const sweep = (some, which) => {
    const sorted = some.filter((it) => hasArea(it[which])).sort((a, b) => a[which].top - b[which].top);
    sorted.forEach((a, place) => {
      for (let next = place + 1; sorted[next]?.[which].top < a[which].bottom; next++) {
        const b = sorted[next];
        if (hasArea(shared(a[which], b[which])) && clash(a, b)) say("overlap", a.node, b.node);
      }
    });
  };
  sweep(things, "seen");
  for (const sheet of new Set(things.map((it) => it.sheet))) {
    if (sheet)
      sweep(
        things.filter((it) => it.sheet === sheet),
        "box",
      );
  }

  // No two seats read alike, going by the letters that can be seen, and not by their numbers.
  const legible = (text) => {
    const windows = windowsOf(text.parentElement);
    const clear = (...part) => inkOf(text, ...part).every((box) => reachable(box, windows));
    return clear() ? text.data : text.data.replace(/./gs, (letter, at) => (clear(at, at + 1) ? letter : ""));
  };
  for (const list of all(SEAT_LISTS)) {
    const readings = all(SEAT_NAMES, list).map((label) =>
      textsIn(label)
        .filter((text) => !text.parentElement.closest("small"))
        .map(legible)
        .join("")
        .replace(/[\u2068\u2069]/g, ""),
    );
    for (const [place, reading] of readings.entries()) {
      const stem = reading.replace(/…$/, "");
      const ofASeat = names.some((name) => name.startsWith(stem) || stem.includes(name));
      if (ofASeat && readings.indexOf(reading) < place) say("alike", reading);
      if (ofASeat && stem.length > 3 && !names.some((name) => stem.includes(name))) say("cut", reading);
    }
  }

  // What a player is asked or told needs no scrolling, until they open something else.
  for (const words of all(
    ".seat:not(:has(.asides [open])) .table-panel > :is(.scene, .question):first-child",
  )) {
    const lines = textsIn(words).flatMap((text) => inkOf(text));
    const inSight = (line) => within(line, boxOf(words)) && within(line, boxOf(words.parentElement));
    if (!words.parentElement.scrollTop && !lines.every(inSight)) say("out of sight", words);
  }

  if (root.scrollWidth > root.clientWidth) say("too wide", "the page");
  for (const control of all(CONTROLS)) {
    const { width, height, left, right } = boxOf(control);
    if (Math.min(width, height) < SMALLEST_TARGET) say("small target", control);
    if (left < 0 || right > root.clientWidth) say("too wide", control);
  }
  return [...faults];
};
