// The small pieces that every page is made of.

import { h, redraw } from "./dom.js";
import { fitText } from "./fit.js";
import { _, ngettext } from "./gettext.js";

/** @import {Child, Props} from "./dom.js" */
/** @import {Link} from "./link.js" */
/** @typedef {string | false | null | undefined} Words Text, or nothing. */

const CLOAKS = ["#963e3a", "#3a6c8c", "#b08030", "#507a4a", "#78528c", "#b26038", "#387e7c"];
const SKINS = ["#f0cca8", "#c69068", "#e2b288", "#926448"];
const ICONS = {
  table:
    "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10M12 2.5v1M12 20.5v1M3.5 7l1 .5M19.5 16.5l1 .5M3.5 17l1-.5M19.5 7.5l1-.5",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  cards: "M9 3h11v15H9zM6 6H4v15h11",
  more: "M4 7h16M4 12h16M4 17h16",
  host: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  arrow: "M3 12h18M14 5l7 7-7 7",
  cross: "M6 6l12 12M18 6 6 18",
  thumb: "M3 11h4v10H3zM7 11l4-8q3 0 3 3l-.7 4H19q2.3 0 2 2.3L19.7 19q-.4 2-2.4 2H7",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/**
 * A button that is `off` keeps the focus, as a disabled one would not.
 * @param {string} classes Such as `.main`.
 * @param {Props & {off?: boolean}} props
 * @param {() => void} press
 * @param {...Child} children
 */
export function button(classes, { off, ...props }, press, ...children) {
  const onclick = () => {
    if (!off) press();
    redraw();
  };
  return h(
    `button${classes}`,
    { type: "button", "aria-disabled": off || null, onclick, ...props },
    ...children,
  );
}

/**
 * One of several things to choose from. A tick marks the chosen one, so that no colour is needed.
 * @param {boolean} chosen
 * @param {Props & {off?: boolean}} props
 * @param {() => void} press
 * @param {...Child} children
 */
export function option(chosen, props, press, ...children) {
  const mark = h("span.mark", {}, chosen && icon("check"));
  return button(".option", { "aria-pressed": chosen, ...props }, press, ...children, mark);
}

/**
 * A name over a line of help.
 * @param {Child} name
 * @param {...Child} helps
 */
export function labelled(name, ...helps) {
  return h(
    "span.labelled",
    {},
    h("b", {}, name),
    helps.map((help) => help && h("small", {}, help)),
  );
}

/**
 * The browser keeps whether it is open, so a new screen never folds it.
 * @param {string} key
 * @param {Child} summary
 * @param {...Child} children
 */
export function fold(key, summary, ...children) {
  return h("details.fold", { key }, h("summary", {}, summary, icon("down")), h("div.stack", {}, ...children));
}

/**
 * A form of one line. What has been typed stays, whatever `value` becomes.
 * @param {{id: string, label: string, action: string, value?: string, mode?: string}} field
 * @param {(text: string) => void} submit
 */
export function lineForm({ id, label, action, value = "", mode = "text" }, submit) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(/** @type {HTMLInputElement} */ (document.getElementById(id)).value);
    redraw();
  };
  const typing = {
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    autocapitalize: "words",
    inputmode: mode,
  };
  return h(
    "form.line-form",
    { key: id, onsubmit },
    h("label", { for: id }, label),
    h("input", { id, type: "text", dir: "auto", maxlength: 100, enterkeyhint: "go", value, ...typing }),
    h("button.button.main", { type: "submit" }, action),
  );
}

/** @param {string} id */
export function emblem(id) {
  const src = `/art/${encodeURIComponent(id)}.svg`;
  return h("span.emblem", {}, h("img", { key: id, loading: "lazy", src, alt: "", draggable: "false" }));
}

/**
 * A hooded villager, in the seat's colour.
 * @param {number} seat
 */
export function avatar(seat, dead = false) {
  const [cloak, skin] = [CLOAKS[seat % CLOAKS.length], SKINS[(seat * 3) % SKINS.length]];
  const hood = "M4 41q1-11 11-13Q9 24 10 17 11 8 20 3.5 29 8 30 17q1 7-5 11 10 2 11 13z";
  const eyes = dead ? "m15.5 16.5 3 3m0-3-3 3m6-3 3 3m0-3-3 3" : "M17 18v.6M23 18v.6";
  return h(
    "svg.avatar",
    { viewBox: "0 0 40 40", "aria-hidden": true },
    h("path", { d: "M0 0h40v40H0z", fill: cloak, opacity: 0.36 }),
    h("path", { d: hood, fill: cloak }),
    h("ellipse", { cx: 20, cy: 19, rx: 6.6, ry: 7.2, fill: skin }),
    h("path", { d: eyes, stroke: "currentcolor", "stroke-linecap": "round", "stroke-width": dead ? 1.1 : 2 }),
  );
}

/**
 * @param {Wire.Room} room
 * @param {number} seat
 */
export function nameOf(room, seat) {
  return room.sitters.find((sitter) => sitter.seat === seat)?.name || _("Seat {seat}", { seat });
}

/**
 * A paragraph, if there is anything to put in it.
 * @param {string} classes
 * @param {Words} text
 */
export function paragraph(classes, text) {
  return text && h(`p${classes}`, {}, text);
}

/** @param {Words} text */
export function faint(text) {
  return paragraph(".faint", text);
}

/**
 * A box with a heading.
 * @param {string} key
 * @param {Child} title
 * @param {...Child} children
 */
export function section(key, title, ...children) {
  return h("section.box.stack", { key }, h("h2", {}, title), ...children);
}

/**
 * Opens another of the table's pages, in a tab of its own.
 * @param {string} classes
 * @param {string} path
 * @param {string} label
 */
export function pageLink(classes, path, label) {
  return h(`a${classes}`, { href: path, target: "_blank", rel: "noopener" }, label);
}

/**
 * Labels on one line, less those that are empty. Each must make sense alone.
 * @param {...Words} labels
 */
export function dotted(...labels) {
  return labels.filter(Boolean).join(" · ");
}

/** @param {Wire.Ask} ask */
export function answeredCount({ answered, seats }) {
  if (!answered) return "";
  const total = seats.length;
  return ngettext("{n} of {total} have answered", "{n} of {total} have answered", answered.length, { total });
}

/**
 * Trouble with the connection, and the table's reply to the last request.
 * @param {Pick<Link<never>, "trouble" | "notice">} link
 */
export function alerts({ trouble, notice }) {
  return h(
    "div.alerts",
    { role: "alert" },
    paragraph(".warning", trouble),
    notice && paragraph(notice.refused ? ".warning" : ".notice", notice.text),
  );
}

/**
 * The page before there is a seat or a screen.
 * @param {...Child} children
 */
export function doorway(...children) {
  const sign = h("div.sign", {}, emblem("back"), h("h1", {}, _("Wolfmoot")));
  return h("main.doorway", {}, sign, h("div.stack", {}, ...children));
}

/**
 * Ask for the evening's code, and put it in the address so that a reload keeps it.
 * @param {string} folder
 * @param {{open(): void}} link
 */
export function codeForm(folder, link) {
  const field = { id: "code", label: _("The table's code"), action: _("Enter"), mode: "numeric" };
  const form = lineForm(field, (text) => {
    const code = text.replace(/[^\p{L}\p{N}]/gu, "");
    if (!code) return;
    history.replaceState(null, "", `/${folder}/${encodeURIComponent(code)}`);
    link.open();
  });
  return [form, faint(_("It is under the QR code, or the table says it."))];
}

/** @param {Wire.Room} room */
export function invitation(room) {
  if (!room.join_url) return null;
  if (room.offline) return paragraph(".warning", room.offline);
  // The table ignores `for`, which makes the browser fetch the picture again when the address changes.
  const src = `/qr.svg?${new URLSearchParams({ code: room.code, for: room.join_url })}`;
  return h(
    "div.invitation",
    {},
    h("img.qr", { loading: "lazy", src, alt: _("QR code for {url}", { url: room.join_url }) }),
    h(
      "div",
      {},
      h("h2", {}, _("Scan to join")),
      faint(_("or, on the same Wi-Fi, open")),
      h("p.address", {}, room.join_url.split("/")[2]),
      h("p.code", {}, h("small", {}, _("Code")), " ", room.code.replace(/^.../, "$&\u00a0")),
    ),
  );
}

/** @param {readonly string[]} hints */
export function hintList(hints) {
  if (!hints.length) return null;
  const items = hints.map((hint) => h("li", {}, hint));
  return h("div.hints", {}, h("h3", {}, _("If a phone cannot connect")), h("ul", {}, items));
}

/**
 * The phase, under a sun or a moon.
 * @param {Wire.PublicScreen} screen
 */
export function phase({ stage, table, night, corner }) {
  const stopped = stage === "paused" ? _("Paused") : table.over && _("The end");
  const name = stopped || table.phase || corner;
  const sign = !stopped && table.phase && icon(night || table.night ? "moon" : "sun");
  return name && h("span.phase", {}, sign, name);
}

/**
 * Put the whole page, the browser's own bars included, into its night colours or out of them.
 * @param {boolean} night
 */
export function setNight(night) {
  const root = document.documentElement;
  if (root.hasAttribute("data-night") === night) return;
  root.toggleAttribute("data-night", night);
  // even-light.js may have left a ground of its own.
  root.style.removeProperty("--ground");
  // The night has its own sizes too.
  fitText();
  const ground = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}
