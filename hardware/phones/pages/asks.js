// A prompt by day: its words, its choices, and the buttons that answer it.

import { h } from "./dom.js";
import { _, listed, ngettext } from "./gettext.js";
import { alphabetically, MOST_UNGROUPED } from "./name-groups.js";
import { answeredCount, avatar, button, fold, icon, labelled, nameOf, option, paragraph } from "./parts.js";

/** @import {Answers} from "./answers.js" */
/** @import {Words} from "./parts.js" */
/** @typedef {{room: Wire.Room, answers: Answers, me: number}} Asking */

// The table's value for a prompt that is answered by one button.
const YES = "yes";
export const PLAIN_CHOICE = { seat: 0, help: "", picked_by: [], barred: false, cover_marks: 0, cost: "" };
const PRESSING = ["pick", "keys", "hold", "both", "scan"];
// With more choices than this, help is shown only for the chosen one.
const MOST_EXPLAINED = 8;
const MOST_PICKERS_NAMED = 2;

/**
 * The prompt that gets the page. The others fold away.
 * @param {readonly Wire.Ask[]} asks
 */
export function mainAsk(asks) {
  const open = asks.filter((ask) => !ask.aside && PRESSING.includes(ask.style));
  return open.sort((a, b) => PRESSING.indexOf(a.style) - PRESSING.indexOf(b.style))[0];
}

/**
 * In private the list starts where the table says, at random, so that the place of a thumb says nothing.
 * Among players, a choice such as Nobody keeps its place.
 * @param {Wire.Ask} ask
 */
export function ordered(ask) {
  const all = inFindingOrder(ask.choices);
  if (!ask.private) return all;
  const turned = [...all.slice(ask.start), ...all.slice(0, ask.start)];
  const seats = turned.filter((choice) => choice.seat);
  if (!seats.length) return turned;
  return ask.choices.map((choice) => (choice.seat && seats.shift()) || choice);
}

/**
 * Among many players, a name is found by the alphabet.
 * @param {readonly Wire.Choice[]} choices
 */
function inFindingOrder(choices) {
  const seats = choices.filter((choice) => choice.seat);
  if (seats.length <= MOST_UNGROUPED) return choices;
  seats.sort((a, b) => alphabetically(a.label, b.label));
  return choices.map((choice) => (choice.seat && seats.shift()) || choice);
}

/**
 * A prompt that is answered by one button has no choices of its own.
 * @param {Wire.Ask} ask
 */
export function soleChoice({ style, button: label }) {
  const single = style === "hold" || style === "both";
  return single ? [{ ...PLAIN_CHOICE, value: YES, label: label || _("Yes") }] : null;
}

/**
 * Who else has picked this, in words, or a mark that only looks like it.
 * @param {Asking} asking
 * @param {Wire.Choice} choice
 */
export function pickedBy({ room, me }, choice) {
  const others = choice.picked_by.filter((seat) => seat !== me);
  if (!others.length) return choice.cover_marks > 0 && h("span.picked", {}, _("random mark"));
  if (others.length > MOST_PICKERS_NAMED) {
    return h("span.picked", {}, ngettext("by {n} partner", "by {n} partners", others.length));
  }
  const names = listed(others.map((seat) => nameOf(room, seat)));
  // Translators: on a choice, who else has picked it.
  return h("span.picked", {}, _("by {names}", { names }));
}

/**
 * A player's label after their seat's number, which is what a table that cannot say names calls them.
 * @param {{seat: number, label: string}} choice
 */
export function numbered({ seat, label }) {
  const plain = seat === 0 || label.split(" ").includes(String(seat));
  return [!plain && h("small", { "aria-hidden": true }, `${seat}\u00a0`), label];
}

/**
 * How many tiles there are, for the style sheet to fit them to the screen.
 * @param {number} count
 */
export function crowd(count) {
  return count > 12 ? "large" : count > 8 && "some";
}

/**
 * What is asked, or what is going on.
 * @param {Words} eyebrow
 * @param {Words} title
 * @param {Words} text
 */
export function headline(eyebrow, title, text) {
  const heading = title && h("h2", { "data-long": title.length > 44 }, title);
  return h("div.question", {}, paragraph(".eyebrow", eyebrow), heading, paragraph("", text));
}

/**
 * @param {Asking} asking
 * @param {Wire.Ask} ask
 */
export function choices(asking, ask) {
  if (ask.style !== "pick") return null;
  const { answers } = asking;
  // A private answer leaves the screen once it is given.
  const chosen = answers.selection(ask) ?? (ask.private ? null : answers.given(ask));
  const wordy = (/** @type {Wire.Choice} */ it) => !it.seat && (it.help !== "" || it.label.length > 22);
  const many = ask.choices.length > MOST_EXPLAINED;
  const wide = !many && ask.choices.some(wordy);
  const tiles = ordered(ask).map((choice) =>
    option(
      choice.value === chosen,
      { key: choice.value, off: choice.barred || answers.settling(ask), "data-barred": choice.barred },
      () => answers.select(ask, choice.value),
      choice.seat > 0 && avatar(choice.seat),
      labelled(numbered(choice), (wide || choice.seat > 0) && choice.help, pickedBy(asking, choice)),
    ),
  );
  const props = { role: "group", "aria-label": ask.title, "data-wide": wide, "data-private": ask.private };
  return h("div.choices", { ...props, "data-crowd": crowd(tiles.length) }, tiles);
}

/**
 * The buttons that send an answer, under how the answer stands.
 * @param {Asking} asking
 * @param {Wire.Ask} ask
 */
export function actions({ answers }, ask) {
  const buttons = ask.style === "pick" ? confirming(answers, ask) : pressing(answers, ask);
  const chosen = ask.choices.find((choice) => choice.value === answers.selection(ask));
  const unexplained = ask.choices.length > MOST_EXPLAINED && ask.choices.some((it) => it.help && !it.seat);
  return [
    unexplained && h("p.help", {}, chosen?.help ?? _("Tap one to read about it.")),
    receipt(answers, ask, ask.private ? "" : answeredCount(ask)),
    buttons.length > 0 && h("div.actions", {}, buttons),
  ];
}

/**
 * @param {Answers} answers
 * @param {Wire.Ask} [ask]
 * @param {string} otherwise
 */
export function receipt(answers, ask, otherwise = "") {
  const { text, arrived } = answers.receipt(ask);
  const said = h("span", { role: "status" }, arrived && icon("check"), text);
  return h("p.receipt", { "data-arrived": arrived }, said, !text && otherwise);
}

/**
 * The receipt for an answer that is late, refused or still on its way. It must be seen on every panel.
 * @param {Answers} answers
 * @param {readonly Wire.Ask[]} asks The prompts that are open.
 */
export function untaken(answers, asks) {
  for (const ask of [...asks, undefined]) {
    const { text, arrived } = answers.receipt(ask);
    if (text && !arrived) return receipt(answers, ask);
  }
  return null;
}

/**
 * @param {Answers} answers
 * @param {Wire.Ask} ask
 * @param {readonly Wire.Choice[]} offered
 * @param {boolean} namesAnswer Whether the button says what has been answered.
 */
export function confirming(answers, ask, offered = ask.choices, namesAnswer = false) {
  const { back } = ask;
  const chosen = offered.find((choice) => choice.value === answers.selection(ask));
  const confirm = () => chosen && answers.send(ask, chosen.value);
  const given = offered.find((choice) => choice.value === ask.answer);
  const change = _("Choose again to change it");
  const changing =
    given && namesAnswer ? labelled(_("Picked: {choice}", { choice: given.label }), change) : change;
  const idle = given ? changing : _("Choose, then confirm");
  const label = chosen ? labelled(chosen.barred ? _("Not this one") : _("Confirm"), chosen.label) : idle;
  const offersBack = back !== null && !ask.choices.some((choice) => choice.value === back);
  const off = answers.settling(ask);
  return [
    offersBack && button(".button.back", { off }, () => answers.send(ask, back), ask.button || _("Back")),
    button(".button.main.confirm", { off: !chosen || chosen.barred }, confirm, label),
  ];
}

/**
 * A button for each answer. Two look alike, pressed or not, since a ballot is secret until the vote closes.
 * @param {Answers} answers
 * @param {Wire.Ask} ask
 */
function pressing(answers, ask) {
  const offered = soleChoice(ask) ?? ask.choices;
  const labelledOnes = offered.filter(({ label }) => label);
  const shown = labelledOnes.length ? labelledOnes : offered;
  const classes = shown.length > 1 ? ".button.key" : ".button.key.main";
  const off = answers.settling(ask);
  return shown.map(({ value, label }) => {
    const given = answers.given(ask) === value;
    const props = { key: value, "data-long": label.length > 14, "aria-pressed": given, off };
    const words = h("span", {}, label || _("Yes"));
    return button(classes, props, () => answers.send(ask, value), words, given && icon("check"));
  });
}

/**
 * A prompt that the player may open, while other things go on.
 * @param {Asking} asking
 * @param {Wire.Ask} ask
 */
export function aside(asking, ask) {
  const { answers } = asking;
  if (ask.style === "keys" && ask.choices.length === 1) {
    const [{ value, label }] = ask.choices;
    const props = { key: ask.kind, off: answers.settling(ask) };
    return button(".button.small", props, () => answers.send(ask, value), label);
  }
  const title = ask.title || ask.button || _("Something else");
  const parts = [paragraph("", ask.text), choices(asking, ask), ...actions(asking, ask)];
  const folded = fold(ask.kind, title, ...parts);
  return { ...folded, props: { ...folded.props, ontoggle: () => answers.settleAgain(ask) } };
}
