// The host's box for the names of guests who have no phone.

import { h } from "./dom.js";
import { _ } from "./gettext.js";
import { send } from "./host-link.js";
import { button, faint, fold, lineForm } from "./parts.js";

const BOX = "guest-name";

/** @param {readonly string[]} regulars */
export function addGuest(regulars) {
  const add = (/** @type {string} */ name) => send({ type: "add-guest", name });
  const form = lineForm({ id: BOX, label: _("Guest's name"), action: _("Add") }, (name) => {
    // The box is ready for the next name at once, and a phone's keyboard stays up.
    const box = /** @type {HTMLInputElement} */ (document.getElementById(BOX));
    box.value = "";
    box.focus();
    if (name.trim()) add(name);
  });
  const chips = regulars.map((name) =>
    button(".button.small", { key: name }, () => add(name), h("bdi", {}, name)),
  );
  return fold(
    "add-guest",
    _("Add guests who have no phone"),
    form,
    chips.length > 0 && [faint(_("Played here before")), h("div.row", {}, chips)],
  );
}
