// Whatever costs something is asked about first, and its Yes takes no tap that was meant for something else.

import { h, redraw } from "./dom.js";
import { button } from "./parts.js";
import { CONFIRM } from "./words.js";

/** @import {Child} from "./dom.js" */

// A costly button takes no tap until it has been in sight, and left alone, for this long.
const STILL_MS = 1200;

/** @type {Map<string, number>} The timer of each that takes no tap yet, by its id. */
const waiting = new Map();
// The one question that is open, and whether it has yet to be drawn.
let asked = { id: "", fresh: false };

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
 * A button whose press cannot be taken back. Each tap that comes too soon makes it wait afresh.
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

/** @param {string} id */
export function openQuestion(id) {
  asked = { id, fresh: true };
}

/**
 * The question with this id, if it has been asked and not answered. One that leaves the page is dropped.
 * @param {string} id
 * @param {string} text
 * @param {() => void} yes
 */
export function question(id, text, yes) {
  if (asked.id !== id || !(asked.fresh || isDrawn(id))) return null;
  asked.fresh = false;
  const close = () => openQuestion("");
  const agree = () => {
    close();
    yes();
  };
  // A second tap that lands on No would only hide the question before it is read.
  const buttons = [
    costlyButton(".button", `no ${id}`, close, CONFIRM.no),
    costlyButton(".button", id, agree, CONFIRM.yes),
  ];
  return h(
    "div.box.stack.request",
    { key: id },
    h("p", { role: "alert" }, text),
    h("div.actions", {}, buttons),
  );
}

/**
 * A small button, which gives way to its question when it is pressed.
 * @param {string} label
 * @param {string} text
 * @param {() => void} yes
 */
export function asksFirst(label, text, yes) {
  return (
    question(text, text, yes) ?? button(".button.small", { key: label }, () => openQuestion(text), label)
  );
}
