// Cards that a moderator makes up, and rules on themselves.

import { asksFirst } from "./confirm.js";
import { h, redraw } from "./dom.js";
import { _, apart } from "./gettext.js";
import { send } from "./host-link.js";
import { emblem, faint, fold, labelled, option } from "./parts.js";

const LONGEST_TEXT = 300;
/** @type {Record<string, string>} */
const SIDES = { village: _("Village"), wolves: _("Wolves"), alone: _("On their own") };
/** @type {Wire.OwnCardView} */
const BLANK = { id: "", name: "", side: "village", text: "", call: "" };
/** @type {Map<string, string>} The side that has been tapped in a form, by the form's key. */
const sides = new Map();

/** @param {Wire.DeckView} deck */
export function ownCards({ own_cards: cards }) {
  /** @param {Wire.OwnCardView} card */
  const made = (card) => {
    const sure = _("Delete {card}, and all that you wrote for it?", { card: apart(card.name) });
    const remove = asksFirst(_("Delete"), sure, () => send({ type: "delete-own-card", card: card.id }));
    const summary = [emblem(card.id), labelled(h("bdi", {}, card.name), SIDES[card.side])];
    return fold(card.id, summary, form(card, JSON.stringify(card), _("Save the card")), remove);
  };
  return fold(
    "own-cards",
    labelled(_("Cards of your own"), _("For a game with a moderator")),
    faint(_("The table deals such a card, and calls it at night. The moderator rules on what it does.")),
    h("div.list", {}, cards.map(made)),
    h("h3.eyebrow", {}, _("A new card")),
    form(BLANK, `new ${cards.map((card) => card.id)}`, _("Add the card")),
  );
}

/**
 * @param {Wire.OwnCardView} card
 * @param {string} key What has been typed stays until this changes, so a refusal loses none of it.
 * @param {string} action
 */
function form(card, key, action) {
  const side = sides.get(key) ?? card.side;
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [name, text, call] = ["name", "text", "call"].map((field) => String(typed.get(field)));
    send({ type: "put-own-card", card: card.id, name, side, text, call });
    redraw();
  };
  const typing = { dir: "auto", autocomplete: "off" };
  /** @param {"text" | "call"} name */
  const area = (name) => h("textarea", { name, rows: 3, maxlength: LONGEST_TEXT, ...typing }, card[name]);
  const choices = Object.entries(SIDES).map(([id, label]) =>
    option(id === side, { key: id }, () => sides.set(key, id), labelled(label)),
  );
  const name = h("input", { name: "name", type: "text", maxlength: 100, value: card.name, ...typing });
  return h(
    "form.stack.fields",
    { key, onsubmit },
    h("label", {}, labelled(_("Name of the card")), name),
    h("div.stack", { role: "group", "aria-label": _("Side") }, h("b", {}, _("Side")), choices),
    h("label", {}, labelled(_("Text"), _("What its holder reads")), area("text")),
    h("label", {}, labelled(_("Call"), _("The words to read at night. Empty for none.")), area("call")),
    h("button.button.main", { type: "submit" }, action),
  );
}
