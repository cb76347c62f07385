// A player's own page.

import { Answers } from "./answers.js";
import { mainAsk, untaken } from "./asks.js";
import { stayAwake } from "./awake.js";
import { openQuestion } from "./confirm.js";
import { countdown, deadlineOf } from "./countdown.js";
import { h, mount } from "./dom.js";
import { evenLight } from "./even-light.js";
import { _, ngettext } from "./gettext.js";
import { stopLooking } from "./ghost.js";
import { log } from "./history.js";
import { hostDock, hostIsWanted, hostPanel, hostPanelKey } from "./host-controls.js";
import { link as hostLink, useHostToken } from "./host-link.js";
import { morePanel, strangerPage } from "./joining.js";
import { languageSwitch } from "./language.js";
import { addressKey } from "./link.js";
import { forgetCover } from "./night.js";
import { cardsPanel, forgetSearch, tablePanel } from "./panels.js";
import {
  alerts,
  avatar,
  button,
  codeForm,
  doorway,
  dotted,
  icon,
  labelled,
  paragraph,
  phase,
  setNight,
} from "./parts.js";
import { Practice } from "./practice.js";
import { rulesActions, rulesButton, rulesPanel } from "./rules.js";
import { link, tryToEnter } from "./seat-link.js";
import { cardBack, heldSecrets, holdHint, putAway, readSecrets } from "./secrets.js";

/** @import {Child} from "./dom.js" */
/** @import {Learning} from "./rules.js" */
/** @typedef {keyof typeof PANELS} Tab */

const PANELS = {
  table: _("Table"),
  log: _("Log"),
  cards: _("Cards"),
  more: _("More"),
  host: _("Host"),
  rules: _("How to play"),
};

const answers = new Answers(link);
/** @type {Tab} */
let tab = "table";
// A panel is first drawn when it is opened, and then kept, with its place.
/** @type {Set<Tab>} */
const opened = new Set([tab]);
/** @type {Tab} Where Back leads from the rules. */
let beforeRules = tab;
let night = false;
// Changes whenever a shared phone changes hands.
let handover = "";
/** @type {Wire.HowToPlay | null} The table leaves these out of most screens during play. */
let rules = null;
/** @type {Practice | null} */
let practice = null;

/**
 * @param {Wire.SeatPage} screen
 * @param {boolean} first
 */
function onScreen(screen, first) {
  if (screen.moderator_path) location.replace(screen.moderator_path);
  const hands = screen.shared ? `${link.run} ${screen.shared.handover}` : `${screen.moved_seat || ""}`;
  if (hands !== handover) forgetHolder(hands);
  const asked = answers.update(screen.own?.asks ?? [], first);
  if (screen.public.night !== night) {
    night = screen.public.night;
    putAway();
    if (night && screen.own) tab = "table";
  }
  if (screen.how_to_play || screen.room.seating) rules = screen.how_to_play;
  if (practice && !mayPractise(screen)) endPractice();
  // Before the first round, a prompt is the sign that the game has begun.
  if (tab === "rules" && asked && !screen.public.table.phase) tab = "table";
  if ((night && asked && tab !== "host") || (tab === "host" && !screen.host_path)) tab = "table";
  useHostToken(screen.host_path.split("/")[2] ?? "");
}

/**
 * Even the card that the last player looked up could give them away.
 * @param {string} hands
 */
function forgetHolder(hands) {
  handover = hands;
  answers.forget();
  for (const forget of [putAway, forgetCover, forgetSearch, stopLooking]) forget();
  if (tab !== "host") tab = "table";
}

function view() {
  const { screen } = link;
  if (!screen) return outside();
  if (screen.status === "stranger") return strangerPage(screen);
  return practice ? practising(practice, screen) : seated(screen);
}

function outside() {
  if (link.refused === "signed-out") {
    const again = button(".button.main", {}, () => link.open(), _("Come back in"));
    const why = _("Another device has taken over this seat, so this one is signed out.");
    return doorway(paragraph(".story.centred", why), again);
  }
  if (link.wanted && link.refused !== "busy") return doorway(alerts(link));
  const reasons = [link.lastScreen?.sent_away, addressKey() && link.refusal];
  const warnings = reasons.map((reason) => paragraph(".warning", reason));
  return doorway(codeForm("j", link), h("div.stack", { role: "alert" }, warnings), languageSwitch());
}

/** @param {Wire.SeatPage} screen */
function seated(screen) {
  const ask = mainAsk(screen.own?.asks ?? []);
  const learning = learningAt(screen);
  const table = tablePanel(screen, answers, learning);
  const hosting = tab === "host";
  // The host's time to skip a line of the briefing is nothing for a player to hurry for.
  const deadline = ask || screen.public.stage !== "briefing" ? deadlineOf(screen.public, ask) : null;
  return h(
    "div.seat",
    {},
    h("header.top", {}, heading(screen), countdown(link, deadline)),
    h(
      "main.panels",
      {},
      panel("table", () => table.panel, table.mood),
      panel("log", () => [log(screen.room, screen.public.log)]),
      panel("cards", () => [rulesButton(learning), ...cardsPanel(screen)]),
      panel("rules", () => rulesPanel(learning), rules?.title),
      panel("more", () => morePanel(screen)),
      screen.host_path && panel("host", () => hostPanel(true), hostPanelKey()),
    ),
    h(
      "footer.dock",
      {},
      tab === "table"
        ? h("div.answering", {}, ...table.dock)
        : [untaken(answers, screen.own?.asks ?? []), reminder(ask)],
      tab === "rules" && rulesActions(learning, () => show(beforeRules)),
      hosting && hostDock(),
    ),
    h(
      "div.passing",
      {},
      alerts({ trouble: link.trouble, notice: (hosting && hostLink.notice) || link.notice }),
      holdHint(screen.own?.card_news),
    ),
    heldSecrets(screen),
    openQuestion(),
    tabs(screen),
    hasCard(screen) && readSecrets(screen),
    h(
      "p.unseen",
      { "aria-live": "polite" },
      ask && h("span", { key: ask.number }, `${ask.title} ${ask.text}`),
    ),
  );
}

/**
 * @param {Practice} running
 * @param {Wire.SeatPage} real
 */
function practising(running, real) {
  const screen = running.screen(real);
  const table = tablePanel(screen, running.answers, { rules: null, read: () => {} });
  const held = heldSecrets(screen);
  running.watchCard(held !== null);
  return h(
    "div.seat",
    {},
    h("header.top", { key: "practice" }, running.heading()),
    h(
      "main.panels",
      {},
      panel("table", () => table.panel, `practice ${table.mood}`),
    ),
    h("footer.dock", { key: "practice" }, h("div.answering", {}, ...table.dock)),
    h("div.passing", {}, alerts(link), holdHint()),
    held,
    tabs(screen),
    readSecrets(screen),
  );
}

/**
 * A seated player may practise only until there is a real card to hold, or something real to answer.
 * @param {Wire.SeatPage} screen
 */
function mayPractise({ status, own, room, public: open }) {
  const idle = own ? !own.asks.length && (room.seating || open.stage === "briefing") : status === "watching";
  return idle && Boolean(rules?.has_practice);
}

function endPractice() {
  practice = null;
  // A thumb that is on the practice card must not find the real one under it.
  putAway();
}

/**
 * @param {Wire.SeatPage} screen
 * @returns {Learning}
 */
function learningAt(screen) {
  const read = () => {
    beforeRules = tab;
    show("rules");
  };
  const practise = () => {
    show("table");
    practice = new Practice(Boolean(rules?.eyes_open), endPractice);
  };
  return { rules, read, practise: mayPractise(screen) ? practise : undefined };
}

/** @param {Wire.SeatPage} screen */
function tabs(screen) {
  return h(
    "nav.tabs",
    { "aria-label": _("Pages") },
    tabButton("table"),
    tabButton("log"),
    hasCard(screen) && cardBack(),
    tabButton("cards"),
    tabButton("more"),
  );
}

/** @param {Wire.SeatPage} screen */
function hasCard({ own, shared }) {
  return Boolean(own) && shared?.holder !== 0;
}

/** @param {Wire.SeatPage} screen */
function heading(screen) {
  const { host_path, public: open, shared, moved_seat: moved } = screen;
  const isNobodys = shared?.holder === 0;
  const [own, name] = isNobodys ? [null, _("Shared phone")] : [screen.own, screen.name];
  const role = own && open.table.places[own.seat - 1]?.role?.name;
  const seat = own?.seat ?? moved;
  const count = shared?.seats.length ?? 0;
  const otherwise = isNobodys ? ngettext("{n} player", "{n} players", count) : _("Watching");
  const where = seat ? dotted(_("Seat {seat}", { seat }), role) : otherwise;
  const wanted = hostIsWanted() && h("span.dot", { role: "img", "aria-label": _("wanted") });
  const toggle = () => show(tab === "host" ? "table" : "host");
  return h(
    "div.heading.beside",
    {},
    own && avatar(own.seat, open.table.places[own.seat - 1]?.alive === false),
    h("h1", {}, labelled(h("bdi", {}, name), where)),
    phase(open),
    host_path && button(".tab", { "aria-pressed": tab === "host" }, toggle, icon("host"), _("Host"), wanted),
  );
}

/**
 * @param {Tab} name
 * @param {() => Child[]} content
 * @param {string} key A panel with a new key starts from its top.
 */
function panel(name, content, key = "") {
  const props = {
    key: name === "host" ? key : `${handover} ${key}`,
    "aria-label": PANELS[name],
    "data-hidden": tab !== name,
    tabindex: (name === "log" || name === "rules") && 0,
  };
  return opened.has(name) && h(`section.panel.${name}-panel`, props, ...content());
}

/** @param {Tab} name */
function show(name) {
  if (practice) endPractice();
  tab = name;
  opened.add(name);
}

/** @param {Exclude<Tab, "rules">} name */
function tabButton(name) {
  const props = { key: name, "aria-current": tab === name ? "page" : null };
  return button(".tab", props, () => show(name), icon(name), PANELS[name]);
}

/**
 * On the other panels, what is being asked.
 * @param {Wire.Ask} [ask]
 */
function reminder(ask) {
  if (!ask || answers.receipt(ask).arrived) return null;
  const what = labelled(_("You are asked"), ask.title || ask.button || ask.text);
  return button(".button.reminder", {}, () => show("table"), what, h("span", {}, _("Answer")));
}

function setLight() {
  // A practice has a night of its own.
  const dark = night || Boolean(practice?.night);
  setNight(dark);
  if (dark) evenLight();
}

link.onScreen(onScreen);
tryToEnter();
mount(view, setLight);
for (const change of ["scroll", "toggle", "resize"]) addEventListener(change, setLight, true);
stayAwake();
