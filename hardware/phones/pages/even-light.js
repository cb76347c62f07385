// At night a screen full of words would light its reader's face more than one with few. So the ground
// darkens by as much as the words add, and every phone gives the same light whatever it shows.

// Light is measured as a part of white's.
const WHOLE_SCREEN = 0.0145;
const WORDS = 0.245;
const DARKEST = 0.001;
// How much of a line of text is ink.
const INK = { plain: 0.155, bold: 0.21 };
// A Chinese character has more strokes.
const HAN = /\p{Script=Han}/gu;
const MORE_FOR_HAN = 0.4;
const TINT = [0.96, 1, 1.4];
const GAMMA = 2.2;

/** At night, call this whenever the page has been drawn or scrolled. */
export function evenLight() {
  const inked = inkedArea() / (innerWidth * innerHeight);
  const ground = Math.max(DARKEST, (WHOLE_SCREEN - inked * WORDS) / (1 - inked));
  const level = 255 * ground ** (1 / GAMMA);
  const colour = TINT.map((part) => Math.round(part * level));
  document.documentElement.style.setProperty("--ground", `rgb(${colour})`);
}

/** The pixels that the words in sight cover. */
function inkedArea() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  let area = 0;
  while (texts.nextNode()) {
    const parent = /** @type {Element} */ (texts.currentNode.parentElement);
    const { visibility, fontWeight } = getComputedStyle(parent);
    if (visibility === "hidden") continue;
    range.selectNodeContents(texts.currentNode);
    const text = `${range}`;
    const han = (text.match(HAN)?.length ?? 0) / (text.length || 1);
    const ink = (Number(fontWeight) >= 600 ? INK.bold : INK.plain) * (1 + MORE_FOR_HAN * han);
    for (const { x, y, width, height } of range.getClientRects()) {
      const inSight = parent.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      if (inSight) area += width * height * ink;
    }
  }
  return area;
}
