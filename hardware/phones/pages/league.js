// The league of all the stored games. The table works it out when it is asked, and this fetches it.

import { h, redraw } from "./dom.js";
import { _, language } from "./gettext.js";
import { moderation } from "./history.js";
import { link, send } from "./host-link.js";
import { dotted, faint, fold, labelled } from "./parts.js";

/** The id of this page's last request, until it is answered. Other pages of the host's have their own. */
let awaited = 0;
/** @type {{view: Wire.LeagueView, csv: string} | null} */
let shown = null;
let place = 0;
let trouble = "";

link.onScreen(({ league: ready }) => {
  if (ready && ready.request === awaited) fetchLeague(ready);
});

/** @param {Wire.LeagueLink} ready */
async function fetchLeague({ json, csv }) {
  awaited = 0;
  try {
    shown = { view: await (await fetch(json)).json(), csv };
    place = 0;
  } catch {
    trouble = _("The league could not be fetched. Try again.");
  }
  redraw();
}

/** @param {SubmitEvent} event */
function ask(event) {
  event.preventDefault();
  const typed = new FormData(/** @type {HTMLFormElement} */ (event.target));
  awaited = 1 + Math.floor(Math.random() * 1e9);
  shown = null;
  trouble = "";
  send({
    type: "show-league",
    id: awaited,
    language,
    since: `${typed.get("since")}`,
    until: `${typed.get("until")}`,
  });
  redraw();
}

export function league() {
  /** @type {(name: string, label: string) => ReturnType<typeof h>} */
  const day = (name, label) => h("label", {}, h("b", {}, label), h("input", { name, type: "date" }));
  const form = h(
    "form.stack.fields",
    { onsubmit: ask },
    h("div.days", {}, day("since", _("First day")), day("until", _("Last day"))),
    faint(_("Leave a day empty for no limit.")),
    h("button.button.main", { type: "submit" }, _("Show the league")),
  );
  const status = h("div", { role: "status" }, faint(trouble || shown?.view.about));
  const title = labelled(_("League"), _("Games and wins on all evenings"));
  return fold("league", title, form, status, shown && results(shown.view, shown.csv));
}

/**
 * @param {Wire.LeagueView} view
 * @param {string} csv
 */
function results({ tables }, csv) {
  if (!tables[0].rows.length) return null;
  const heads = [_("Player"), _("Games"), _("Wins"), _("Rate")].map((it) => h("th", { scope: "col" }, it));
  const body = h("tbody", {}, tables[place].rows.map(row));
  return [
    h("a.button.small", { href: csv, download: "league.csv" }, _("Download as CSV")),
    chooser(tables),
    h("div.standings.league", {}, h("table", {}, h("thead", {}, h("tr", {}, heads)), body)),
  ];
}

/** @param {readonly Wire.LeagueTable[]} tables */
function chooser(tables) {
  /** @param {Wire.LeagueTable["kind"]} wanted */
  const options = (wanted) =>
    tables.map(
      ({ kind, title }, value) => kind === wanted && h("option", { value, selected: value === place }, title),
    );
  /** @param {Event} event */
  const onchange = (event) => {
    place = Number(/** @type {HTMLSelectElement} */ (event.target).value);
    redraw();
  };
  const select = h(
    "select",
    { onchange },
    options("all"),
    h("optgroup", { label: _("By side") }, options("side")),
    h("optgroup", { label: _("By role") }, options("role")),
  );
  return h("div.fields", {}, h("label", {}, h("b", {}, _("Which games")), select));
}

/** @param {Wire.LeagueRow} score */
function row(score) {
  const { name, games, wins, percent } = score;
  const more = dotted(...moderation(score));
  return h(
    "tr",
    { key: name },
    h("th", { scope: "row" }, h("bdi", {}, name), " ", h("small", {}, more)),
    h("td", {}, String(games)),
    h("td", {}, String(wins)),
    h("td", {}, games > 0 && _("{percent}%", { percent })),
  );
}
