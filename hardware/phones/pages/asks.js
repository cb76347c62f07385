// A prompt by day: its words, its choices, and the buttons that answer it.

import { h } from "./dom.js";
import { avatar, button, fold, icon, labelled, nameOf, option, paragraph } from "./parts.js";
import { ASK } from "./words.js";

/** @import {Answers} from "./answers.js" */
/** @typedef {{room: Wire.Room, answers: Answers, me: number}} Asking */

// The table's value for a prompt that is answered by one button.
export const YES = "yes";
const PRESSING = ["pick", "keys", "hold", "both", "scan"];
// With more choices than this, help is shown only for the chosen one.
const MOST_EXPLAINED = 8;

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
  if (!ask.private) return ask.choices;
  const turned = [...ask.choices.slice(ask.start), ...ask.choices.slice(0, ask.start)];
  const seats = turned.filter((choice) => choice.seat);
  if (!seats.length) return turned;
  return ask.choices.map((choice) => (choice.seat && seats.shift()) || choice);
}

/**
 * Who else has picked this, in words, or a mark that only looks like it.
 * @param {Asking} asking
 * @param {Wire.Choice} choice
 */
export function pickedBy({ room, me }, choice) {
  const others = choice.picked_by.filter((seat) => seat !== me);
  if (!others.length) return choice.cover_marks > 0 && h("span.picked", {}, ASK.coverMark);
  return h("span.picked", {}, ASK.pickedBy(others.map((seat) => nameOf(room, seat))));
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

/** @param {Wire.Ask} ask */
export function question(ask) {
  const title = ask.title || ask.text;
  return h(
    "div.question",
    {},
    paragraph(".eyebrow", ask.private && ASK.private),
    title && h("h2", { "data-long": title.length > 44 }, title),
    paragraph("", ask.title && ask.text),
  );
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
  const count = ask.answered && !ask.private && ASK.answered(ask.answered.length, ask.seats.length);
  return [
    unexplained && h("p.help", {}, chosen?.help ?? ASK.tapToRead),
    receipt(answers, ask, count || ""),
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
  const idle = !given ? ASK.choose : namesAnswer ? labelled(ASK.picked(given.label), ASK.change) : ASK.change;
  const label = chosen ? labelled(chosen.barred ? ASK.barred : ASK.confirm, chosen.label) : idle;
  const offersBack = back !== null && !ask.choices.some((choice) => choice.value === back);
  return [
    offersBack &&
      button(
        ".button.back",
        { off: answers.settling(ask) },
        () => answers.send(ask, back),
        ask.button || ASK.back,
      ),
    button(".button.main.confirm", { off: !chosen || chosen.barred }, confirm, label),
  ];
}

/**
 * A button for each answer. Two look alike, pressed or not, since a ballot is secret until the vote closes.
 * @param {Answers} answers
 * @param {Wire.Ask} ask
 */
function pressing(answers, ask) {
  const single = ask.style === "hold" || ask.style === "both";
  const offered = single ? [{ value: YES, label: ask.button }] : ask.choices;
  const labelledOnes = offered.filter(({ label }) => label);
  const shown = labelledOnes.length ? labelledOnes : offered;
  return shown.map(({ value, label }) => {
    const given = answers.given(ask) === value;
    const props = {
      key: value,
      "data-long": label.length > 14,
      "aria-pressed": given,
      off: answers.settling(ask),
    };
    const classes = shown.length > 1 ? ".button.key" : ".button.key.main";
    return button(
      classes,
      props,
      () => answers.send(ask, value),
      h("span", {}, label || ASK.yes),
      given && icon("check"),
    );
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
    return button(
      ".button.small",
      { key: ask.kind, off: answers.settling(ask) },
      () => answers.send(ask, value),
      label,
    );
  }
  const title = ask.title || ask.button || ASK.more;
  const parts = [paragraph("", ask.text), choices(asking, ask), ...actions(asking, ask)];
  const folded = fold(ask.kind, title, ...parts);
  return { ...folded, props: { ...folded.props, ontoggle: () => answers.settleAgain(ask) } };
}
