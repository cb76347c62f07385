// The host's list of who is here: their seats and names, who waits, and who has the host's page.

import { asksFirst } from "./confirm.js";
import { h } from "./dom.js";
import { HOST } from "./host-words.js";
import { avatar, button, fold, icon, labelled, lineForm, nameOf, paragraph } from "./parts.js";
import { bots } from "./setup.js";
import { listed, TABLE } from "./words.js";

/** @import {Send} from "./joining.js" */

// So many of the longest names fit in one message.
const MOST_AT_ONCE = 16;

/**
 * @param {Wire.HostPage} screen
 * @param {Send} send
 */
export function guestList({ room, setup, guests, groups }, send) {
  const seated = guests.filter(({ seat }) => seat).map((guest) => sitterRow(room, guest, send));
  const waiting = guests.filter(({ seat }) => !seat).map((guest) => waitingRow(guest, send));
  const together = groups.map((group) => groupRow(group, send));
  return h(
    "section.box.stack",
    { key: "seating" },
    h("h2", {}, HOST.players(seated.length)),
    paragraph(".faint", seated.length ? room.seating && HOST.orderHelp : TABLE.nobody),
    h("ol.sitters", {}, seated),
    waiting.length > 0 && [h("h3.eyebrow", {}, HOST.waiting), h("ul.sitters", {}, waiting)],
    together.length > 0 && h("div.list", {}, together),
    setup && bots(setup, send),
  );
}

/**
 * @param {Wire.Room} room
 * @param {Wire.Guest} guest
 * @param {Send} send
 */
function sitterRow(room, guest, send) {
  const { seat } = guest;
  const { device, gone } = room.sitters[seat - 1];
  const name = nameOf(room, seat);
  const field = { id: `name-${encodeURIComponent(name)}`, label: HOST.name, action: HOST.save, value: name };
  const rename = room.seating && lineForm(field, (text) => send({ type: "name-seat", seat, name: text }));
  const share = () => asksFirst(HOST.share, HOST.sureShare(name), () => send({ type: "share-host", seat }));
  // Seats move as others come and go, so a guest who has a name is removed by it.
  const remove = () =>
    send(guest.name ? { type: "remove-guests", names: [guest.name] } : { type: "remove-seat", seat });
  const acts = [
    guest.has_host_page ? takeBack(guest, send) : device === "phones" && !gone && share(),
    guest.removable && asksFirst(HOST.remove, (room.seating ? HOST.sureRemove : HOST.sureGone)(name), remove),
  ].filter(Boolean);
  /** @type {(to: number, label: string, arrow: "up" | "down") => ReturnType<typeof h>} */
  const move = (to, label, arrow) => {
    const props = { "aria-label": label, off: to < 1 || to > room.sitters.length };
    return button(".button.square", props, () => send({ type: "move-seat", seat, to }), icon(arrow));
  };
  const facts = about(guest, TABLE.seat(seat), HOST.devices[device], gone && TABLE.gone);
  const summary = [avatar(seat), labelled(h("bdi", {}, name), facts)];
  return h(
    "li.sitter",
    { key: name },
    rename || acts.length ? fold("", summary, rename, h("div.row", {}, acts)) : h("div.plain", {}, summary),
    room.seating &&
      h("div.movers", {}, move(seat - 1, HOST.earlier(name), "up"), move(seat + 1, HOST.later(name), "down")),
  );
}

/**
 * @param {Wire.Guest} guest
 * @param {Send} send
 */
function waitingRow(guest, send) {
  const { name } = guest;
  const remove = () => send({ type: "remove-guests", names: [name] });
  const acts = [
    guest.has_host_page && takeBack(guest, send),
    asksFirst(HOST.remove, HOST.sureRemove(name), remove),
  ];
  return h("li", { key: name }, fold("", labelled(h("bdi", {}, name), about(guest)), h("div.row", {}, acts)));
}

/**
 * @param {Wire.GuestGroup} group
 * @param {Send} send
 */
function groupRow({ title, guests }, send) {
  const names = guests.map(({ name }) => name);
  const remove = () => {
    for (let first = 0; first < names.length; first += MOST_AT_ONCE) {
      send({ type: "remove-guests", names: names.slice(first, first + MOST_AT_ONCE) });
    }
  };
  const all = asksFirst(HOST.removeAll, `${title}. ${HOST.sureRemoveAll(names)}`, remove);
  return fold("group", title, paragraph(".faint", listed(names)), h("div.row", {}, all));
}

/**
 * @param {Wire.Guest} guest
 * @param {Send} send
 */
function takeBack({ name }, send) {
  return asksFirst(HOST.takeBack, HOST.sureTakeBack(name), () => send({ type: "take-back-host", name }));
}

/**
 * @param {Wire.Guest} guest
 * @param {...(string | false)} facts
 */
function about({ away, has_host_page: hasPage }, ...facts) {
  return [...facts, away && TABLE.away, hasPage && HOST.hasPage].filter(Boolean).join(" · ");
}
