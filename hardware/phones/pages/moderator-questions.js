// Answering for the seats: one pick, a pick that several share, or a show of hands.

import { Answers } from "./answers.js";
import { headline, numbered, soleChoice, untaken } from "./asks.js";
import { h } from "./dom.js";
import { _, listed, ngettext } from "./gettext.js";
import { link } from "./host-link.js";
import { button, dotted, faint, labelled, nameOf, option } from "./parts.js";

/** @import {Child} from "./dom.js" */
/** @import {Value} from "./answers.js" */
/** @typedef {Wire.SeatsQuestion} Question */

const ORDER = ["pick", "keys", "hold", "both"];
const MOST_NAMED = 4;

const answers = new Answers(link);
/** The question that the moderator has opened in place of the first, and what they have marked on the open one. */
let preferred = "";
/** @type {{of: string, value: Value | null, hands: Set<number>}} */
let draft = { of: "", value: null, hands: new Set() };

link.onScreen((screen, first) => {
  const questions = screen.page === "moderator" ? screen.questions : [];
  answers.update(
    questions.map(({ ask }) => ask),
    first,
  );
  if (!questions.some((it) => nameFor(it) === preferred)) preferred = "";
  if (!questions.some((it) => nameFor(it) === draft.of)) draft.of = "";
});

/** @param {Question} question */
function nameFor({ ask }) {
  return `${ask.kind} ${ask.title} ${ask.text}`;
}

/**
 * The question that has the page.
 * @param {Wire.ModeratorPage} screen
 * @returns {Question | undefined}
 */
export function openOne({ questions }) {
  const pressing = questions.filter(({ ask }) => !ask.aside && offered(ask).length > 0);
  pressing.sort((a, b) => ORDER.indexOf(a.ask.style) - ORDER.indexOf(b.ask.style));
  return questions.find((it) => nameFor(it) === preferred) ?? pressing[0];
}

/** @param {Wire.ModeratorPage} screen */
export function otherQuestions(screen) {
  const open = openOne(screen);
  const others = screen.questions.filter((it) => it !== open && offered(it.ask).length > 0);
  const chips = others.map((it) => {
    const prefer = () => {
      preferred = nameFor(it);
    };
    return button(
      ".button.small",
      { key: nameFor(it) },
      prefer,
      labelled(titleOf(it.ask), asked(screen, it)),
    );
  });
  return chips.length > 0 && h("div.stack", {}, faint(_("You can also answer:")), chips);
}

/** @param {Wire.Ask} ask */
function offered(ask) {
  return soleChoice(ask) ?? ask.choices;
}

/** @param {Wire.Ask} ask */
function titleOf(ask) {
  return ask.title || ask.button || ask.text || ask.choices[0].label;
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {Question} question
 */
function asked({ room }, { ask, answerers }) {
  return answerers === "any_one" && ask.seats.length > 1 ? "" : namesOf(room, ask.seats);
}

/**
 * Their names, or if they are many their number.
 * @param {Wire.Room} room
 * @param {readonly number[]} seats
 */
export function namesOf(room, seats) {
  if (seats.length > MOST_NAMED) return ngettext("{n} player", "{n} players", seats.length);
  return listed(seats.map((seat) => nameOf(room, seat)));
}

/**
 * Whether the moderator must say who answers, as well as what.
 * @param {Question} question
 */
function takesHands({ seats, answerers }) {
  return seats.length > 1 && (answerers === "each" || answerers === "whoever");
}

/**
 * A vote of yes or no: hands up are the first, and all the rest the second.
 * @param {Question} question
 */
function isVote(question) {
  return takesHands(question) && question.ask.style === "keys" && question.ask.choices.length === 2;
}

/** @param {Question} question */
function draftOf(question) {
  if (draft.of !== nameFor(question)) draft = { of: nameFor(question), value: null, hands: new Set() };
  const choices = offered(question.ask);
  if (isVote(question) || (takesHands(question) && choices.length === 1)) draft.value = choices[0].value;
  return draft;
}

/**
 * Whether something has been marked and not yet sent.
 * @param {Question} question
 */
export function isMarked(question) {
  const { value, hands } = draftOf(question);
  return takesHands(question) ? hands.size > 0 : value !== null;
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {Question} open
 * @returns {Child}
 */
export function question(screen, open) {
  const { ask } = open;
  if (ask.kind === "ready") return handsUp(screen, open, _("Mark any who know their cards already."));
  const title = ask.style === "keys" || ask.style === "hold" ? ask.text || titleOf(ask) : titleOf(ask);
  const head = headline(asked(screen, open), title, ask.style === "pick" && ask.text);
  const chosen = offered(ask).find(({ value }) => value === draftOf(open).value);
  if (!takesHands(open)) return h("div.stack", {}, head, ask.style === "pick" && choiceTiles(screen, open));
  if (!chosen)
    return h(
      "div.stack",
      {},
      head,
      faint(_("Choose an answer, and then who gives it.")),
      choiceTiles(screen, open),
    );
  return h("div.stack", {}, head, handsUp(screen, open, whomToTap(open, chosen)));
}

/**
 * @param {Question} open
 * @param {Wire.Choice} chosen
 */
function whomToTap(open, { seat, label }) {
  if (isVote(open)) return _("Tap everybody whose hand is up.");
  if (seat) return _("Now tap whoever picks {name}.", { name: label });
  return _("Tap whoever says “{answer}”.", { answer: label });
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {Question} open
 */
function choiceTiles(screen, open) {
  const marked = draftOf(open);
  const wide = open.ask.choices.some((it) => !it.seat && it.help);
  const tiles = open.ask.choices.map((choice) => {
    const choose = () => {
      marked.value = marked.value === choice.value ? null : choice.value;
    };
    const names = namesOf(screen.room, choice.picked_by);
    const picked = choice.picked_by.length > 0 && h("span.picked", {}, _("by {names}", { names }));
    const help = choice.seat ? dotted(cardAt(screen, choice.seat), choice.help) : choice.help;
    const props = { key: choice.value, off: answers.settling(open.ask) };
    return option(marked.value === choice.value, props, choose, labelled(numbered(choice), help, picked));
  });
  return h("div.tiles", { role: "group", "aria-label": open.ask.title, "data-wide": wide }, tiles);
}

/**
 * By day, a player may be looking on, so a tile has its card only at night.
 * @param {Wire.ModeratorPage} screen
 * @param {number} seat
 */
function cardAt({ secrets, public: { night, awake } }, seat) {
  return night && !awake && secrets.seats[seat - 1]?.place.card?.name;
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {Question} open
 * @param {string} hint
 */
function handsUp({ room, public: { table } }, open, hint) {
  const { hands, value } = draftOf(open);
  const able = open.seats.filter(({ barred }) => value === null || !barred.includes(value));
  const tiles = able.map(({ seat, answer }) => {
    const toggle = () => {
      if (hands.delete(seat)) return;
      if (open.answerers === "whoever") hands.clear();
      hands.add(seat);
    };
    const given = offered(open.ask).find((it) => it.value === answer)?.label;
    const label = labelled(
      numbered({ seat, label: nameOf(room, seat) }),
      // Such as that their vote counts twice, which a count of hands does not show.
      isVote(open) && table.places[seat - 1]?.note,
      given && h("span.picked", {}, given),
    );
    return option(hands.has(seat), { key: seat, off: answers.settling(open.ask) }, toggle, label);
  });
  const rest = () => {
    for (const { seat, answer } of able) if (answer === null) hands.add(seat);
  };
  const all = open.answerers === "each" && button(".button.small", {}, rest, _("All who have not answered"));
  return [
    h("p", {}, h("strong", {}, hint)),
    h("div.tiles", { role: "group", "aria-label": hint }, tiles),
    all,
  ];
}

/**
 * @param {Question} open
 * @param {(seat: Wire.AskedSeat) => Value | null} answerOf
 */
export function record(open, answerOf) {
  const given = open.seats.flatMap((it) => {
    const value = answerOf(it);
    return value === null ? [] : [{ seat: it.seat, number: it.number, value }];
  });
  if (given.length)
    answers.deliver({
      type: "answer-for",
      answers: open.answerers === "any_one" ? given.slice(0, 1) : given,
    });
  draft.of = preferred = "";
}

/**
 * The buttons that send what has been marked, under the receipt of any answer that has not been taken.
 * @param {Wire.ModeratorPage} screen
 * @param {Question} [open]
 */
export function answering(screen, open) {
  const buttons = !open ? [] : takesHands(open) ? forHands(screen, open) : forAll(open);
  return [untaken(answers, []), buttons.some(Boolean) && h("div.actions", {}, buttons)];
}

/** @param {Question} open */
function forAll(open) {
  const { ask } = open;
  const off = answers.settling(ask);
  const give = (/** @type {Value} */ value) => () => record(open, () => value);
  if (ask.style !== "pick") {
    return offered(ask).map(({ value, label }) =>
      button(".button", { key: value, off, "data-long": label.length > 14 }, give(value), label || _("Yes")),
    );
  }
  const chosen = ask.choices.find(({ value }) => value === draftOf(open).value);
  const offersBack = ask.back !== null && !ask.choices.some(({ value }) => value === ask.back);
  return [
    offersBack && button(".button.back", { off }, give(ask.back ?? ""), ask.button || _("Back")),
    chosen && button(".button.main", {}, give(chosen.value), labelled(_("Confirm"), chosen.label)),
  ];
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {Question} open
 */
function forHands({ room }, open) {
  const { hands, value } = draftOf(open);
  const choices = offered(open.ask);
  const chosen = choices.find((it) => it.value === value);
  if (!chosen) return [];
  if (isVote(open)) {
    // A ballot that somebody has cast on their own device stands, unless their hand is marked.
    const voteOf = (/** @type {Wire.AskedSeat} */ it) =>
      hands.has(it.seat) ? chosen.value : (it.answer ?? choices[1].value);
    const yes = open.seats.filter((it) => voteOf(it) === chosen.value).length;
    const count = _("Hands: {yes} up, {no} down", { yes, no: open.seats.length - yes });
    const press = () => record(open, voteOf);
    return [
      button(
        ".button.main",
        { off: answers.settling(open.ask) },
        press,
        labelled(_("Record the vote"), count),
      ),
    ];
  }
  const another = () => {
    draft.of = "";
  };
  const press = () => record(open, ({ seat }) => (hands.has(seat) ? chosen.value : null));
  const who =
    hands.size === 1 ? namesOf(room, [...hands]) : ngettext("{n} player", "{n} players", hands.size);
  const words = chosen.seat
    ? labelled(_("Record"), _("{name}, picked by {who}", { name: chosen.label, who }))
    : labelled(chosen.label, _("said by {who}", { who }));
  return [
    choices.length > 1 && button(".button.back", {}, another, _("Back")),
    hands.size > 0 && button(".button.main", {}, press, words),
  ];
}
