// How to play, in the table's words.

import { h } from "./dom.js";
import { _ } from "./gettext.js";
import { button, emblem, faint, fold, labelled, paragraph } from "./parts.js";
import { sourceOf } from "./table.js";

/**
 * What a page has to learn from. `practise` is missing while a practice would be in the way.
 * @typedef {{rules: Wire.HowToPlay | null, read: () => void, practise?: () => void}} Learning
 */

/**
 * The way in to the rules and the practice.
 * @param {Learning} learning
 */
export function offerToLearn({ rules, read, practise }) {
  if (!rules) return null;
  return h(
    "section.box.stack.learn",
    {},
    h("header", {}, emblem(rules.emblem), h("h3", {}, _("New to {game}?", { game: rules.title }))),
    h(
      "div.row",
      {},
      button(".button.main", {}, read, _("How to play")),
      practise && button(".button", {}, practise, _("Practise")),
    ),
  );
}

/**
 * A lesser way in, for while a game runs.
 * @param {Learning} learning
 */
export function rulesButton({ rules, read }) {
  return rules && button(".button.small", { key: "rules" }, read, _("How to play"));
}

/** @param {Learning} learning */
export function rulesPanel({ rules }) {
  if (!rules) return [faint(_("The rules will be here once the host has chosen the cards."))];
  const title = h("h2", {}, labelled(rules.title, rules.about));
  return [h("header", {}, emblem(rules.emblem), title), ...rules.sections.map(topic)];
}

/**
 * @param {Learning} learning
 * @param {() => void} close
 */
export function rulesActions({ practise }, close) {
  return h(
    "div.actions",
    {},
    button(".button", {}, close, _("Back")),
    practise && button(".button.main", {}, practise, _("Practise")),
  );
}

/** @param {Wire.RulesSection} section */
function topic({ title, paragraphs, cards, optional }) {
  const content = [
    ...paragraphs.map((text) => paragraph("", text)),
    cards.length > 0 && h("ul.dealt", {}, cards.map(card)),
  ];
  if (optional) return fold(title, title, content);
  return h("section.topic", { key: title }, h("h3", {}, title), content);
}

/** @param {Wire.RulesCard} card */
function card({ face, count }) {
  return h(
    "li",
    { key: face.id },
    emblem(face.id),
    h(
      "div",
      {},
      h("b", {}, face.name, count > 1 && [" ", h("span.tag", {}, `×${count}`)]),
      paragraph("", face.text),
      sourceOf(face),
    ),
  );
}
