// Coming to the table, and all that a player can change about their own seat.

import { asksFirst } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart, listed } from "./gettext.js";
import { languageSwitch } from "./language.js";
import {
  alerts,
  avatar,
  button,
  doorway,
  faint,
  fold,
  invitation,
  labelled,
  lineForm,
  nameOf,
  option,
  pageLink,
  paragraph,
} from "./parts.js";
import { link, send } from "./seat-link.js";

/**
 * The page for somebody who has given no name yet.
 * @param {Wire.SeatPage} screen
 */
export function strangerPage(screen) {
  const { room, regulars } = screen;
  const join = (/** @type {string} */ name) => send({ type: "join", name });
  const chips = regulars.map((name) =>
    button(".button.small", { key: name }, () => join(name), h("bdi", {}, name)),
  );
  const here = room.sitters.filter(({ name, device }) => name && device !== "bots").map(({ name }) => name);
  if (screen.asked_for) return doorway(takeOver(screen), alerts(link));
  const late = _("The seats are closed for now. Join to watch, and to wait for a seat in the next game.");
  const greeting = room.seating ? _("Somebody here is not what they seem.") : late;
  return doorway(
    // Above the name, which would be lost in the change.
    languageSwitch(),
    paragraph(".story.centred", room.unfinished || greeting),
    screen.sent_away && h("p.warning", { role: "alert" }, screen.sent_away),
    lineForm({ id: "name", label: _("Your name"), action: _("Join") }, join),
    alerts(link),
    ownSeat(screen),
    chips.length > 0 && [faint(_("Played here before?")), h("div.row", {}, chips)],
    faint(here.length > 0 && _("Here already: {names}", { names: listed(here) })),
    takeOver(screen),
    paragraph(".warning", room.rehearsal),
  );
}

/**
 * For a guest who has typed the name of somebody who is seated, most likely their own.
 * @param {Wire.SeatPage} screen
 */
function ownSeat({ room, namesake: seat }) {
  const ask = () => send({ type: "take-over", seat });
  const name = apart(nameOf(room, seat));
  return seat > 0 && button(".button", {}, ask, _("I am {name}: take over my seat", { name }));
}

/** @param {Wire.SeatPage} screen */
function takeOver({ room, asked_for: asked, own }) {
  const ask = (/** @type {number} */ seat) => send({ type: "take-over", seat });
  if (asked) {
    const name = apart(nameOf(room, asked));
    const waiting = _("Waiting for the host to give you the seat of {name}.", { name });
    const withdraw = button(".button", {}, () => ask(0), _("Never mind"));
    return h("div.box.stack", {}, h("p", { role: "status" }, waiting), withdraw);
  }
  const people = room.sitters.filter((sitter) => sitter.device !== "bots");
  if (own || !people.length) return null;
  const help = _(
    "New phone, or a flat battery? Tap your seat. The host is asked, and the old device is signed out.",
  );
  return fold("take-over", _("Take over a seat"), faint(help), seatTiles(room, people, 0, ask));
}

/**
 * @param {Wire.Room} room
 * @param {readonly Wire.Sitter[]} sitters
 * @param {number} chosen
 * @param {(seat: number) => void} choose
 */
function seatTiles(room, sitters, chosen, choose) {
  const tiles = sitters.map(({ seat, name }) => {
    const label = labelled(h("bdi", {}, nameOf(room, seat)));
    return option(seat === chosen, { key: name || seat }, () => choose(seat), avatar(seat), label);
  });
  return h("div.choices", {}, tiles);
}

/**
 * What a player may see to while the guests arrive.
 * @param {Wire.SeatPage} screen
 */
export function settlingIn(screen) {
  const { room, own } = screen;
  if (!own || !room.seating) return [];
  const others = room.sitters.filter(({ seat }) => seat !== own.seat);
  const right = own.seat - 1 || room.sitters.length;
  const tiles = seatTiles(room, others, right, (seat) => send({ type: "sit-after", seat }));
  const orderHelp = _(
    "Tap them, and you move to the next seat clockwise. Then the table goes round as you sit.",
  );
  const value = screen.spelling || screen.name;
  const field = { id: "spelling", label: _("Spell it as it sounds"), action: _("Hear it"), value };
  const respell = lineForm(field, (text) =>
    send({ type: "respell", spelling: text === screen.name ? "" : text }),
  );
  const example = faint(_("Such as “Neev” for Niamh. Screens keep your own spelling."));
  return [
    others.length > 1 && fold("order", _("Who is on your right?"), faint(orderHelp), tiles),
    screen.speaks_names && fold("respell", _("How the table says your name"), respell, example),
  ];
}

/** @param {Wire.SeatPage} screen */
export function beHost(screen) {
  const help = _(
    "Nobody has the host's page, which starts and pauses the game. The table will say that you have it.",
  );
  const take = button(".button", {}, () => send({ type: "be-host" }), _("Be the host"));
  return screen.may_be_host && h("div.box.stack", {}, faint(help), take);
}

/** @param {Wire.SeatPage} screen */
export function morePanel(screen) {
  const { room, own } = screen;
  const field = { id: "new-name", label: _("New name"), action: _("Save"), value: screen.name };
  const rename = lineForm(field, (name) => send({ type: "join", name }));
  const renameHelp = _(
    "Tonight's games go with you. To hand this phone to somebody else, give up your seat.",
  );
  const leave = asksFirst(_("Leave the table"), _("Leave the table?"), () => send({ type: "stand-up" }));
  const leaveTitle = own ? _("Give up your seat") : _("Stop waiting for a seat");
  const leaveHelp = room.seating
    ? _("You can join again before the game starts.")
    : _("Going home? The next game will not wait for you.");
  return [
    paragraph(".warning", room.rehearsal),
    faint(room.host),
    faint(room.moderator),
    beHost(screen),
    (room.seating || !own) && fold("rename", _("Change your name"), rename, faint(renameHelp)),
    ownSeat(screen),
    screen.may_stand_up && fold("stand-up", leaveTitle, faint(leaveHelp), leave),
    paragraph(".notice", whyGone(screen)),
    takeOver(screen),
    // Its white would light up a face at night.
    !screen.public.night && fold("invite", _("Invite somebody"), invitation(room)),
    pageLink(".button", `/board/${room.code}`, _("Open the board")),
    languageSwitch(),
  ];
}

/**
 * For a player who has gone home, or been sent away, in the middle of a game.
 * @param {Wire.SeatPage} screen
 */
export function whyGone({ room, own, sent_away: reason }) {
  const gone = own && room.sitters[own.seat - 1]?.gone;
  // Translators: the reason is a whole sentence, or nothing.
  return gone && _("{reason} You have no seat in the next game.", { reason });
}
