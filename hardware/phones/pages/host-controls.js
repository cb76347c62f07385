// All that the host can do, on the host's own page or in a panel of their seat's.

import { Answers } from "./answers.js";
import { whoModerates } from "./appointing.js";
import { untaken } from "./asks.js";
import { unwritten } from "./caption.js";
import { asksFirst, costlyButton, withQuestion } from "./confirm.js";
import { h } from "./dom.js";
import { _, ngettext } from "./gettext.js";
import { guestList } from "./guest-list.js";
import { log, recap, standings } from "./history.js";
import { isModerator, link, ringCodePath, ringPath, send } from "./host-link.js";
import { languageSwitch } from "./language.js";
import { league } from "./league.js";
import { button, faint, fold, hintList, invitation, labelled, pageLink, paragraph } from "./parts.js";
import { deckBuilder, gameChoices, options } from "./setup.js";
import { tracks } from "./table.js";

/** @import {Child} from "./dom.js" */
/** @import {Hosting} from "./host-link.js" */

const answers = new Answers(link);
link.onScreen((screen, first) => answers.update(menus(screen), first));

/** Whether something waits for the host. */
export function hostIsWanted() {
  const { screen } = link;
  if (!screen) return false;
  return screen.requests.length > 0 || (!screen.setup && longMenus(screen).length > 0);
}

/** The panel starts from its top when this changes, so that a new menu is in sight. */
export function hostPanelKey() {
  const { screen } = link;
  return !screen || screen.setup ? "setup" : `${longMenus(screen).map((ask) => ask.kind)}`;
}

/**
 * @param {boolean} seated Whether this device has a seat already.
 * @returns {Child[]}
 */
export function hostPanel(seated) {
  const { screen, trouble } = link;
  if (!screen) return [faint(trouble)];
  const { room, setup, public: open } = screen;
  const wayIn = invite(screen, seated);
  const long = longMenus(screen);
  const guests = [
    !setup &&
      h(
        "section.box.stack",
        { key: "now" },
        now(screen),
        long.map((ask) => menu(ask, room.unfinished || room.held_up)),
        tracks(open.table),
        !seated && boardLink(room),
      ),
    setup && !seated ? h("section.box.stack", { key: "invite" }, wayIn) : null,
    guestList(screen),
    whoModerates(screen),
    (!setup || seated) && !open.night && fold("invite", _("Invite"), wayIn),
    screen.usb_parts && usbParts(screen.usb_parts),
  ];
  const game = setup
    ? [
        gameChoices(setup),
        setup.deck && deckBuilder(setup.deck),
        options(setup),
        long.map((ask) => fold(ask.kind, ask.title || _("The table's own menu"), menu(ask))),
        room.recap.length > 0 && fold("recap", _("The last game"), recap(room)),
      ]
    : [recap(room) || h("section.box", { key: "log" }, h("h2", {}, _("Log")), log(room, open.log))];
  const scores = [standings(room), !open.night && league(), !seated && languageSwitch()];
  return [
    paragraph(".warning", room.rehearsal),
    screen.language_notes.map((note) => paragraph(".notice", note)),
    screen.lamps_wanted &&
      h("section.box.stack", { key: "lamps" }, h("p", {}, screen.lamps_wanted), ringLinks()),
    h("div.columns", {}, h("div.stack", {}, ...guests), h("div.stack", {}, ...game, ...scores)),
  ];
}

/** What must be in reach wherever the page is scrolled to. */
export function hostDock() {
  const { screen, live } = link;
  if (!screen) return null;
  const { setup, public: open } = screen;
  const asked = setup ? [] : menus(screen);
  const canSkip = live && !open.night && !asked.length;
  const start = () => send({ type: "start" });
  const skip = () => send({ type: "skip" });
  const pause = () => send({ type: "pause" });
  const buttons = setup
    ? [button(".button.main", { "data-wary": Boolean(setup.obstacle) }, start, _("Start"))]
    : [
        // These always keep their places, so that a second click lands on nothing else.
        button(".button", { key: "skip", off: !canSkip }, skip, _("Skip this line")),
        button(".button.main", { key: "pause", off: !live || !screen.can_pause }, pause, _("Pause")),
      ];
  const receipt = untaken(answers, menus(screen));
  const remark = setup ? `${setup.watchers} ${screen.room.held_up || setup.warning}`.trim() : "";
  return h(
    "div.stack.host-dock",
    {},
    // At the top, where its coming and going moves no button.
    receipt && h("div.centred", {}, receipt),
    request(screen.requests),
    !setup && shortMenus(screen),
    paragraph(".faint.centred", remark !== link.notice?.text && remark),
    h("div.actions", {}, buttons),
  );
}

/**
 * The choice that changes nothing comes first. That, or else the usual one, stands out.
 * @param {Wire.Ask} ask
 */
function menu(ask, details = "") {
  const usual = ask.back ?? ask.choices[ask.start].value;
  const choices = [...ask.choices].sort(
    (a, b) => Number(b.value === ask.back) - Number(a.value === ask.back),
  );
  const items = choices.map(({ value, label, help, cost }) => {
    const answer = () => answers.send(ask, value);
    const [press, words] = [cost ? withQuestion(cost, answer) : answer, labelled(label || _("Go on"), help)];
    if (choices.length === 1)
      return button(".button.item", { key: value, off: answers.settling(ask) }, press, words);
    return costlyButton(
      `.button.item${value === usual ? ".main" : ""}`,
      `${ask.kind} ${value}`,
      press,
      words,
    );
  });
  return h(
    "div.menu",
    { key: ask.kind, "data-long": items.length > 4 },
    paragraph(".story.centred", ask.title || ask.text),
    paragraph(".faint.centred", details),
    items,
  );
}

/**
 * One at a time, so that each is read.
 * @param {readonly Wire.SeatRequest[]} requests
 */
function request([first, ...later]) {
  if (!first) return null;
  const { number, text } = first;
  const answer = (/** @type {boolean} */ allow) => () => send({ type: "consent", request: number, allow });
  const buttons = [
    costlyButton(".button", `refuse ${number}`, answer(false), _("Refuse")),
    costlyButton(".button.main", `allow ${number}`, answer(true), _("Allow")),
  ];
  const more = ngettext("And {n} more after this one.", "And {n} more after this one.", later.length);
  return h(
    "div.box.stack.request",
    { key: number },
    h("p", { role: "alert" }, text),
    faint(later.length > 0 && more),
    h("div.actions", {}, buttons),
  );
}

/**
 * @param {Hosting} screen
 * @param {boolean} seated
 */
function invite({ room, hints, other_urls: others, uses_ring: usesRing, lamps_wanted: wanted }, seated) {
  /** @param {string} url */
  const use = (url) => {
    const label = _("Use {address}", { address: url.split("/")[2] });
    return button(".button.small", { key: url }, () => send({ type: "choose-address", url }), label);
  };
  const sure = _(
    "Change the code? Guests who have joined stay. Anybody else needs the new one, and so does the board.",
  );
  const renew = asksFirst(_("Change the code"), sure, () => send({ type: "renew-code" }));
  const play =
    !seated && !isModerator && pageLink(".button.small", `/j/${room.code}`, _("Play on this device"));
  const help = faint(_("If phones cannot connect, put another in the QR code. Those who have joined stay."));
  return [
    invitation(room),
    h("div.row", {}, boardLink(room), play, renew),
    usesRing && !wanted && ringLinks(),
    hintList(hints),
    others.length > 0 && fold("addresses", _("Other addresses of this table"), help, others.map(use)),
  ];
}

/** @param {Wire.PartsFound} parts */
function usbParts({ lines, searching }) {
  const label = searching ? _("Looking…") : lines.length > 0 ? _("Look again") : _("Look for them");
  const found = lines.map((line) => h("p", {}, line));
  return fold(
    "usb-parts",
    _("Card reader and pixel string"),
    h("div.stack", { role: "status" }, found),
    faint(_("Looking opens every USB serial port, which can reset a 3D printer. Unplug that first.")),
    button(".button.small", { off: searching }, () => send({ type: "find-parts" }), label),
  );
}

/**
 * What is going on. What the table has said is left out where the page says it already.
 * @param {Hosting} screen
 */
function now(screen) {
  const { status, caption, table } = screen.public;
  const written = [status, ...menus(screen).map((ask) => ask.text)];
  const more = table.why || unwritten(caption, written, screen.room);
  const title = table.verdict || (!menus(screen).some((ask) => ask.text === status) && status);
  const { passing } = screen.room;
  return [
    paragraph(".story", title),
    paragraph(".caption", more),
    paragraph(".caption", passing !== more && passing),
  ];
}

/**
 * A button for each menu that has only one choice.
 * @param {Hosting} screen
 */
export function shortMenus(screen) {
  return menus(screen)
    .filter((ask) => ask.choices.length === 1)
    .map((ask) => menu(ask));
}

/** @param {Hosting} screen */
export function longMenus(screen) {
  return menus(screen).filter((ask) => ask.choices.length > 1);
}

/** @param {Hosting} screen */
function menus(screen) {
  return screen.public.asks.filter((ask) => ask.style === "menu");
}

function ringLinks() {
  const how = _("Scan this with a tablet that has no seat. Do not let the other players scan it.");
  const code = h("img.qr", { loading: "lazy", src: ringCodePath(), alt: _("QR code for the lamps") });
  return h(
    "div.stack",
    {},
    pageLink(".button.small", ringPath(), _("Show the lamps on this screen")),
    fold("lamps", _("Show the lamps on a tablet"), h("div.invitation", {}, code, faint(how))),
  );
}

/** @param {Wire.Room} room */
function boardLink(room) {
  return pageLink(".button.small", `/board/${room.code}`, _("Open the board"));
}
