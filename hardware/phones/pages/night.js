// The seat page at night. A real pick, a decoy, a result and having nothing to do all have one layout: a few
// lines, a tile for each seat, and one button. So neither a phone's light nor its owner's thumb tells which.

import { confirming, crowd, numbered, ordered, pickedBy, receipt, soleChoice } from "./asks.js";
import { h, redraw } from "./dom.js";
import { _, apart } from "./gettext.js";
import { button, labelled, nameOf, option, paragraph } from "./parts.js";

/** @import {Asking} from "./asks.js" */
/** @import {Child, Sketch} from "./dom.js" */
/** @typedef {{tiles: Sketch[], buttons: Child[], remark?: string, help?: string}} Controls */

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
  const { answers, room } = asking;
  const waits = Boolean(asked) && !screen.public.awake && performance.now() < tappedAt + STILL_MS;
  const ask = waits ? undefined : asked;
  const { tiles, buttons, remark, help } = (ask && realControls(asking, ask)) || coverControls(screen);
  const note = screen.own?.note;
  const idle = !asked && !note;
  const lines = [
    waits && _("You are asked. Stop tapping, and look."),
    ask?.title && note?.big,
    note?.text,
    help || ask?.text,
    idle && screen.public.caption,
    idle && _("Nothing is asked of you."),
  ];
  const words = [...new Set(lines)].map((line) => paragraph("", line));
  const blanks = Array.from({ length: room.sitters.length - tiles.length }, () => h("span.option", {}));
  const group = { role: "group", "aria-label": ask?.title ?? _("Night") };
  return {
    panel: [
      h("div.question", {}, h("h2", {}, ask?.title || note?.big || _("Night")), words),
      h("div.choices", { ...group, "data-crowd": crowd(tiles.length + blanks.length) }, tiles, blanks),
    ],
    dock: [receipt(answers, ask, remark), h("div.actions", {}, ...buttons)],
  };
}

/**
 * Every style of prompt takes a choice and a confirmation, so that all take two taps.
 * @param {Asking} asking
 * @param {Wire.Ask} ask
 * @returns {Controls | null} Null if there is nothing to choose.
 */
function realControls(asking, ask) {
  const { answers } = asking;
  const choices = soleChoice(ask) ?? ordered(ask).filter((choice) => choice.label);
  if (!choices.length) return null;
  const chosen = answers.selection(ask) ?? answers.given(ask);
  // A barred tile looks like any other, since how many there are would tell whose pick this is.
  const tiles = choices.map((choice) =>
    option(
      choice.value === chosen,
      { key: choice.value, off: answers.settling(ask) },
      () => answers.select(ask, choice.value),
      labelled(numbered(choice), pickedBy(asking, choice)),
    ),
  );
  const marked = choices.some((choice) => choice.cover_marks > 0 || choice.picked_by.length > 0);
  return {
    tiles,
    buttons: confirming(answers, ask, choices, true),
    remark: marked ? _("A random mark means nothing.") : "",
    help: choices.find((choice) => choice.value === chosen)?.help,
  };
}

/**
 * @param {Wire.SeatPage} screen
 * @returns {Controls}
 */
function coverControls({ room, public: open }) {
  if (!open.cover) return { tiles: [], buttons: [] };
  const tiles = room.sitters.map(({ seat }) => {
    const name = labelled(numbered({ seat, label: apart(nameOf(room, seat)) }));
    return option(seat === cover, { key: `cover ${seat}` }, () => tapCover(seat), name);
  });
  const label = cover ? labelled(_("Cover"), nameOf(room, cover)) : _("Tap a name, as cover");
  const confirm = button(".button.main.cover", {}, () => tapCover(0), label);
  return { tiles, buttons: [confirm], remark: _("Taps here are only cover.") };
}

/** @param {number} seat */
function tapCover(seat) {
  cover = seat;
  tappedAt = performance.now();
  setTimeout(redraw, STILL_MS + 5);
}
