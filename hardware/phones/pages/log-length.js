// How much of the log this page shows. It has only the latest lines, until its reader asks for earlier ones.

let lines = 200;
/** @type {(() => void)[]} */
const listeners = [];

export function linesShown() {
  return lines;
}

/** One more than is shown, by which the page knows that there are earlier ones. */
export function linesKept() {
  return lines + 1;
}

export function showEarlier() {
  lines *= 2;
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function whenLonger(listener) {
  listeners.push(listener);
}
