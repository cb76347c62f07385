// What the host settles between games: the bots, the game, its deck and its options.

import { cardList } from "./card-list.js";
import { h } from "./dom.js";
import { _, ngettext } from "./gettext.js";
import { send } from "./host-link.js";
import { ownCards } from "./own-cards.js";
import { button, emblem, faint, fold, icon, labelled, option, paragraph, section } from "./parts.js";
import { savedDecks } from "./saved-decks.js";

/** @import {Props} from "./dom.js" */

// In the order of the odds. Any further side has the last.
const SIDE_COLOURS = ["#8fd6a4", "#d9564e", "#ecbe62", "#c882ff", "#6ec6ff", "#f4f1ea", "#ff9d5c"];

/** @param {Wire.GameSetup} setup */
export function bots({ bots: count, most_bots: most }) {
  const change = (/** @type {number} */ by) => send({ type: "set-bots", count: count + by });
  const fewer = { "aria-label": _("Take out a bot"), off: count <= 0 };
  const more = { "aria-label": _("Add a bot"), off: count >= most };
  const counter = stepper(count, fewer, more, change);
  return h("div.beside", {}, labelled(_("Bots"), _("They fill seats, so that a few can play.")), counter);
}

/**
 * @param {number} count
 * @param {Props} fewer
 * @param {Props} more
 * @param {(by: number) => void} change
 */
function stepper(count, fewer, more, change) {
  return h(
    "div.stepper",
    {},
    button(".button.square", fewer, () => change(-1), icon("minus")),
    h("output", {}, String(count)),
    button(".button.square", more, () => change(1), icon("plus")),
  );
}

/** @param {Wire.GameSetup} setup */
export function gameChoices({ games, game }) {
  const items = games.map(({ id, title, blurb, emblem: sign }) =>
    option(
      id === game,
      { key: id },
      () => send({ type: "set-game", game: id }),
      emblem(sign),
      labelled(title, blurb),
    ),
  );
  return section("game", _("Game"), items);
}

/** @param {Wire.GameSetup} setup */
export function options(setup) {
  const folds = setup.options.map(({ name, title, values, place: chosen }) => {
    const items = values.map((value, place) =>
      option(place === chosen, {}, () => send({ type: "set-option", name, place }), labelled(value)),
    );
    return fold(name, labelled(title, values[chosen]), items);
  });
  return section("options", _("Options"), faint(setup.night), h("div.list", {}, folds));
}

/** @param {Wire.DeckView} deck */
export function deckBuilder(deck) {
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
  const isFull = !deck.is_fixed && !deck.cards.some((card) => card.can_add);
  const full = faint(isFull && _("Every seat has a card. To add another, take one out first."));
  const presets = deck.presets.map(({ id, name, text }) =>
    option(
      id === deck.preset,
      { key: id },
      () => send({ type: "change-deck", preset: id }),
      labelled(name, text),
    ),
  );
  // Translators: this goes into "{n} cards for {seats}".
  const seats = ngettext("{n} seat", "{n} seats", deck.seats);
  const sizes = ngettext("{n} card for {seats}", "{n} cards for {seats}", size, { seats });
  const spare =
    deck.spare > 0 &&
    ngettext(
      "{n} card is dealt to nobody, and is spare.",
      "{n} cards are dealt to nobody, and are spare.",
      deck.spare,
    );
  const inUse = deck.presets.find((preset) => preset.id === deck.preset)?.name ?? _("A deck of your own");
  const odds = h("div.pinned", {}, oddsBar(deck));
  const folds = [
    fold("presets", labelled(_("Ready-made decks"), inUse), presets),
    !deck.is_fixed && savedDecks(deck),
    fold("cards", labelled(_("Add or take out cards")), odds, full, shelves(deck)),
    !deck.is_fixed && ownCards(deck),
  ];
  const title = [_("Deck"), " ", h("small", {}, sizes)];
  return section(
    "deck",
    title,
    h("ul.hand", {}, hand),
    faint(spare),
    balance(deck),
    h("div.list", {}, folds),
  );
}

/** @param {Wire.DeckView} deck */
function balance(deck) {
  const take = button(".button.small", {}, () => send({ type: "change-deck" }), _("Make that change"));
  return h(
    "div.stack",
    { role: "status" },
    oddsBar(deck),
    faint(deck.odds_note),
    paragraph(".warning", deck.fault || deck.warning),
    deck.advice && h("div.beside", {}, h("p", {}, deck.advice), take),
  );
}

/** @param {Wire.DeckView} deck */
function oddsBar({ odds }) {
  const props = odds.map(({ side, percent }, place) => ({
    key: side,
    vars: { share: percent, side: SIDE_COLOURS[Math.min(place, SIDE_COLOURS.length - 1)] },
  }));
  const shares = props.map((it) => h("i", it));
  const legend = odds.map(({ side, percent }, place) =>
    h("li", props[place], `${side} `, h("b", {}, _("{percent}%", { percent }))),
  );
  const label = _("Who would win");
  return h("div.odds", {}, h("div.shares", {}, shares), h("ul", { "aria-label": label }, legend));
}

/** @param {Wire.DeckView} deck */
function shelves({ cards, groups }) {
  const byId = Object.fromEntries(cards.map((card) => [card.face.id, card]));
  const shelved = groups.map(({ title, ids }) => {
    const held = ids.reduce((sum, id) => sum + byId[id].count, 0);
    const note = held ? ngettext("{n} in the deck", "{n} in the deck", held) : "";
    return { title, note, faces: ids.map((id) => byId[id].face) };
  });
  const shelf = (/** @type {readonly Wire.CardFace[]} */ faces) => faces.map(({ id }) => cardRow(byId[id]));
  return cardList("deck-search", shelved, (faces) => h("ul.shelf", {}, shelf(faces)));
}

/** @param {Wire.DeckCard} card */
function cardRow({ face, count, can_add, can_remove, note }) {
  return h(
    "li.beside",
    { key: face.id, "data-in": count > 0 },
    emblem(face.id),
    labelled(face.name),
    stepper(
      count,
      { "aria-label": _("Take out {card}", { card: face.name }), off: !can_remove },
      { "aria-label": _("Add {card}", { card: face.name }), off: !can_add },
      (by) => send({ type: "change-deck", card: face.id, by }),
    ),
    h("small", {}, face.text),
    note && h("small.card-note", {}, note),
  );
}
