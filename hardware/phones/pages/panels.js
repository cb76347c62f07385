// What the seat page's main panel and its cards panel hold.

import { actions, aside, choices, headline, mainAsk, receipt, untaken } from "./asks.js";
import { unwritten } from "./caption.js";
import { h, redraw } from "./dom.js";
import { _, apart, ngettext } from "./gettext.js";
import { ghostActions, ghostPanel, isLooking } from "./ghost.js";
import { recap, standings } from "./history.js";
import { beHost, settlingIn, whyGone } from "./joining.js";
import { forgetCover, nightView } from "./night.js";
import { button, faint, fold, icon, paragraph } from "./parts.js";
import { offerToLearn, rulesButton } from "./rules.js";
import { send } from "./seat-link.js";
import { coverPanel, movedPanel, sharersNote } from "./shared-phone.js";
import { inPlay, players, readingPage, tracks } from "./table.js";

/** @import {Answers} from "./answers.js" */
/** @import {Child} from "./dom.js" */
/** @import {Learning} from "./rules.js" */

const FEWEST_TO_SEARCH = 8;
let search = "";

/**
 * The main panel, and the buttons that go under it, where a thumb is.
 * @param {Wire.SeatPage} screen
 * @param {Answers} answers
 * @param {Learning} learning
 * @returns {{mood: string, panel: Child[], dock: Child[]}}
 */
export function tablePanel(screen, answers, learning) {
  const { room, own, public: open } = screen;
  if (screen.shared?.covered) return coverPanel(screen, screen.shared, answers);
  if (screen.moved_seat) return movedPanel(screen);
  const asking = { room, answers, me: own?.seat ?? 0 };
  const ask = mainAsk(own?.asks ?? []);
  // Any other prompt is waiting behind the main one.
  const others = own?.asks.map((it) => it.aside && aside(asking, it));
  const asides = h("div.asides", {}, others);
  const ghost = own?.ghost && !ask ? own : null;
  if (open.night && own && !ghost) {
    const { panel, dock } = nightView(asking, screen, ask);
    return { mood: "night", panel, dock: [asides, ...dock] };
  }
  forgetCover();
  if (!ask && (open.stage === "ending" || open.table.over || room.rematch)) {
    const dock = [untaken(answers, []), ...rematch(screen)];
    return { mood: "over", panel: ending(screen, learning), dock };
  }
  if (!ask && room.seating) {
    return { mood: "lobby", panel: lobby(screen, learning), dock: [untaken(answers, [])] };
  }

  const table = [tracks(open.table), ...players(screen, asking.me), ...inPlay(open.table)];
  // A caption's changing length would move the choices under a thumb.
  const written = ask ? [ask.title, ask.text] : [open.status];
  // While others are asked, the voice tells them what to tap.
  const forOthers = (!ask || screen.shared) && open.asks.some((it) => it.seats.length > 0 && !it.aside);
  const caption = paragraph(
    ".caption",
    ask?.style !== "pick" && !forOthers && unwritten(open.caption, written, room),
  );
  const top = h(
    "div.scene",
    { "data-picking": ask?.style === "pick" },
    ask ? question(ask) : news(screen),
    paragraph(".caption", !ask && room.passing !== open.caption && room.passing),
    caption,
  );
  if (ghost) {
    const dock = [asides, receipt(answers), ghostActions(ghost)];
    const mood = isLooking(ghost) ? "secrets" : "ghost";
    return { mood, panel: [top, ghostPanel(ghost), !open.night && table], dock };
  }
  // While a game runs, that there is a note at all may be a secret.
  const noted = own?.note && open.stage !== "playing";
  const hint = paragraph(".notice", noted && _("Hold the card below to see what you have been told."));
  const dock = [asides, ...(ask ? actions(asking, ask) : [receipt(answers)])];
  // Until the first round there is time to read, and a watcher has all the time in the world.
  const early = !open.table.phase && open.stage !== "paused";
  const learn = !own || (early && !ask) ? offerToLearn(learning) : early && rulesButton(learning);
  if (ask?.style !== "pick") return { mood: "day", panel: [top, hint, inLine(screen), learn, table], dock };
  const folded = open.table.places.length > 0 && fold("table", _("See the table"), table);
  return { mood: `pick ${ask.kind} ${ask.title}`, panel: [top, hint, folded, choices(asking, ask)], dock };
}

/** @param {Wire.SeatPage} screen */
function inLine(screen) {
  return paragraph(".notice", screen.in_line);
}

/** @param {Wire.Ask} ask */
function question(ask) {
  return headline(ask.private && _("For your eyes only"), ask.title || ask.text, ask.title && ask.text);
}

/** @param {Wire.SeatPage} screen */
function news({ own, room, public: { status, table } }) {
  const out = own && !own.asks.length && table.places[own.seat - 1]?.plays === false;
  const dead = out && _("You are dead. Give nothing away.");
  const watching = !own && !room.unfinished && _("You are watching, and waiting for a seat.");
  const text = room.unfinished || (!status && table.moment?.text);
  return headline(dead || watching, status || table.moment?.title, text);
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Learning} learning
 */
function lobby(screen, learning) {
  const { room, own } = screen;
  const hosting =
    screen.host_path && _("You are the host. Tap Host, above, to choose the game and start it.");
  const waiting = own ? _("The game begins when the host starts it.") : screen.in_line;
  const greeting = [
    h("h2", {}, _("Welcome, {name}", { name: apart(screen.name) })),
    paragraph("", hosting || waiting),
    hosting && !own && paragraph("", waiting),
    sharersNote(screen),
    faint(room.held_up),
  ];
  return [
    h("div.scene", {}, h("div.question", {}, paragraph(".eyebrow", room.title), greeting)),
    paragraph(".warning", room.rehearsal),
    paragraph(".notice", room.moderator),
    offerToLearn(learning),
    beHost(screen),
    h("h3.eyebrow.centred", {}, _("Clockwise round the table")),
    players(screen, own?.seat),
    settlingIn(screen),
    room.recap.length > 0 && fold("recap", _("The last game"), recap(room)),
    standings(room),
  ];
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Learning} learning
 */
function ending(screen, learning) {
  const { room, own, public: open } = screen;
  const won = own && !screen.shared && open.table.places[own.seat - 1]?.won;
  const told = !open.table.why && !room.rematch && open.caption !== open.status && open.caption;
  const verdict = [
    paragraph(".eyebrow", won && _("You won")),
    h("h2", {}, open.table.verdict || open.status || _("The end")),
    paragraph("", open.table.why),
  ];
  return [
    h("div.scene", {}, h("div.question", {}, verdict), paragraph(".caption", told)),
    inLine(screen),
    !own && offerToLearn(learning),
    players(screen, own?.seat),
    beHost(screen),
    settlingIn(screen),
    recap(room),
    standings(room),
  ];
}

/** @param {Wire.SeatPage} screen */
function rematch(screen) {
  const { room, own } = screen;
  if (!room.rematch || !own) return [];
  if ((screen.shared?.seats ?? [own.seat]).every((seat) => room.sitters[seat - 1].gone))
    return [paragraph(".faint.centred", whyGone(screen))];
  const phones = room.sitters.filter(
    (sitter) => (sitter.device === "phones" || sitter.phone_of) && !sitter.gone,
  );
  const keen = phones.filter((sitter) => sitter.wants_rematch);
  const mine = keen.some((sitter) => sitter.seat === own.seat);
  const press = () => send({ type: "play-again" });
  const [n, values] = [keen.length, { total: phones.length }];
  const count = ngettext("{n} of {total} want to play again", "{n} of {total} want to play again", n, values);
  return [
    paragraph(".faint.centred", mine && room.held_up),
    h("p.receipt", {}, n > 0 && count),
    h(
      "div.actions",
      {},
      button(".button.main", { "aria-pressed": mine }, press, _("Play again"), mine && icon("check")),
    ),
  ];
}

export function forgetSearch() {
  search = "";
}

/**
 * Every card's text, and the public facts.
 * @param {Wire.SeatPage} screen
 */
export function cardsPanel({ own, public: open }) {
  const pages = (own ?? open).reference;
  if (!pages.length) return [faint(_("The cards' texts will be here once the game has begun."))];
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
  const label = _("Find a card");
  const field = { type: "search", placeholder: label, "aria-label": label, value: search, oninput };
  return [
    searchable && h("input", field),
    found.map(readingPage),
    faint(!found.length && _("No card has those words.")),
  ];
}
