// Type shrinks until it fits its box, so that no name is cut or broken in two. The style sheets give each
// box its size, and size what is in it in `em`.

const BOXES = ".labelled, [data-fit], .scene, .receipt, .button.back, .button.key, .table-panel > .question";
// In pixels. A word that is too wide even at the first is no ordinary name, and is broken instead.
const SMALLEST_FOR_A_WORD = 8.5;
const SMALLEST = 7;
// A box that scrolls has another way to show the rest.
const SMALLEST_IF_IT_SCROLLS = 11;
// On a large screen, which is read from afar, a word is broken sooner than shrunk to less than this part.
const LEAST_PART_FOR_A_WORD = 0.45;
// Letters reach this far below a tight line, in `em`.
const TAILS = 0.15;
const HALVINGS = 5;

/** @typedef {{box: HTMLElement, full: number, least: number}} Fitting */
/** @type {WeakMap<HTMLElement, string>} */
const fitted = new WeakMap();

/** Fit every box whose content or size has changed. */
export function fitText() {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(BOXES)]);
  const boxes = all.filter((box) => box.clientWidth > 0 && fitted.get(box) !== stateOf(box));
  for (const { style } of boxes) {
    style.fontSize = "";
    style.overflowWrap = "normal";
  }
  const tight = boxes.filter((box) => overflows(box)).map(limits);
  breakEndlessWords(tight);
  shrink(tight);
  for (const box of boxes) fitted.set(box, stateOf(box));
}

/** @param {HTMLElement} box */
function stateOf(box) {
  const night = document.documentElement.hasAttribute("data-night");
  const { clientWidth, clientHeight, scrollWidth, scrollHeight, innerHTML } = box;
  return [
    night,
    innerWidth,
    innerHeight,
    clientWidth,
    clientHeight,
    scrollWidth,
    scrollHeight,
    innerHTML,
  ].join();
}

/** @param {HTMLElement} box */
function tooWide(box) {
  return box.scrollWidth > box.clientWidth;
}

/** @param {HTMLElement} box */
function overflows(box) {
  const tails = TAILS * Number.parseFloat(getComputedStyle(box).fontSize);
  return tooWide(box) || box.scrollHeight > box.clientHeight + tails;
}

/**
 * @param {HTMLElement} box
 * @returns {Fitting}
 */
function limits(box) {
  const { fontSize, overflowY } = getComputedStyle(box);
  const full = Number.parseFloat(fontSize);
  return { box, full, least: Math.min(full, overflowY === "auto" ? SMALLEST_IF_IT_SCROLLS : SMALLEST) };
}

/** @param {Fitting[]} fittings */
function breakEndlessWords(fittings) {
  for (const { box, full, least } of fittings) {
    box.style.fontSize = `${Math.max(least, SMALLEST_FOR_A_WORD, LEAST_PART_FOR_A_WORD * full)}px`;
  }
  for (const { box } of fittings.filter(({ box }) => tooWide(box))) box.style.overflowWrap = "anywhere";
}

/**
 * All are set and then all are measured, so that the page is laid out once for each halving.
 * @param {Fitting[]} fittings
 */
function shrink(fittings) {
  const searches = fittings.map(({ box, full, least }) => ({ box, fits: least, spills: full }));
  for (let halving = 0; halving < HALVINGS; halving++) {
    for (const { box, fits, spills } of searches) box.style.fontSize = `${(fits + spills) / 2}px`;
    for (const it of searches) it[overflows(it.box) ? "spills" : "fits"] = (it.fits + it.spills) / 2;
  }
  for (const { box, fits } of searches) box.style.fontSize = `${fits}px`;
}
