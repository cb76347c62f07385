// The host's saved decks: choosing one, saving, and deleting.

import { asksFirst } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart } from "./gettext.js";
import { send } from "./host-link.js";
import { faint, fold, labelled, lineForm, option } from "./parts.js";

/** @param {Wire.DeckView} deck */
export function savedDecks({ saved }) {
  const named = saved.filter((each) => !each.is_unsaved);
  const inUse = named.find((each) => each.in_use);
  const state = inUse ? h("bdi", {}, inUse.name) : _("This deck is not saved");
  // Its id changes once a deck has been saved, which empties it.
  const field = { id: `deck-name-${named.length}`, label: _("Save this deck as"), action: _("Save") };
  return fold(
    "saved",
    labelled(_("Saved decks"), state),
    h("ul.stack", {}, saved.map(row)),
    lineForm(field, (name) => send({ type: "save-deck", name })),
    faint(_("A deck is saved with its house rules, which are the options below, but for dealing and pace.")),
  );
}

/** @param {Wire.SavedDeckView} deck */
function row({ id, name, text, is_unsaved: isUnsaved, in_use: inUse }) {
  const named = { name: apart(name) };
  const replace = _("Replace {name} with the cards and house rules that are chosen now?", named);
  const acts = [
    !isUnsaved && !inUse && asksFirst(_("Save over"), replace, () => send({ type: "save-deck", over: id })),
    asksFirst(_("Delete"), _("Delete {name}?", named), () => send({ type: "delete-deck", deck: id })),
  ];
  const use = () => send({ type: "use-deck", deck: id });
  return h(
    "li.saved-deck",
    { key: id },
    option(inUse, {}, use, labelled(h("bdi", {}, name), text)),
    h("div.row", {}, acts),
  );
}
