// Every seat's card and what its player knows, with the rulings that the moderator can make by hand.

import { cardList } from "./card-list.js";
import { asksFirst, withQuestion } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart } from "./gettext.js";
import { send } from "./host-link.js";
import { showCardsOf } from "./moderator-showing.js";
import { avatar, button, dotted, emblem, faint, fold, labelled, nameOf } from "./parts.js";
import { inPlay, readingPage, tracks } from "./table.js";

/** The seat whose details are open. Forty seats' would be too much to draw at every change. */
let opened = 0;

/**
 * @param {Wire.ModeratorPage} screen
 * @returns {import("./dom.js").Child[]}
 */
export function cardsPanel(screen) {
  const { secrets, public: open } = screen;
  if (!secrets.seats.length) return [faint(_("The cards will be here once they are dealt."))];
  const rows = secrets.seats.map((it) => row(screen, it));
  return [tracks(open.table), h("ol.sitters.seats", {}, rows), inPlay(open.table)];
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {Wire.SeatSecrets} secrets
 */
function row(screen, { place, pages }) {
  const { seat, card, role, things } = place;
  const dead = screen.public.table.places[seat - 1]?.alive === false;
  const face = card ?? role;
  const facts = dotted(card?.name, role?.name, dead && _("dead"), ...things.map(({ name }) => name));
  const toggle = () => {
    opened = opened === seat ? 0 : seat;
  };
  const summary = button(
    ".beside",
    { "aria-expanded": opened === seat },
    toggle,
    h("span.portrait", { "data-dead": dead }, face ? emblem(face.id) : avatar(seat, dead)),
    labelled([`${seat}\u00a0`, h("bdi", {}, nameOf(screen.room, seat))], facts, screen.marks[seat - 1]),
  );
  return h("li", { key: seat, "data-dead": dead }, summary, opened === seat && details(screen, seat, pages));
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {number} seat
 * @param {readonly Wire.Page[]} pages
 */
function details(screen, seat, pages) {
  const rulings = screen.rulings.filter((it) => it.seat === seat);
  const plain = rulings
    .filter((it) => !it.needs_card)
    .map(({ kind, label, sentence }) =>
      asksFirst(label, sentence, () => send({ type: "make-ruling", kind, seat })),
    );
  const show =
    pages.length > 0 && button(".button.small", {}, () => showCardsOf([seat]), _("Show them their card"));
  const changes = rulings.filter((it) => it.needs_card).map((it) => cardChoice(screen, it));
  return h("div.stack", {}, h("div.row", {}, plain, show), changes, pages.map(readingPage));
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {Wire.RulingChoice} ruling
 */
function cardChoice({ cards, secrets, room }, { seat, kind, label, sentence }) {
  const others = cards.filter(({ id }) => id !== secrets.seats[seat - 1].place.card?.id);
  const groups = [...new Set(cards.map((card) => card.kind))]
    .map((title) => ({ title, faces: others.filter((card) => card.kind === title) }))
    .filter(({ faces }) => faces.length > 0);
  /** @param {Wire.CardFace} face */
  const tile = ({ id, name: card }) => {
    // Translators: `outcome` is one or more whole sentences.
    const sure = _("{name}: {card}? {outcome}", { name: apart(nameOf(room, seat)), card, outcome: sentence });
    const give = withQuestion(sure, () => send({ type: "make-ruling", kind, seat, card: id }));
    return button(".option", { key: id }, give, emblem(id), labelled(card));
  };
  const list = cardList(`${kind}-${seat}`, groups, (faces) =>
    h("div.tiles", { "data-wide": "half" }, faces.map(tile)),
  );
  return fold(kind, label, list);
}
