// The time that is left, as a number and as a bar that runs down.

import { h, redraw } from "./dom.js";
import { _ } from "./gettext.js";

const HURRY_MS = 5000;
// The table gives only the end, so the bar is full when a deadline is first seen.
let running = { deadline: 0, whole: 1 };
let tick = 0;

/**
 * @param {{until(time: number): number}} link
 * @param {number | null | undefined} deadline
 */
export function countdown(link, deadline) {
  clearTimeout(tick);
  if (deadline === null || deadline === undefined) return h("div.countdown", {});
  const left = Math.max(0, link.until(deadline));
  if (running.deadline !== deadline) running = { deadline, whole: Math.max(left, 1) };
  if (left > 0) tick = setTimeout(redraw, (left % 1000) + 5);
  const seconds = Math.ceil(left / 1000);
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h(
    "div.countdown",
    { role: "timer", "aria-label": _("Time left"), "data-hurry": left <= HURRY_MS },
    h("span.bar", {}, h("i", { key: deadline, vars: { part: Math.min(1, left / running.whole) } })),
    h("b", {}, digits),
  );
}

/**
 * The deadline to show. At night it is the public one, so that every phone runs down alike.
 * @param {Wire.PublicScreen} screen
 * @param {Wire.Ask} [ask] What the reader is being asked.
 */
export function deadlineOf(screen, ask) {
  const anybodys = screen.asks.find((each) => each.deadline !== null)?.deadline;
  return screen.closes_at ?? ask?.deadline ?? anybodys;
}
