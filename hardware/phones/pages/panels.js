// What the seat page's main panel and its cards panel hold.

import { actions, aside, choices, mainAsk, question, receipt } from "./asks.js";
import { unwritten } from "./caption.js";
import { h, redraw } from "./dom.js";
import { recap, standings } from "./history.js";
import { beHost, settlingIn } from "./joining.js";
import { LOBBY } from "./lobby-words.js";
import { nightView } from "./night.js";
import { button, fold, icon, paragraph } from "./parts.js";
import { offerToLearn, rulesButton } from "./rules.js";
import { inPlay, players, readingPage, tracks } from "./table.js";
import { untaken } from "./untaken.js";
import { SEAT, SECRETS, TABLE } from "./words.js";

/** @import {Answers} from "./answers.js" */
/** @import {Child} from "./dom.js" */
/** @import {Send} from "./joining.js" */
/** @import {Learning} from "./rules.js" */

const FEWEST_TO_SEARCH = 8;
let search = "";

/**
 * The main panel, and the buttons that go under it, where a thumb is.
 * @param {Wire.SeatPage} screen
 * @param {Answers} answers
 * @param {Send} send
 * @param {Learning} learning
 * @returns {{mood: string, panel: Child[], dock: Child[]}}
 */
export function tablePanel(screen, answers, send, learning) {
  const { room, own, public: open } = screen;
  const asking = { room, answers, me: own?.seat ?? 0 };
  const ask = mainAsk(own?.asks ?? []);
  // Any other prompt is waiting behind the main one.
  const others = (own?.asks ?? []).filter((it) => it.aside);
  const asides = h(
    "div.asides",
    {},
    others.map((it) => aside(asking, it)),
  );
  if (open.night && own) {
    const { panel, dock } = nightView(asking, screen, ask);
    return { mood: "night", panel, dock: [asides, ...dock] };
  }
  if (!ask && (open.stage === "ending" || open.table.over || room.rematch)) {
    const dock = [untaken(answers, []), ...rematch(screen, send)];
    return { mood: "over", panel: ending(screen, send, learning), dock };
  }
  if (!ask && room.seating) {
    return { mood: "lobby", panel: lobby(screen, send, learning), dock: [untaken(answers, [])] };
  }

  const table = [tracks(open.table), ...players(screen, asking.me), ...inPlay(open.table)];
  // A caption's changing length would move the choices under a thumb.
  const written = ask ? [ask.title, ask.text] : [open.status];
  // While others are asked, the voice tells them what to tap.
  const forOthers = !ask && open.asks.some((it) => it.seats.length > 0 && !it.aside);
  const caption = paragraph(
    ".caption",
    ask?.style !== "pick" && !forOthers && unwritten(open.caption, written, room),
  );
  const top = h(
    "div.scene",
    { "data-picking": ask?.style === "pick" },
    ask ? question(ask) : news(screen),
    caption,
  );
  // While a game runs, that there is a note at all may be a secret.
  const hint = paragraph(".notice", Boolean(own?.note) && open.stage !== "playing" && SECRETS.note);
  const dock = [asides, ...(ask ? actions(asking, ask) : [receipt(answers)])];
  // Until the first round there is time to read, and a watcher has all the time in the world.
  const early = !open.table.phase && open.stage !== "paused";
  const learn = !own || (early && !ask) ? offerToLearn(learning) : early && rulesButton(learning);
  if (ask?.style !== "pick") return { mood: "day", panel: [top, hint, learn, table], dock };
  const folded = open.table.places.length > 0 && fold("table", SEAT.showTable, table);
  return {
    mood: `pick ${ask.kind} ${ask.title}`,
    panel: [top, hint, folded, choices(asking, ask)],
    dock,
  };
}

/** @param {Wire.SeatPage} screen */
function news({ own, room, public: open }) {
  const out = own && !own.asks.length && open.table.places[own.seat - 1]?.plays === false;
  const { moment } = open.table;
  const title = open.status || moment?.title;
  return h(
    "div.question",
    {},
    paragraph(".eyebrow", own ? Boolean(out) && SEAT.dead : !room.unfinished && SEAT.watching),
    title && h("h2", { "data-long": title.length > 44 }, title),
    paragraph("", room.unfinished || (!open.status && (moment?.text ?? ""))),
  );
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 * @param {Learning} learning
 */
function lobby(screen, send, learning) {
  const { room, own } = screen;
  const greeting = [
    h("h2", {}, SEAT.welcome(screen.name)),
    paragraph("", screen.host_path ? LOBBY.youAreHost : own ? SEAT.waitForHost : LOBBY.full),
    paragraph(".faint", room.held_up),
  ];
  return [
    h("div.scene", {}, h("div.question", {}, paragraph(".eyebrow", room.title), greeting)),
    paragraph(".warning", room.rehearsal),
    offerToLearn(learning),
    beHost(screen, send),
    h("h3.eyebrow.centred", {}, SEAT.clockwise),
    players(screen, own?.seat),
    settlingIn(screen, send),
    room.recap.length > 0 && fold("recap", TABLE.lastGame, recap(room)),
    standings(room),
  ];
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 * @param {Learning} learning
 */
function ending(screen, send, learning) {
  const { room, own, public: open } = screen;
  const won = own && open.table.places[own.seat - 1]?.won;
  const told = !open.table.why && !room.rematch && open.caption !== open.status && open.caption;
  const verdict = [
    paragraph(".eyebrow", Boolean(won) && SEAT.youWon),
    h("h2", {}, open.table.verdict || open.status || TABLE.over),
    paragraph("", open.table.why),
  ];
  return [
    h("div.scene", {}, h("div.question", {}, verdict), paragraph(".caption", told)),
    !own && offerToLearn(learning),
    players(screen, own?.seat),
    beHost(screen, send),
    settlingIn(screen, send),
    recap(room),
    standings(room),
  ];
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 */
function rematch({ room, own, sent_away: why }, send) {
  if (!room.rematch || !own) return [];
  if (room.sitters[own.seat - 1].gone) return [paragraph(".faint.centred", `${why} ${SEAT.gone}`)];
  const phones = room.sitters.filter((sitter) => sitter.device === "phones" && !sitter.gone);
  const keen = phones.filter((sitter) => sitter.wants_rematch);
  const mine = keen.some((sitter) => sitter.seat === own.seat);
  const press = () => send({ type: "play-again" });
  return [
    paragraph(".faint.centred", mine && room.held_up),
    h("p.receipt", {}, keen.length > 0 && SEAT.againCount(keen.length, phones.length)),
    h(
      "div.actions",
      {},
      button(".button.main", { "aria-pressed": mine }, press, SEAT.again, mine && icon("check")),
    ),
  ];
}

/**
 * Every card's text, and the public facts.
 * @param {Wire.SeatPage} screen
 */
export function cardsPanel({ own, public: open }) {
  const pages = (own ?? open).reference;
  if (!pages.length) return [paragraph(".faint", SEAT.noCards)];
  const searchable = pages.length >= FEWEST_TO_SEARCH;
  const has = (/** @type {string} */ text) =>
    !searchable || text.toLowerCase().includes(search.trim().toLowerCase());
  const named = pages.filter((page) => has(`${page.title} ${page.big}`));
  const found = [...named, ...pages.filter((page) => !named.includes(page) && has(page.text))];
  /** @param {Event} event */
  const oninput = (event) => {
    search = /** @type {HTMLInputElement} */ (event.target).value;
    redraw();
  };
  const field = {
    type: "search",
    placeholder: SEAT.search,
    "aria-label": SEAT.search,
    value: search,
    oninput,
  };
  return [
    searchable && h("input", field),
    found.map(readingPage),
    paragraph(".faint", !found.length && SEAT.noMatch),
  ];
}
