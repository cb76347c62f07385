// The board: all that is public, large enough to be read across a room. At the ring's address it also stands
// in for the lamps.

import { stayAwake } from "./awake.js";
import { unwritten } from "./caption.js";
import { countdown, deadlineOf } from "./countdown.js";
import { h, mount } from "./dom.js";
import { _ } from "./gettext.js";
import { log, recap, standings } from "./history.js";
import { addressKey, Link } from "./link.js";
import { endingPicture, momentPicture } from "./moment.js";
import { nightRing } from "./night-ring.js";
import {
  alerts,
  answeredCount,
  codeForm,
  doorway,
  emblem,
  faint,
  hintList,
  icon,
  invitation,
  phase,
  setNight,
} from "./parts.js";
import { MOST_IN_A_RING, ringOf } from "./ring.js";
import { momentOf, playerParts, tracks, watchers } from "./table.js";

/** @import {Child} from "./dom.js" */
/** @import {Spot} from "./ring.js" */

// Each part of a long recap stays in sight for this long, since nobody scrolls a television.
const TURN_OVER_MS = 12_000;
const MOST_STANDINGS_IN_SIGHT = 16;

// The stage's width over its height on a television, which is near enough to aim an arrow by.
const STAGE_SHAPE = 1.55;
// Translators: Roman numerals, on the lamps that count the days.
const NUMERALS = [_("I"), _("II"), _("III"), _("IV"), _("V")];

const isRing = /^\/ring/i.test(location.pathname);

const ringToken = isRing ? takeToken() : "";

/** The address bar may be on a television, so the token is moved to where only this tab can read it. */
function takeToken() {
  const token = addressKey();
  try {
    if (token) sessionStorage.setItem("ring", token);
    history.replaceState(null, "", "/ring");
    return sessionStorage.getItem("ring") ?? "";
  } catch {
    // A browser that stores nothing needs the address for a reload.
    return token;
  }
}

/** @type {Link<Wire.BoardPage>} */
const link = new Link({
  hello: () =>
    isRing ? { page: "ring", code: "", token: ringToken } : { page: "board", code: addressKey(), token: "" },
});
link.onScreen((screen) => setNight(screen.public.night));

function view() {
  const { screen } = link;
  if (!screen && isRing) return doorway(alerts(link));
  if (screen?.night_ring) return nightRing(screen, link.live);
  if (!screen) return doorway(!link.wanted && codeForm("board", link), addressKey() && alerts(link));
  const { room, public: open } = screen;
  const middle = centre(screen);
  return h(
    "div.board",
    { "data-dusk": open.night || open.table.night },
    h("main.stage", {}, ring(screen, middle.drawn)),
    side(screen),
    h(
      "footer.captions",
      {},
      countdown(link, deadlineOf(open)),
      h(
        "div.spoken",
        { "data-fit": true },
        h("p.caption", {}, unwritten(open.caption, middle.written, room)),
      ),
    ),
  );
}

/** @param {Wire.Room} room */
function inLobby(room) {
  return room.seating && !room.rematch;
}

/**
 * The players round the table.
 * @param {Wire.BoardPage} screen
 * @param {Child} middle
 */
function ring(screen, middle) {
  const { sitters } = screen.room;
  const { width, height, spots } = ringOf(sitters.length);
  const seats = sitters.map((sitter, place) => {
    const props = { key: sitter.name || sitter.seat, "data-lamp": screen.lamps[`seat-${sitter.seat}`] };
    return h("li", { ...props, vars: spots[place] }, player(screen, sitter, spots));
  });
  const players = h("ol", { "aria-label": _("The players") }, seats);
  return h(
    "div.ring",
    { vars: { width, height }, "data-rows": sitters.length > MOST_IN_A_RING },
    middle,
    players,
  );
}

/**
 * @param {Wire.BoardPage} screen
 * @param {Wire.Sitter} sitter
 * @param {Spot[]} spots
 */
function player(screen, sitter, spots) {
  const { props, portrait, name, what, pointsAt, pointing, marks, things } = playerParts(screen, sitter);
  const held = things.map((face) => h("span", { role: "img", "aria-label": face.name }, emblem(face.id)));
  const [from, to] = [spots[sitter.seat - 1], spots[pointsAt - 1]];
  const aim = to && Math.atan2(to.y - from.y, STAGE_SHAPE * (to.x - from.x));
  const finger = to && to !== from && h("span.finger", { vars: { aim: `${aim}rad` } }, icon("arrow"));
  return h(
    "div.player",
    props,
    h(
      "span.figure",
      { "data-fit": true },
      h("span.things", {}, held),
      portrait,
      h("span.tags", {}, finger, marks),
    ),
    h("span.about", { "data-fit": true }, h("span.nameplate", {}, name, what, pointing)),
  );
}

/**
 * The middle of the table: what has just happened, over what is going on now.
 * @param {Wire.BoardPage} screen
 * @returns {{drawn: Child, written: string[]}}
 */
function centre(screen) {
  const { room, public: open } = screen;
  const { table } = open;
  const moment = momentOf(screen);
  const ask = open.asks.find((it) => it.style !== "menu" && !it.aside);
  const told = table.over ? [table.verdict, table.why] : moment ? [moment.title, moment.text] : [];
  const empty = room.sitters.length ? "" : _("Nobody has joined yet.");
  const status = room.passing || (open.night ? table.phase : open.status) || ask?.title || empty;
  // A status that is the log's last line says in words what the moment pictures.
  const pictured = table.over || (moment && status === open.log[open.log.length - 1]?.text);
  const now = pictured ? "" : unwritten(status, told, room);
  // Between games the standings have the side, and the way in moves here.
  const wayIn = inLobby(room) && room.standings.length > 0 && invitation(room);
  const picture = wayIn || (table.over ? endingPicture(screen) : moment && momentPicture(screen, moment));
  const count = faint(ask && answeredCount(ask));
  const piles = table.in_play.map(({ face, label }) => h("li.tag.thing", {}, emblem(face.id), label));
  const sign =
    table.phase && open.stage !== "ending"
      ? h("span.sky", {}, icon(open.night || table.night ? "moon" : "sun"))
      : emblem("back");
  const content = h(
    "div.inlay",
    {},
    picture || sign,
    (now || count) &&
      h("div.now", {}, now && h(picture ? "p" : "h2", { "data-long": now.length > 80 }, now), count),
    !table.over && [tracks(table), piles.length > 0 && h("ul.tags", {}, piles)],
  );
  const props = { "data-fit": true, "data-kind": table.over ? "ending" : moment?.kind };
  return { drawn: h("div.centre", props, content), written: [...told, now] };
}

/**
 * @param {Wire.BoardPage["lamps"]} lamps
 * @param {Wire.TableView} table
 */
function lampRow(lamps, table) {
  /** @type {(name: string, face: Child, label: string) => Child} */
  const lamp = (name, face, label) => {
    const props = { "data-lamp": lamps[name], role: "img", "aria-label": label, "aria-hidden": !lamps[name] };
    return h("span.lamp", props, face);
  };
  // Only a game with tracks has five days and no more.
  const times = (table.tracks.length ? NUMERALS : []).map((numeral, place) =>
    lamp(`time-${place + 1}`, numeral, numeral),
  );
  return h(
    "div.lamps",
    {},
    lamp("sun", icon("sun"), _("Sun")),
    ...times,
    lamp("moon", icon("moon"), _("Moon")),
  );
}

/** @param {Wire.BoardPage} screen */
function side(screen) {
  const { room, lamps, public: open } = screen;
  return h(
    "aside.side",
    { key: inLobby(room) },
    h("header.title", {}, h("h1", {}, phase(open) || _("Wolfmoot")), h("p", {}, room.title)),
    open.table.phase && !open.table.over && lampRow(lamps, open.table),
    alerts(link),
    inLobby(room) ? lobbyNews(screen) : gameNews(screen),
    faint(room.rehearsal),
    faint(room.moderator),
  );
}

/** @param {Wire.BoardPage} screen */
function lobbyNews({ room, hints }) {
  const scores = standings(room);
  const long = room.standings.length > MOST_STANDINGS_IN_SIGHT;
  return [
    scores
      ? h("div.turning", { id: "turning", "data-fit": !long, "data-long": long }, scores)
      : h("div.welcome", { "data-fit": true }, invitation(room), hintList(hints)),
    faint(room.host),
  ];
}

/** @param {Wire.BoardPage} screen */
function gameNews({ room, public: open }) {
  const story = recap(room);
  return [
    story
      ? h("div.turning", { id: "turning", tabindex: 0 }, standings(room), story)
      : h("div.newest-last", { tabindex: 0, "aria-label": _("Log") }, log(room, open.log)),
    faint(watchers(room)),
    !open.night && !story && h("div.latecomers", {}, invitation(room)),
  ];
}

function turnOver() {
  const pages = document.getElementById("turning");
  if (!pages || pages.matches(":hover, :focus")) return;
  const atEnd = pages.scrollTop + pages.clientHeight >= pages.scrollHeight - 2;
  pages.scrollTo({ top: atEnd ? 0 : pages.scrollTop + 0.8 * pages.clientHeight });
}

/** The table must not play a night on lamps that nobody can see, such as those of a tab behind another. */
function connectWhileInSight() {
  if (document.hidden) link.close();
  else link.open();
}

if (isRing) {
  document.addEventListener("visibilitychange", connectWhileInSight);
  connectWhileInSight();
} else if (addressKey()) link.open();
mount(view);
stayAwake();
setInterval(turnOver, TURN_OVER_MS);
