// The seat page at night. A real pick, a decoy, a result and having nothing to do all have one layout: a few
// lines, a tile for each seat, and one button. So neither a phone's light nor its owner's thumb tells which.

import { confirming, crowd, numbered, ordered, pickedBy, receipt, soleChoice } from "./asks.js";
import { h, redraw } from "./dom.js";
import { _, apart } from "./gettext.js";
import { button, labelled, nameOf, option, paragraph } from "./parts.js";

/** @import {Asking} from "./asks.js" */

// With eyes closed, a question waits for this long after the last tap on cover, so that none can answer it.
const STILL_MS = 1200;

// The seat that has been tapped as cover, and when cover was last tapped. It is never sent.
let cover = 0;
let tappedAt = -STILL_MS;

/**
 * The main panel, and what goes under it.
 * @param {Asking} asking
 * @param {Wire.SeatPage} screen
 * @param {Wire.Ask} [asked]
 */
export function nightView(asking, screen, asked) {
  const waits = Boolean(asked) && !screen.public.awake && performance.now() < tappedAt + STILL_MS;
  const ask = waits ? undefined : asked;
  return { panel: nightPanel(asking, screen, ask, waits), dock: nightActions(asking, screen, ask) };
}

/** @param {number} seat */
function tapCover(seat) {
  cover = seat;
  tappedAt = performance.now();
  setTimeout(redraw, STILL_MS + 5);
}

/**
 * @param {Asking} asking
 * @param {Wire.SeatPage} screen
 * @param {Wire.Ask | undefined} ask
 * @param {boolean} waits Whether a question is waiting for the tapping to stop.
 */
function nightPanel(asking, screen, ask, waits) {
  const { answers, room } = asking;
  const note = screen.own?.note;
  const choices = ask ? offered(ask) : [];
  const chosen = ask && (answers.selection(ask) ?? answers.given(ask));
  const help = choices.find((choice) => choice.value === chosen)?.help;
  const idle = !ask && !note && !waits;
  const lines = [
    waits && _("You are asked. Stop tapping, and look."),
    ask?.title && note?.big,
    note?.text,
    help || ask?.text,
    idle && screen.public.caption,
    idle && _("Nothing is asked of you."),
  ];
  const idleTiles = screen.public.cover ? coverTiles(room) : [];
  const tiles = ask && choices.length ? realTiles(asking, ask, choices, chosen) : idleTiles;
  const blanks = Array.from({ length: room.sitters.length - tiles.length }, () => h("span.option", {}));
  return [
    h(
      "div.question",
      {},
      h("h2", {}, ask?.title || note?.big || _("Night")),
      [...new Set(lines)].map((line) => paragraph("", line)),
    ),
    h(
      "div.choices",
      {
        role: "group",
        "aria-label": ask?.title ?? _("Night"),
        "data-crowd": crowd(tiles.length + blanks.length),
      },
      tiles,
      blanks,
    ),
  ];
}

/**
 * @param {Asking} asking
 * @param {Wire.SeatPage} screen
 * @param {Wire.Ask} [ask]
 */
function nightActions({ answers, room }, { public: open }, ask) {
  const choices = ask ? offered(ask) : [];
  const live = ask && choices.length > 0;
  const buttons = live ? confirming(answers, ask, choices, true) : open.cover && coverButton(room);
  const marked = choices.some((choice) => choice.cover_marks > 0 || choice.picked_by.length > 0);
  const aboutMarks = marked ? _("A random mark means nothing.") : "";
  const aboutCover = open.cover ? _("Taps here are only cover.") : "";
  return [receipt(answers, ask, live ? aboutMarks : aboutCover), h("div.actions", {}, buttons)];
}

/**
 * Every style of prompt takes a choice and a confirmation, so that all take two taps.
 * @param {Wire.Ask} ask
 * @returns {readonly Wire.Choice[]}
 */
function offered(ask) {
  return soleChoice(ask) ?? ordered(ask).filter((choice) => choice.label);
}

/**
 * A barred tile looks like any other, since how many there are would tell whose pick this is.
 * @param {Asking} asking
 * @param {Wire.Ask} ask
 * @param {readonly Wire.Choice[]} choices
 * @param {unknown} chosen
 */
function realTiles(asking, ask, choices, chosen) {
  const { answers } = asking;
  return choices.map((choice) =>
    option(
      choice.value === chosen,
      { key: choice.value, off: answers.settling(ask) },
      () => answers.select(ask, choice.value),
      labelled(numbered(choice), pickedBy(asking, choice)),
    ),
  );
}

/** @param {Wire.Room} room */
function coverTiles(room) {
  return room.sitters.map(({ seat }) => {
    const label = labelled(numbered({ seat, label: apart(nameOf(room, seat)) }));
    return option(seat === cover, { key: `cover ${seat}` }, () => tapCover(seat), label);
  });
}

/** @param {Wire.Room} room */
function coverButton(room) {
  const label = cover ? labelled(_("Cover"), nameOf(room, cover)) : _("Tap a name, as cover");
  return button(".button.main.cover", {}, () => tapCover(0), label);
}
