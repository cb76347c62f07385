// Coming to the table, and all that a player can change about their own seat.

import { asksFirst } from "./confirm.js";
import { h } from "./dom.js";
import {
  avatar,
  button,
  doorway,
  fold,
  invitation,
  labelled,
  lineForm,
  nameOf,
  option,
  paragraph,
} from "./parts.js";
import { SEAT } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @typedef {(request: Wire.Request) => void} Send */

/**
 * The page for somebody who has given no name yet.
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 * @param {Child} alerts
 */
export function strangerPage(screen, send, alerts) {
  const { room, regulars } = screen;
  const join = (/** @type {string} */ name) => send({ type: "join", name });
  const chips = regulars.map((name) =>
    button(".button.small", { key: name }, () => join(name), h("bdi", {}, name)),
  );
  const here = room.sitters.filter(({ name, device }) => name && device !== "bots").map(({ name }) => name);
  if (screen.asked_for) return doorway(takeOver(screen, send), alerts);
  return doorway(
    paragraph(".story.centred", room.unfinished || (room.seating ? SEAT.tagline : SEAT.late)),
    screen.sent_away && h("p.warning", { role: "alert" }, screen.sent_away),
    lineForm({ id: "name", label: SEAT.name, action: SEAT.join }, join),
    alerts,
    ownSeat(screen, send),
    chips.length > 0 && [h("p.faint", {}, SEAT.regulars), h("div.row", {}, chips)],
    paragraph(".faint", here.length > 0 && SEAT.here(here)),
    takeOver(screen, send),
    paragraph(".warning", room.rehearsal),
  );
}

/**
 * For a guest who has typed the name of somebody who is seated, most likely their own.
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 */
function ownSeat({ room, namesake: seat }, send) {
  const ask = () => send({ type: "take-over", seat });
  return seat > 0 && button(".button", {}, ask, SEAT.isMine(nameOf(room, seat)));
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 */
export function takeOver({ room, asked_for: asked, own }, send) {
  const ask = (/** @type {number} */ seat) => send({ type: "take-over", seat });
  if (asked) {
    const waiting = h("p", { role: "status" }, SEAT.askedFor(nameOf(room, asked)));
    return h(
      "div.box.stack",
      {},
      waiting,
      button(".button", {}, () => ask(0), SEAT.withdraw),
    );
  }
  const people = room.sitters.filter((sitter) => sitter.device !== "bots");
  if (own || !people.length) return null;
  const tiles = seatTiles(room, people, 0, ask);
  return fold("take-over", SEAT.takeOver, paragraph(".faint", SEAT.takeOverHelp), tiles);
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
 * What a player may see to while the company gathers.
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 */
export function settlingIn(screen, send) {
  const { room, own } = screen;
  if (!own || !room.seating) return [];
  const others = room.sitters.filter(({ seat }) => seat !== own.seat);
  const right = own.seat - 1 || room.sitters.length;
  const tiles = seatTiles(room, others, right, (seat) => send({ type: "sit-after", seat }));
  const field = {
    id: "spelling",
    label: SEAT.spelling,
    action: SEAT.hear,
    value: screen.spelling || screen.name,
  };
  const respell = lineForm(field, (text) =>
    send({ type: "respell", spelling: text === screen.name ? "" : text }),
  );
  return [
    others.length > 1 && fold("order", SEAT.order, paragraph(".faint", SEAT.orderHelp), tiles),
    screen.speaks_names && fold("respell", SEAT.respell, respell, paragraph(".faint", SEAT.spellingHelp)),
  ];
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 */
export function beHost(screen, send) {
  const take = button(".button", {}, () => send({ type: "be-host" }), SEAT.beHost);
  return screen.may_be_host && h("div.box.stack", {}, paragraph(".faint", SEAT.beHostHelp), take);
}

/**
 * @param {Wire.SeatPage} screen
 * @param {Send} send
 */
export function morePanel(screen, send) {
  const { room, own } = screen;
  const field = { id: "new-name", label: SEAT.newName, action: SEAT.save, value: screen.name };
  const leave = asksFirst(SEAT.standUpNow, SEAT.sureStandUp, () => send({ type: "stand-up" }));
  const leaveHelp = room.seating ? SEAT.standUpHelp : SEAT.goHomeHelp;
  const board = { href: `/board/${encodeURIComponent(room.code)}`, target: "_blank", rel: "noopener" };
  return [
    paragraph(".warning", room.rehearsal),
    paragraph(".faint", room.host),
    beHost(screen, send),
    (room.seating || !own) &&
      fold(
        "rename",
        SEAT.rename,
        lineForm(field, (name) => send({ type: "join", name })),
        paragraph(".faint", SEAT.renameHelp),
      ),
    ownSeat(screen, send),
    screen.may_stand_up &&
      fold("stand-up", own ? SEAT.standUp : SEAT.stopWaiting, paragraph(".faint", leaveHelp), leave),
    paragraph(
      ".notice",
      Boolean(own && room.sitters[own.seat - 1]?.gone) && `${screen.sent_away} ${SEAT.gone}`,
    ),
    takeOver(screen, send),
    // Its white would light up a face at night.
    !screen.public.night && fold("invite", SEAT.invite, invitation(room)),
    h("a.button", board, SEAT.board),
  ];
}
