// A dead player's part of the seat page: their guess at the wolves, and every secret if the rules allow it.

import { numbered } from "./asks.js";
import { h, redraw } from "./dom.js";
import { _ } from "./gettext.js";
import { avatar, button, faint, fold, labelled, option, paragraph } from "./parts.js";
import { send } from "./seat-link.js";
import { readingPage } from "./table.js";

// The seat whose secrets were asked for on this page, since it was last put down.
let askedFor = 0;

/** @param {Wire.SeatScreen} own */
export function isLooking({ seat, ghost }) {
  return Boolean(ghost?.secrets.length) && askedFor === seat;
}

/** @param {Wire.SeatScreen} own */
export function ghostPanel(own) {
  const { seat, ghost } = own;
  if (!ghost) return null;
  if (isLooking(own)) return everySecret(ghost);
  return h("div.ghost.stack", { key: "guess" }, guess(seat, ghost), offerToLook(seat, ghost));
}

/**
 * The button that hides the secrets, which stays under the thumb however far they are scrolled.
 * @param {Wire.SeatScreen} own
 */
export function ghostActions(own) {
  return (
    isLooking(own) && h("div.actions", {}, button(".button.main", {}, stopLooking, _("Hide the secrets")))
  );
}

/** @param {Wire.GhostScreen} ghost */
function everySecret({ secrets }) {
  return h("section.ghost.stack", { key: "look", "aria-label": _("Every secret") }, secrets.map(readingPage));
}

/**
 * A mark shows only once the table has it.
 * @param {number} seat
 * @param {Wire.GhostScreen} ghost
 */
function guess(seat, { suspects, guess_text }) {
  const title = _("Who are the wolves?");
  const tiles = suspects.map((it) =>
    option(
      it.guessed,
      { key: it.seat, off: it.settled, "data-barred": it.settled },
      () => send({ type: "guess", seat, suspect: it.seat, wolf: !it.guessed }),
      avatar(it.seat),
      labelled(numbered(it)),
    ),
  );
  const choices = h("div.choices", { role: "group", "aria-label": title }, tiles);
  return fold("guess", _("Guess the wolves"), paragraph("", guess_text), choices);
}

/**
 * @param {number} seat
 * @param {Wire.GhostScreen} ghost
 */
function offerToLook(seat, { may_look, look_text }) {
  if (!may_look) return faint(look_text);
  const look = () => {
    askedFor = seat;
    send({ type: "look", seat, looking: true });
  };
  const show = button(".button", {}, look, _("Show me everything"));
  return fold("look", _("See every card and pick"), paragraph("", look_text), show);
}

export function stopLooking() {
  if (askedFor) send({ type: "look", seat: askedFor, looking: false });
  askedFor = 0;
  redraw();
}

document.addEventListener("visibilitychange", stopLooking);
