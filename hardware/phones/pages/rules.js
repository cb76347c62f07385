// How to play, in the table's words.

import { h } from "./dom.js";
import { RULES } from "./lobby-words.js";
import { button, emblem, fold, labelled, paragraph } from "./parts.js";
import { TABLE } from "./words.js";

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
    h("header", {}, emblem(rules.emblem), h("h3", {}, RULES.offer(rules.title))),
    h(
      "div.row",
      {},
      button(".button.main", {}, read, RULES.title),
      practise && button(".button", {}, practise, RULES.practise),
    ),
  );
}

/**
 * A lesser way in, for while a game runs.
 * @param {Learning} learning
 */
export function rulesButton({ rules, read }) {
  return rules && button(".button.small", { key: "rules" }, read, RULES.title);
}

/** @param {Learning} learning */
export function rulesPanel({ rules }) {
  if (!rules) return [paragraph(".faint", RULES.notYet)];
  const title = h("h2", {}, labelled(rules.title, rules.about));
  return [h("header", {}, emblem(rules.emblem), title), ...rules.sections.map(section)];
}

/**
 * @param {Learning} learning
 * @param {() => void} close
 */
export function rulesActions({ practise }, close) {
  return h(
    "div.actions",
    {},
    button(".button", {}, close, RULES.back),
    practise && button(".button.main", {}, practise, RULES.practise),
  );
}

/** @param {Wire.RulesSection} section */
function section({ title, paragraphs, cards, optional }) {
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
      h("b", {}, face.name, count > 1 && [" ", h("span.tag", {}, RULES.copies(count))]),
      paragraph("", face.text),
      paragraph(".source", face.source && TABLE.source(face.source)),
    ),
  );
}
