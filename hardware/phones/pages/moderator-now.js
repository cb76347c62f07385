// What the moderator has to say and do at this moment.

import { costlyButton, withQuestion } from "./confirm.js";
import { h } from "./dom.js";
import { _ } from "./gettext.js";
import { shortMenus } from "./host-controls.js";
import { link, send } from "./host-link.js";
import { answering, isMarked, namesOf, openOne, otherQuestions, question } from "./moderator-questions.js";
import { showCards, showNote } from "./moderator-showing.js";
import { button, dotted, faint, labelled, paragraph } from "./parts.js";
import { tracks } from "./table.js";

/** @import {Child} from "./dom.js" */

/** @param {Wire.ModeratorPage} screen */
export function nowKey(screen) {
  const open = openOne(screen);
  return `${screen.public.corner} ${open?.ask.kind} ${open?.ask.title}`;
}

/**
 * @param {Wire.ModeratorPage} screen
 * @returns {Child[]}
 */
export function nowPanel(screen) {
  const { room, notes, step, public: table } = screen;
  const open = openOne(screen);
  const idle =
    table.night && step && !open && !notes.length && screen.secrets.seats.some((it) => it.place.card);
  return [
    script(screen),
    paragraph(".story.centred", !open && screen.voice && table.status),
    faint(idle && _("There is nothing to enter. Wait a little, so that the sleepers cannot tell.")),
    notes.map((it) => note(room, it)),
    open && question(screen, open),
    open && showChoices(open),
    otherQuestions(screen),
    tracks(table.table),
  ];
}

/**
 * With the voice off, every line since the moderator last acted. Otherwise only the latest.
 * @param {Wire.ModeratorPage} screen
 */
export function script({ script: lines, voice, public: { caption } }) {
  if (voice || !lines.length) return h("div.script", { key: "said" }, paragraph(".caption", caption));
  const said = lines.map((line) => paragraph(".story", line));
  const latestInSight = h("div.lines.newest-last", { role: "log", tabindex: 0 }, h("div.script", {}, said));
  return h("div.script.box", { key: "say" }, paragraph(".eyebrow", _("Say")), latestInSight);
}

/**
 * @param {Wire.Room} room
 * @param {Wire.SeatNote} told
 */
function note(room, { seats, note: { big, text } }) {
  const title = paragraph(".eyebrow", _("For {names} alone", { names: namesOf(room, seats) }));
  const show = button(".button.small", {}, () => showNote(big, text), _("Show them"));
  return h(
    "div.box.told",
    { key: `${seats}` },
    h("div.beside", {}, title, show),
    paragraph(".big", big),
    paragraph("", text),
  );
}

/**
 * A player who has actions to choose from must be able to read them.
 * @param {Wire.SeatsQuestion} question
 */
function showChoices({ ask }) {
  const actions = ask.style === "pick" && ask.seats.length === 1 ? ask.choices.filter((it) => !it.seat) : [];
  const lines = [ask.text, ...actions.map(({ label, help }) => dotted(label, help))];
  const show = () => showNote(ask.title, lines.join("\n"));
  return actions.some(({ help }) => help) && button(".button.small", {}, show, _("Show them their choices"));
}

/**
 * The question's buttons, and under them those that move the game on.
 * @param {Wire.ModeratorPage} screen
 */
export function nowDock(screen) {
  const [open, menus] = [openOne(screen), shortMenus(screen)];
  const isIdle = !open && !screen.step && !menus.length && screen.can_pause;
  return h(
    "div.stack.host-dock",
    {},
    open?.ask.kind === "ready" ? showCards(screen, open) : answering(screen, open),
    screen.step && !(open && isMarked(open)) && stepButton(screen.step),
    menus,
    isIdle && button(".button.small", { off: !link.live }, () => send({ type: "skip" }), _("Skip this line")),
  );
}

/**
 * For the top of the page, out of the way of a thumb that is answering.
 * @param {Wire.ModeratorPage} screen
 */
export function goingBack({ can_pause: canPause, can_step_back: canStepBack, public: table }) {
  const sure = _("Go back a step? The last answers are dropped, and their turn is called again.");
  const back = withQuestion(sure, () => send({ type: "step-back" }));
  const pause = () => send({ type: "pause" });
  return [
    table.night && button(".button.small", { key: "back", off: !canStepBack }, back, _("Back a step")),
    button(".button.small", { key: "pause", off: !link.live || !canPause }, pause, _("Pause or undo")),
  ];
}

/** @param {Wire.Step} step */
function stepButton({ number, label, cost }) {
  const end = () => send({ type: "end-step", number });
  const classes = cost ? ".button.step" : ".button.step.main";
  return costlyButton(
    classes,
    `step ${number} ${!cost}`,
    cost ? withQuestion(cost, end) : end,
    labelled(_("Next"), label),
  );
}
