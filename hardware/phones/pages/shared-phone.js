// A phone that several seats play on: the cover between them, and the page of a seat that has moved away.

import { headline } from "./asks.js";
import { costlyButton } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart, listed } from "./gettext.js";
import { avatar, button, faint, fold, labelled, nameOf, option, paragraph } from "./parts.js";
import { send } from "./seat-link.js";
import { inPlay, players, tracks } from "./table.js";

/** @import {Answers} from "./answers.js" */
/** @import {Child} from "./dom.js" */

/**
 * The main panel while nobody's screen is showing, and what goes under it.
 * @param {Wire.SeatPage} screen
 * @param {Wire.SharedView} shared
 * @param {Answers} answers
 * @returns {{mood: string, panel: Child[], dock: Child[]}}
 */
export function coverPanel(screen, { called }, answers) {
  const { room, own, public: open } = screen;
  const ask = own?.asks[0];
  if (!ask)
    return {
      mood: "cover",
      panel: [h("div.pass-on", {}, headline("", _("Night"), own?.note?.text))],
      dock: [],
    };
  const off = answers.settling(ask);
  const take = (/** @type {number} */ seat) => () =>
    send({ type: "answer", number: ask.number, value: seat });
  const tiles = ask.choices
    .filter(({ seat }) => seat !== called)
    .map(({ seat, label }) => option(false, { key: seat, off }, take(seat), avatar(seat), labelled(label)));
  const names = h("div.choices.sharers", { role: "group", "aria-label": _("Who has the phone?") }, tiles);
  if (!called) {
    const scene = h("div.scene", {}, headline(_("Shared phone"), ask.title, ask.text));
    const table = fold("table", _("See the table"), tracks(open.table), players(screen), inPlay(open.table));
    return { mood: "cover", panel: [scene, table, names], dock: [] };
  }
  const mine = _("I am {name}", { name: apart(nameOf(room, called)) });
  // The cover comes down under a thumb that has just answered, or is hurrying to.
  const lift = costlyButton(".button.key.main", `take ${ask.number}`, take(called), mine);
  return {
    mood: "pass",
    panel: [
      h("div.pass-on", {}, avatar(called), headline(!open.night && open.status, ask.title, ask.text)),
      tiles.length > 0 && fold("others", _("Somebody else needs the phone"), names),
    ],
    dock: [h("div.actions", {}, lift)],
  };
}

/**
 * For a phone that has come back, and whose seat is still on a neighbour's.
 * @param {Wire.SeatPage} screen
 * @returns {{mood: string, panel: Child[], dock: Child[]}}
 */
export function movedPanel(screen) {
  const { room, moved_seat: seat, asked_for: asked } = screen;
  const owner = apart(nameOf(room, room.sitters[seat - 1].phone_of));
  const title = _("You are playing on the phone of {name}", { name: owner });
  const ask = () => send({ type: "take-over", seat });
  const back = button(".button.main", { off: asked > 0 }, ask, _("Play on this phone again"));
  return {
    mood: "moved",
    panel: [h("div.scene", {}, headline("", title, _("The host can move you back."))), players(screen, seat)],
    dock: [paragraph(".receipt", asked > 0 && _("Waiting for the host.")), h("div.actions", {}, back)],
  };
}

/**
 * Who plays on this phone.
 * @param {Wire.SeatPage} screen
 */
export function sharersNote({ room, shared }) {
  const names = listed(shared?.seats.map((seat) => nameOf(room, seat)) ?? []);
  return shared && faint(_("On this phone: {names}", { names }));
}
