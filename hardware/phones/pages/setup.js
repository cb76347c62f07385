// What the host settles between games: the bots, the game, its deck and its options.

import { h } from "./dom.js";
import { HOST } from "./host-words.js";
import { button, emblem, fold, icon, labelled, option, paragraph } from "./parts.js";

/** @import {Send} from "./joining.js" */

/**
 * @param {Wire.GameSetup} setup
 * @param {Send} send
 */
export function bots({ bots: count, most_bots: most }, send) {
  const change = (/** @type {number} */ by) => send({ type: "set-bots", count: count + by });
  const counter = stepper(HOST.aBot, count, count > 0, count < most, change);
  return h("div.counted", {}, labelled(HOST.bots, HOST.botsHelp), counter);
}

/**
 * @param {string} thing
 * @param {number} count
 * @param {boolean} fewer
 * @param {boolean} more
 * @param {(by: number) => void} change
 */
function stepper(thing, count, fewer, more, change) {
  return h(
    "div.stepper",
    {},
    button(
      ".button.square",
      { "aria-label": HOST.takeOut(thing), off: !fewer },
      () => change(-1),
      icon("minus"),
    ),
    h("output", {}, String(count)),
    button(".button.square", { "aria-label": HOST.add(thing), off: !more }, () => change(1), icon("plus")),
  );
}

/**
 * @param {Wire.GameSetup} setup
 * @param {Send} send
 */
export function gameChoices({ games, game }, send) {
  const items = games.map(({ id, title, blurb, emblem: sign }) =>
    option(
      id === game,
      { key: id },
      () => send({ type: "set-game", game: id }),
      emblem(sign),
      labelled(title, blurb),
    ),
  );
  return h("section.box.stack", { key: "game" }, h("h2", {}, HOST.game), items);
}

/**
 * @param {Wire.GameSetup} setup
 * @param {Send} send
 */
export function options(setup, send) {
  const folds = setup.options.map(({ name, title, values, place: chosen }) => {
    const items = values.map((value, place) =>
      option(place === chosen, {}, () => send({ type: "set-option", name, place }), labelled(value)),
    );
    return fold(name, labelled(title, values[chosen]), items);
  });
  return h(
    "section.box.stack",
    { key: "options" },
    h("h2", {}, HOST.options),
    paragraph(".faint", setup.night),
    h("div.list", {}, folds),
  );
}

/**
 * @param {Wire.DeckView} deck
 * @param {Send} send
 */
export function deckBuilder(deck, send) {
  const held = deck.cards.filter((card) => card.count > 0);
  const size = held.reduce((sum, card) => sum + card.count, 0);
  const hand = held.map(({ face, count }) =>
    h(
      "li",
      { key: face.id },
      emblem(face.id),
      count > 1 && h("span.number", {}, `×${count}`),
      h("small", {}, face.name),
    ),
  );
  const presets = deck.presets.map(({ id, name, text }) =>
    option(
      id === deck.preset,
      { key: id },
      () => send({ type: "change-deck", preset: id }),
      labelled(name, text),
    ),
  );
  const inUse = deck.presets.find((preset) => preset.id === deck.preset)?.name ?? HOST.ownDeck;
  return h(
    "section.box.stack.deck",
    { key: "deck" },
    h("h2", {}, HOST.deck, " ", h("small", {}, HOST.deckSize(size, deck.seats))),
    h("ul.hand", {}, hand),
    balance(deck, send),
    h(
      "div.list",
      {},
      fold("presets", labelled(HOST.presets, inUse), presets),
      fold("cards", labelled(HOST.changeCards), h("div.pinned", {}, oddsBar(deck)), shelves(deck, send)),
    ),
  );
}

/**
 * @param {Wire.DeckView} deck
 * @param {Send} send
 */
function balance(deck, send) {
  const take = button(".button.small", {}, () => send({ type: "change-deck" }), HOST.takeAdvice);
  return h(
    "div.stack",
    { role: "status" },
    oddsBar(deck),
    paragraph(".faint", deck.odds_note),
    paragraph(".warning", deck.fault || deck.warning),
    deck.advice && h("div.counted", {}, h("p", {}, deck.advice), take),
  );
}

/** @param {Wire.DeckView} deck */
function oddsBar({ odds }) {
  const shares = odds.map(({ side, percent }) => h("i", { key: side, vars: { share: percent } }));
  const legend = odds.map(({ side, percent }) =>
    h("li", { key: side }, `${side} `, h("b", {}, `${percent}%`)),
  );
  return h("div.odds", {}, h("div.shares", {}, shares), h("ul", { "aria-label": HOST.odds }, legend));
}

/**
 * Every card, under its side.
 * @param {Wire.DeckView} deck
 * @param {Send} send
 */
function shelves({ cards }, send) {
  /** @param {Wire.DeckCard} card */
  const row = ({ face, count, can_add, can_remove }) =>
    h(
      "li.counted",
      { key: face.id, "data-in": count > 0 },
      emblem(face.id),
      labelled(face.name),
      stepper(face.name, count, can_remove, can_add, (by) =>
        send({ type: "change-deck", card: face.id, by }),
      ),
      h("small", {}, face.text),
    );
  return [...new Set(cards.map((card) => card.face.kind))].map((side) =>
    h(
      "section",
      { key: side },
      h("h3.eyebrow", {}, side),
      h("ul.shelf", {}, cards.filter((card) => card.face.kind === side).map(row)),
    ),
  );
}
