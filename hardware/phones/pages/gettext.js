// The pages' own words. Each message is written where it is used, in English, as a whole sentence or label with
// named values. Babel extracts them, so each must be one string literal, and not inside another's arguments.

/** @import {Sketch} from "./dom.js" */
/** @typedef {Record<string, string | number>} Values */

/**
 * `site.py` puts these in the HTML. `languages` has the name of each that a page may have, by its code.
 * @type {{messages: Record<string, string | string[]>, forms: number[], language: string,
 *   languages: Record<string, string>}}
 */
const served = JSON.parse(document.getElementById("translations")?.textContent ?? "");
const { messages, forms } = served;
export const { language, languages } = served;
const PLACEHOLDER = /\{(\w+)\}/g;

/**
 * @param {string} english
 * @param {Values} values
 */
export function _(english, values = {}) {
  return filled(translation(english, 0) || english, values);
}

/**
 * A message whose form depends on a count, which it may show as `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Values} values
 */
export function ngettext(one, many, n, values = {}) {
  const form = forms[n] ?? forms[100 + (n % 100)];
  return filled(translation(one, form) || (n === 1 ? one : many), { n, ...values });
}

/**
 * Fill in a message that has elements among its values, and so was given none.
 * @param {string} message
 * @param {Record<string, Sketch | string>} values
 */
export function withElements(message, values) {
  return message.split(PLACEHOLDER).map((part, place) => (place % 2 ? values[part] : part));
}

/**
 * A name between Unicode's isolates, so that its direction cannot reorder the sentence around it.
 * @param {string} name
 */
export function apart(name) {
  return `\u2068${name}\u2069`;
}

/** @param {readonly string[]} names */
export function listed([first, ...rest]) {
  const head = first === undefined ? "" : apart(first);
  return rest.reduce((list, name) => _("{list}, {next}", { list, next: apart(name) }), head);
}

/**
 * @param {string} english
 * @param {number} form
 */
function translation(english, form) {
  return [messages[english]].flat()[form];
}

/**
 * @param {string} message
 * @param {Values} values
 */
function filled(message, values) {
  return message.replace(PLACEHOLDER, (placeholder, name) => String(values[name] ?? placeholder));
}
