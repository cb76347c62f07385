// The host's controls for giving the moderator's page to a guest, and for taking it back.

import { asksFirst } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart } from "./gettext.js";
import { isModerator, send } from "./host-link.js";
import { faint, fold } from "./parts.js";

/** @import {Hosting} from "./host-link.js" */

/**
 * @param {Wire.Guest} guest
 * @param {Wire.Room} room
 */
export function appointButton({ name, seat, may_moderate: may }, room) {
  const values = { name: apart(name) };
  const what =
    seat && !room.seating
      ? _("Make {name} the moderator until this game ends? They will see every card.", values)
      : _("Make {name} the moderator? They will see every card, and will not play.", values);
  // Translators: the question is one or two whole sentences.
  const sure = room.moderator
    ? _("{question} The present moderator loses the page.", { question: what })
    : what;
  return may && asksFirst(_("Make them the moderator"), sure, () => send({ type: "set-moderator", name }));
}

/** @param {Hosting} screen */
export function whoModerates({ room, public: open }) {
  const dismiss = () => send({ type: "set-moderator" });
  if (room.moderator) {
    const [label, sure] = isModerator
      ? [_("Stop moderating"), _("Give up the moderator's page? A game that waits for you will pause.")]
      : [_("Take their page back"), _("Go on with no moderator? A game that waits for them will pause.")];
    const button = !open.night && asksFirst(label, sure, dismiss);
    return h("section.box.stack", { key: "moderator" }, h("p", {}, room.moderator), button);
  }
  const what = _(
    "A moderator does not play. They see every card, and can answer for anybody, so nobody else needs a phone.",
  );
  const how = room.seating
    ? _("Have them join on their own phone. Then tap their name above, and make them the moderator.")
    : _("Tap the name of somebody who is out of the game, and make them the moderator.");
  return fold("moderator", _("Have a moderator"), faint(what), faint(how));
}
