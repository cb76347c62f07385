// What has happened: the public log, the recap of a finished game, and the evening's standings.

import { h } from "./dom.js";
import { LINK } from "./link-words.js";
import { linesShown, showEarlier } from "./log-length.js";
import { button, nameOf, paragraph } from "./parts.js";
import { TABLE } from "./words.js";

/**
 * @param {Wire.Room} room
 * @param {readonly Wire.LogEntry[]} entries
 */
export function log(room, entries) {
  /** @param {Wire.LogEntry} entry */
  const line = ({ text, heading, seat, undone }) => {
    const said = seat ? [h("bdi", {}, nameOf(room, seat)), ": ", text] : text;
    const content = undone ? [h("s", {}, said), " ", h("span.tag", {}, TABLE.undone)] : said;
    return h(heading ? "h3" : seat ? "p.remark" : "p", {}, content);
  };
  const latest = entries.slice(-linesShown());
  return h(
    "div.log",
    {},
    latest.length < entries.length && button(".button.small", {}, showEarlier, LINK.earlier),
    latest.length ? latest.map(line) : paragraph(".faint", TABLE.emptyLog),
  );
}

/** @param {Wire.Room} room */
export function recap(room) {
  /** @param {Wire.RecapLine} line */
  const line = ({ text, tone, secret, label }) =>
    h(
      "li",
      { "data-tone": tone },
      label && [h("span.label", {}, label), " "],
      text,
      secret && [" ", h("span.tag", {}, TABLE.secret)],
    );
  const chapters = room.recap.map(({ title, night, lines }) =>
    h("section.chapter", { "data-dark": night }, h("h3", {}, title), h("ul", {}, lines.map(line))),
  );
  return chapters.length > 0 && h("section.recap", {}, h("h2", {}, TABLE.recap), chapters);
}

/** @param {Wire.Room} room */
export function standings(room) {
  /** @param {Wire.Standing} standing */
  const row = ({ name, games, wins, sides }) => {
    const bySide = Object.entries(sides).flatMap(([side, count]) => (count ? [`${side} ${count}`] : []));
    return h(
      "tr",
      { key: name },
      h("th", { scope: "row" }, h("bdi", {}, name), " ", h("small", {}, bySide.join(" · "))),
      h("td", {}, String(games)),
      h("td", {}, String(wins)),
    );
  };
  const heads = TABLE.columns.map((column) => h("th", { scope: "col" }, column));
  const table = h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, room.standings.map(row)));
  return room.standings.length > 0 && h("section.standings", {}, h("h2", {}, TABLE.standings), table);
}
