// Showing one player their card, or what they are told. Meanwhile the page has nothing else on it.

import { costlyButton } from "./confirm.js";
import { h } from "./dom.js";
import { _, apart } from "./gettext.js";
import { answering, record } from "./moderator-questions.js";
import { avatar, button, faint, nameOf, paragraph } from "./parts.js";
import { readingPage } from "./table.js";

/** @type {{big: string, text: string} | null} */
let note = null;
/** @type {number[]} The seats that are still to be shown their cards. The first is being shown its own. */
let queue = [];
let faceUp = false;
/** Whether the last card has been hidden, and a player may still be looking at the screen. */
let handingBack = false;

/** @type {(big: string, text: string) => void} */
export function showNote(big, text) {
  note = { big, text };
}

/** @param {number[]} seats */
export function showCardsOf(seats) {
  [queue, faceUp, handingBack] = [seats, false, false];
}

/**
 * For the dock, while the table waits for everybody to read their card.
 * @param {Wire.ModeratorPage} screen
 * @param {Wire.SeatsQuestion} reading
 */
export function showCards(screen, reading) {
  const unread = reading.seats.filter(({ answer }) => answer === null).map(({ seat }) => seat);
  const withoutPhone = unread.filter((seat) => screen.room.sitters[seat - 1]?.device === "guests");
  const begin = () => showCardsOf(withoutPhone.length ? withoutPhone : unread);
  return [answering(screen, reading), button(".button.main", {}, begin, _("Show each their card"))];
}

/** @param {Wire.ModeratorPage} screen */
export function shownToPlayer(screen) {
  if (!screen.secrets.seats.length) [note, queue, handingBack] = [null, [], false];
  if (note) {
    const hide = () => {
      note = null;
    };
    const words = [
      paragraph(".verdict", note.big),
      ...note.text.split("\n").map((line) => paragraph(".story", line)),
    ];
    return sheet(words, costlyButton(".button", "hide note", hide, _("Hide it")));
  }
  if (!queue.length) return handingBack ? handBack() : null;
  return faceUp ? card(screen, queue[0]) : cover(screen, queue[0]);
}

function handBack() {
  const warning = faint(_("The next page shows every card, so let no player see it."));
  const back = costlyButton(".button.main", "hand back", () => showCardsOf([]), _("Back to moderating"));
  return sheet([paragraph(".verdict", _("For the moderator")), warning], back);
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {number} seat
 */
function cover({ room }, seat) {
  const name = apart(nameOf(room, seat));
  const turn = () => {
    faceUp = true;
  };
  const stop = () => {
    [queue, handingBack] = [[], true];
  };
  return sheet(
    [avatar(seat), paragraph(".verdict", name), faint(_("Let nobody else see the screen."))],
    button(".button.small", {}, stop, _("Stop")),
    costlyButton(".button.main", `show ${seat}`, turn, _("Show {name} their card", { name })),
  );
}

/**
 * @param {Wire.ModeratorPage} screen
 * @param {number} seat
 */
function card({ room, secrets, questions }, seat) {
  const done = () => {
    const reading = questions.find(({ ask }) => ask.kind === "ready");
    if (reading) record(reading, (it) => (it.seat === seat ? reading.ask.choices[0].value : null));
    showCardsOf(queue.slice(1));
    handingBack = true;
  };
  const pages = secrets.seats[seat - 1].pages.map(readingPage);
  const label = queue.length > 1 ? _("Hide it, and go on") : _("Hide it");
  return sheet(
    [paragraph(".eyebrow", nameOf(room, seat)), h("div.stack.pages", {}, pages)],
    costlyButton(".button.main", `hide ${seat}`, done, label),
  );
}

/** @type {(content: import("./dom.js").Child, ...buttons: ReturnType<typeof h>[]) => ReturnType<typeof h>} */
function sheet(content, ...buttons) {
  return h(
    "div.host.showing",
    {},
    h("main.panel", {}, content),
    h("footer.dock", {}, h("div.stack", {}, buttons)),
  );
}
