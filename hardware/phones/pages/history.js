// What has happened: the public log, the recap of a finished game, and the evening's standings.

import { h } from "./dom.js";
import { _, ngettext, withElements } from "./gettext.js";
import { linesShown, showEarlier } from "./log-length.js";
import { button, dotted, faint, nameOf } from "./parts.js";

/**
 * @param {Wire.Room} room
 * @param {readonly Wire.LogEntry[]} entries
 */
export function log(room, entries) {
  /** @param {Wire.LogEntry} entry */
  const line = ({ text, heading, seat, undone }) => {
    const name = h("bdi", {}, nameOf(room, seat));
    const said = seat ? withElements(_("{name}: {remark}"), { name, remark: text }) : text;
    const content = undone ? [h("s", {}, said), " ", h("span.tag", {}, _("taken back"))] : said;
    return h(heading ? "h3" : seat ? "p.remark" : "p", {}, content);
  };
  const empty = _("Nothing has happened yet. Deaths, accusations and who voted how will be written here.");
  const latest = entries.slice(-linesShown());
  return h(
    "div.log",
    {},
    latest.length < entries.length && button(".button.small", {}, showEarlier, _("Show earlier")),
    latest.length ? latest.map(line) : faint(empty),
  );
}

/** @param {Wire.Room} room */
export function recap(room) {
  const told = chapters(room.recap);
  return told.length > 0 && h("section.recap", {}, h("h2", {}, _("What really happened")), told);
}

/** @param {readonly Wire.RecapChapter[]} told */
export function chapters(told) {
  /** @param {Wire.RecapLine} line */
  const line = ({ text, tone, secret, label }) =>
    h(
      "li",
      { "data-tone": tone },
      label && [h("span.label", {}, label), " "],
      text,
      secret && [" ", h("span.tag", {}, _("secret"))],
    );
  return told.map(({ title, night, lines }) =>
    h("section.chapter", { "data-dark": night }, h("h3", {}, title), h("ul", {}, lines.map(line))),
  );
}

/** @param {Wire.Room} room */
export function standings(room) {
  if (!room.standings.length) return null;
  /** @param {Wire.Standing} standing */
  const row = (standing) => {
    const { name, games, wins, sides } = standing;
    // Translators: a side, and how often a player has won on it.
    const bySide = Object.entries(sides).map(([side, n]) => n > 0 && _("{side} {n}", { side, n }));
    return h(
      "tr",
      { key: name },
      h(
        "th",
        { scope: "row" },
        h("bdi", {}, name),
        " ",
        h("small", {}, dotted(...bySide, ...moderation(standing))),
      ),
      h("td", {}, String(games)),
      h("td", {}, String(wins)),
    );
  };
  const heads = [_("Player"), _("Games"), _("Wins")].map((column) => h("th", { scope: "col" }, column));
  const table = h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, room.standings.map(row)));
  return h("section.standings", {}, h("h2", {}, _("Tonight's standings")), table);
}

/**
 * Labels for how many of a player's games had a moderator, and how many they moderated.
 * @param {{moderated: number, as_moderator: number}} score
 */
export function moderation({ moderated, as_moderator: led }) {
  return [
    moderated > 0 && ngettext("{n} game with a moderator", "{n} games with a moderator", moderated),
    led > 0 && ngettext("moderated {n} game", "moderated {n} games", led),
  ];
}
