// The host's list of who is here: their seats and names, who waits, and who has the host's page.

import { addGuest } from "./add-guest.js";
import { appointButton } from "./appointing.js";
import { asksFirst, withQuestion } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart, listed, ngettext } from "./gettext.js";
import { send } from "./host-link.js";
import { seatControls, withoutPhones } from "./host-sharing.js";
import { avatar, button, dotted, faint, fold, icon, labelled, lineForm, nameOf, section } from "./parts.js";
import { bots } from "./setup.js";
import { helps } from "./table.js";

// So many of the longest names fit in one message.
const MOST_AT_ONCE = 16;
const CAN_WAIT = ["phones", "guests"];
/** @type {Record<string, string>} */
const DEVICES = {
  pods: _("pod"),
  buttons: _("box"),
  buzzers: _("buzzer"),
  gamepads: _("gamepad"),
  guests: _("no phone"),
  bots: _("bot"),
};

/** @param {import("./host-link.js").Hosting} screen */
export function guestList({ room, setup, guests, groups, regulars, public: { table } }) {
  const isDead = (/** @type {number} */ seat) => !room.seating && table.places[seat - 1]?.plays === false;
  const seated = guests.filter(({ seat }) => seat).map((it) => sitterRow(room, it, isDead(it.seat)));
  const waiting = guests.filter(({ seat }) => !seat).map((guest) => waitingRow(room, guest));
  const together = groups.map((group) => groupRow(group));
  const help = _(
    "In clockwise order. Tap a player to rename or remove them, or for a shared phone, more time or this page.",
  );
  const inGame = _("A flat battery, or too little time? Tap the player.");
  return section(
    "seating",
    ngettext("{n} player", "{n} players", seated.length),
    faint(seated.length ? (room.seating ? help : inGame) : _("Nobody has joined yet.")),
    // Above the list, so that the box stays where it is as the list grows.
    h("div.list", {}, addGuest(regulars)),
    setup?.can_rotate && rotateButton(),
    h("ol.sitters", {}, seated),
    withoutPhones(room),
    waiting.length > 0 && [h("h3.eyebrow", {}, _("Waiting for a seat")), h("ul.sitters", {}, waiting)],
    together.length > 0 && h("div.list", {}, together),
    setup && bots(setup),
  );
}

/**
 * @param {Wire.Room} room
 * @param {Wire.Guest} guest
 * @param {boolean} dead
 */
function sitterRow(room, guest, dead) {
  const { seat } = guest;
  const sitter = room.sitters[seat - 1];
  const { device, gone } = sitter;
  const controls = seatControls(room, sitter);
  const name = nameOf(room, seat);
  const field = { id: `name-${encodeURIComponent(name)}`, label: _("Name"), action: _("Save"), value: name };
  const rename = room.seating && lineForm(field, (text) => send({ type: "name-seat", seat, name: text }));
  const sure = _("Let {name} do all that the host can? You can take it back.", { name: apart(name) });
  const share = () => asksFirst(_("Give them this page"), sure, () => send({ type: "share-host", seat }));
  // Seats move as others come and go, so a guest who has a name is removed by it.
  const remove = () =>
    send(guest.name ? { type: "remove-guests", names: [guest.name] } : { type: "remove-seat", seat });
  const sitOut = () => send({ type: "sit-out", name: guest.name });
  const acts = [
    room.seating && CAN_WAIT.includes(device) && button(".button", {}, sitOut, _("Sit out one game")),
    guest.has_host_page ? takeBack(guest) : device === "phones" && !gone && share(),
    appointButton(guest, room),
    guest.removable && removeButton(name, !room.seating, remove),
  ].filter(Boolean);
  /** @type {(to: number, label: string, arrow: "up" | "down") => ReturnType<typeof h>} */
  const move = (to, label, arrow) => {
    const props = { "aria-label": label, off: to < 1 || to > room.sitters.length };
    return button(".button.square", props, () => send({ type: "move-seat", seat, to }), icon(arrow));
  };
  const up = move(seat - 1, _("Move {name} up", { name }), "up");
  const down = move(seat + 1, _("Move {name} down", { name }), "down");
  const number = Boolean(guest.name) && _("Seat {seat}", { seat });
  const state = gone ? _("gone") : dead && _("dead");
  const facts = about(guest, number, !sitter.phone_of && DEVICES[device], ...helps(room, sitter), state);
  const summary = [avatar(seat), labelled(h("bdi", {}, name), facts)];
  return h(
    "li.sitter",
    { key: name },
    rename || acts.length || controls.length
      ? fold("", summary, rename, ...controls, h("div.row", {}, acts))
      : h("div.plain.beside", {}, summary),
    room.seating && h("div.movers", {}, up, down),
  );
}

/**
 * @param {Wire.Room} room
 * @param {Wire.Guest} guest
 */
function waitingRow(room, guest) {
  const { name } = guest;
  const remove = () => send({ type: "remove-guests", names: [name] });
  const seat = button(".button", {}, () => send({ type: "bring-in", name }), _("Give them a seat"));
  const acts = [
    room.seating && seat,
    guest.has_host_page && takeBack(guest),
    appointButton(guest, room),
    removeButton(name, false, remove),
  ];
  return h("li", { key: name }, fold("", labelled(h("bdi", {}, name), about(guest)), h("div.row", {}, acts)));
}

function rotateButton() {
  const sure = _("Give those who watched the seats of those who have played longest?");
  const rotate = withQuestion(sure, () => send({ type: "rotate" }));
  return button(".button", {}, rotate, _("Let those who watched take a turn"));
}

/** @param {Wire.GuestGroup} group */
function groupRow({ title, guests }) {
  const names = guests.map(({ name }) => name);
  const remove = () => {
    for (let first = 0; first < names.length; first += MOST_AT_ONCE) {
      send({ type: "remove-guests", names: names.slice(first, first + MOST_AT_ONCE) });
    }
  };
  const sure = _("{group}. Remove {names}?", { group: title, names: listed(names) });
  const all = asksFirst(_("Remove them all"), sure, remove);
  return fold("group", title, faint(listed(names)), h("div.row", {}, all));
}

/** @param {Wire.Guest} guest */
function takeBack({ name }) {
  const sure = _("Take the host's page away from {name}?", { name: apart(name) });
  return asksFirst(_("Take this page back"), sure, () => send({ type: "take-back-host", name }));
}

/**
 * @param {string} name
 * @param {boolean} playing Whether they have a seat in a game that has begun.
 * @param {() => void} remove
 */
function removeButton(name, playing, remove) {
  const sure = playing
    ? _("Has {name} gone home? They will have no seat in the next game.", { name: apart(name) })
    : _("Remove {name} from the table?", { name: apart(name) });
  return asksFirst(_("Remove"), sure, remove);
}

/**
 * @param {Wire.Guest} guest
 * @param {...(string | false)} facts
 */
function about({ away, has_host_page: hasPage }, ...facts) {
  return dotted(...facts, away && _("away"), hasPage && _("has this page"));
}
