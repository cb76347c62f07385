// Whatever costs something is asked about first, and its Yes takes no tap that was meant for something else.

import { h, redraw } from "./dom.js";
import { _ } from "./gettext.js";
import { button } from "./parts.js";

/** @import {Child} from "./dom.js" */

// A costly button takes no tap until it has been in sight, and left alone, for this long.
const STILL_MS = 1200;

/** @type {Map<string, number>} The timer of each that takes no tap yet, by its id. */
const waiting = new Map();
/** @type {{text: string, yes: (() => void) | null} | null} The open question. Each drawing renews `yes`. */
let asked = null;

/** @param {string} id */
function isDrawn(id) {
  return document.querySelector(`[data-costly="${CSS.escape(id)}"]`) !== null;
}

/** @param {string} id */
function holdOff(id) {
  const ready = () => {
    waiting.delete(id);
    redraw();
  };
  clearTimeout(waiting.get(id));
  waiting.set(id, setTimeout(ready, STILL_MS));
}

/**
 * A button that may appear under a finger. Each tap that comes too soon makes it wait afresh.
 * @param {string} classes
 * @param {string} id It must change whenever the button's meaning does.
 * @param {() => void} press
 * @param {...Child} children
 */
export function costlyButton(classes, id, press, ...children) {
  if (!isDrawn(id)) holdOff(id);
  const off = waiting.has(id);
  const props = { key: id, "data-costly": id, off, onpointerdown: () => off && holdOff(id) };
  return button(classes, props, press, ...children);
}

/**
 * What a button does that must ask first. Call it at every drawing, or else its open question is dropped.
 * @param {string} text
 * @param {() => void} yes
 */
export function withQuestion(text, yes) {
  if (asked?.text === text) asked.yes = yes;
  return () => {
    asked = { text, yes };
  };
}

/**
 * A small button that asks first.
 * @param {string} label
 * @param {string} text
 * @param {() => void} yes
 */
export function asksFirst(label, text, yes) {
  return button(".button.small", { key: label }, withQuestion(text, yes), label);
}

/** The open question, over the whole page. It is drawn after all that could have asked it. */
export function openQuestion() {
  if (!asked?.yes) {
    asked = null;
    return null;
  }
  const { text, yes } = asked;
  asked.yes = null;
  const close = () => {
    asked = null;
  };
  const agree = () => {
    close();
    yes();
  };
  // A second tap that landed on No would hide the question before it was read.
  const buttons = [
    costlyButton(".button", `no ${text}`, close, _("No")),
    costlyButton(".button", `yes ${text}`, agree, _("Yes")),
  ];
  const props = { role: "alertdialog", "aria-modal": true, "aria-label": text };
  const box = h(
    "div.box.stack.request",
    props,
    h("p", { role: "alert" }, text),
    h("div.actions", {}, buttons),
  );
  return h("div.over-all", { key: text }, box);
}
