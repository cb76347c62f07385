// The host's controls for who plays on whose phone, and who has more time.

import { asksFirst } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart, listed } from "./gettext.js";
import { send } from "./host-link.js";
import { button, faint, nameOf } from "./parts.js";
import { TIMES } from "./table.js";

// The one player whose choice of phones is drawn. At a full table, all of them would be 1,500 buttons.
let choosingFor = "";

/**
 * A button for each phone that these seats could move to. In a game, it asks first.
 * @param {Wire.Room} room
 * @param {readonly Wire.Sitter[]} movers
 */
function phonesFor(room, movers) {
  const seats = movers.map(({ seat }) => seat);
  // Those who share a mover's phone go too.
  const moved = room.sitters.filter((it) => seats.includes(it.seat) || seats.includes(it.phone_of));
  const names = listed(moved.map(({ seat }) => nameOf(room, seat)));
  const isInUse = (/** @type {Wire.Sitter} */ it) => [0, it.seat].includes(it.phone_of) && !it.gone;
  const isTheirs = (/** @type {number} */ at) => movers.some((it) => at === (it.phone_of || it.seat));
  const phones = room.sitters.filter((it) => it.device === "phones" && isInUse(it) && !isTheirs(it.seat));
  return phones.map(({ seat: at }) => {
    const name = nameOf(room, at);
    const move = () => send({ type: "share-phone", seats, at });
    const who = { names, name: apart(name) };
    const sure = _("Move {names} to the phone of {name}? The table will say so, and nights get longer.", who);
    return room.seating
      ? button(".button.small", { key: at }, move, h("bdi", {}, name))
      : asksFirst(name, sure, move);
  });
}

/**
 * Seats all who have no phone at one, with one tap.
 * @param {Wire.Room} room
 */
export function withoutPhones(room) {
  const lacking = room.sitters.filter((it) => it.device === "guests" && !it.phone_of && !it.gone);
  if (!lacking.length || room.moderator) return null;
  const names = listed(lacking.map(({ seat }) => nameOf(room, seat)));
  const phones = phonesFor(room, lacking);
  const how = phones.length
    ? _("Tap whose phone they will share. To choose for each, tap their names in the list.")
    : _("Somebody must join with a phone first.");
  return h(
    "div.box.stack.request",
    { key: "without-phones" },
    h("p", {}, _("No phone yet: {names}", { names })),
    faint(how),
    h("div.row", {}, phones),
  );
}

/**
 * @param {Wire.Room} room
 * @param {Wire.Sitter} sitter
 */
function phoneChooser(room, sitter) {
  const name = nameOf(room, sitter.seat);
  const isOpen = choosingFor === name;
  const toggle = () => {
    choosingFor = isOpen ? "" : name;
  };
  const phones = isOpen ? phonesFor(room, [sitter]) : [];
  return h(
    "div.stack",
    {},
    button(".button.small", { "aria-expanded": isOpen }, toggle, _("Play on the phone of…")),
    isOpen && (phones.length ? h("div.row", {}, phones) : faint(_("There is no other phone."))),
  );
}

/**
 * What the host can do about one seat's phone and time.
 * @param {Wire.Room} room
 * @param {Wire.Sitter} sitter
 */
export function seatControls(room, sitter) {
  const { seat, device, gone } = sitter;
  if (device === "bots" || gone) return [];
  const isCarried = ![0, seat].includes(sitter.phone_of);
  const stop = () => send({ type: "stop-sharing", seat });
  const back = device === "phones" ? _("Back to their own phone") : room.seating && _("Stop sharing");
  const ownPhone = _("If they get a phone, they join under this name, and you are asked to allow it.");
  const times = Object.entries(TIMES).map(([percent, label]) => {
    const give = () => send({ type: "give-time", seat, percent: Number(percent) });
    return button(
      ".button.small",
      { key: percent, "aria-pressed": sitter.time === Number(percent) },
      give,
      label,
    );
  });
  return [
    isCarried && back && h("div.row", {}, button(".button.small", {}, stop, back)),
    ["phones", "guests"].includes(device) && phoneChooser(room, sitter),
    faint(device === "guests" && ownPhone),
    h("div.row.times", { role: "group", "aria-label": _("Time for a turn") }, times),
  ];
}
