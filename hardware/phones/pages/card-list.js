// A list of cards that is too long to read through: in groups that fold, under a search.

import { h, redraw } from "./dom.js";
import { _, apart } from "./gettext.js";
import { faint, fold, labelled } from "./parts.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{title: string, faces: readonly Wire.CardFace[], note?: string}} Group */

/**
 * @param {string} id Of the search field, which itself keeps what has been typed.
 * @param {readonly Group[]} groups
 * @param {(faces: readonly Wire.CardFace[]) => Child} draw
 */
export function cardList(id, groups, draw) {
  const typed = /** @type {HTMLInputElement | null} */ (document.getElementById(id))?.value.trim() ?? "";
  const folds = () =>
    groups.map(({ title, faces, note }) => {
      const names = faces.map((face) => apart(face.name)).join("\u00a0· ");
      return fold(title, labelled(title, names, note && h("span.in-deck", {}, note)), draw(faces));
    });
  const found = typed ? matches(typed, groups) : [];
  return h(
    "div.card-list.stack",
    { key: id },
    searchField(id),
    h(
      "div",
      { role: "status" },
      typed && !found.length && faint(_("No card has that in its name or its text.")),
    ),
    // Hidden, and not left out, so that the groups which were open still are afterwards.
    h("div.list", { hidden: Boolean(typed) }, folds()),
    found.length > 0 && draw(found),
  );
}

/** @param {string} id */
function searchField(id) {
  const label = _("Find a card");
  const asTyped = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };
  /** @param {KeyboardEvent} event A phone's keyboard covers what has been found, so its Search key puts it away. */
  const onkeydown = (event) => event.key === "Enter" && document.getElementById(id)?.blur();
  const oninput = () => {
    redraw();
    // The list changes its length, which can leave the field under whatever is pinned above it.
    requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));
  };
  const props = { id, type: "search", dir: "auto", maxlength: 40, placeholder: label, "aria-label": label };
  return h("input", { ...props, ...asTyped, oninput, onkeydown });
}

/**
 * The cards that have every word in their names, and then those that need their texts too.
 * @param {string} typed
 * @param {readonly Group[]} groups
 */
function matches(typed, groups) {
  const words = plain(typed).split(/\s+/);
  const has = (/** @type {string} */ text) => words.every((word) => plain(text).includes(word));
  const faces = groups.flatMap((group) => group.faces);
  const named = faces.filter((face) => has(face.name));
  return [...named, ...faces.filter((face) => !named.includes(face) && has(`${face.name} ${face.text}`))];
}

/** @param {string} text Without case, accents or hyphens. */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/-/g, " ").toLowerCase();
}
