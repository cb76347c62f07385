// The seat page at night. A real pick, a decoy, a result and having nothing to do all have one layout: a few
// lines, a tile for each seat, and one button. So neither a phone's light nor its owner's thumb tells which.

import { confirming, crowd, numbered, ordered, PLAIN_CHOICE, pickedBy, receipt, soleChoice } from "./asks.js";
import { h, redraw } from "./dom.js";
import { _, apart } from "./gettext.js";
import { alphabetically, MOST_UNGROUPED, nameGroups, TILES_IN_A_GROUP } from "./name-groups.js";
import { button, labelled, nameOf, option, paragraph } from "./parts.js";

/** @import {Asking} from "./asks.js" */
/** @import {Child, Sketch} from "./dom.js" */
/** @import {Group} from "./name-groups.js" */
/** @typedef {{seat: number, barred?: boolean, drawn: Sketch}} Tile */
/** @typedef {{tiles: Tile[], buttons: Child[], remark?: string, help?: string}} Controls */

// With eyes closed, a question waits for this long after the last tap on cover, so that none can answer it.
const STILL_MS = 1200;

// The seat that has been tapped as cover, and when cover was last tapped. It is never sent.
let cover = 0;
let tappedAt = -STILL_MS;
// The group of names that is open, and the number of the prompt for which it was opened. Cover's is 0.
let opened = { title: "", number: 0 };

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
  const seats = coverSeats(screen);
  const groups = tiles.length ? nameGroups(room, seats) : [];
  if (opened.number !== (ask?.number ?? 0)) opened = { title: "", number: ask?.number ?? 0 };
  const open = groups.find(({ title }) => title === opened.title);
  const inSight = groups.length
    ? fitted(tiles.filter(({ seat }) => open && (!seat || open.seats.includes(seat))))
    : tiles;
  const size = seats.length > MOST_UNGROUPED ? TILES_IN_A_GROUP : seats.length;
  const blanks = Array.from({ length: size - inSight.length }, () => h("span.option", {}));
  const group = { role: "group", "aria-label": ask?.title ?? _("Night") };
  const hint = paragraph(
    ".first-step",
    groups.length > 0 && !open && _("First tap a group above, as everybody does."),
  );
  return {
    panel: [
      h("div.question", {}, h("h2", {}, ask?.title || note?.big || _("Night")), words),
      groups.length > 0 && groupTabs(asking, groups, ask),
      h(
        "div.choices",
        { ...group, "data-crowd": crowd(inSight.length + blanks.length) },
        inSight.map(({ drawn }) => drawn),
        blanks,
        hint,
      ),
    ],
    dock: [receipt(answers, ask, remark), h("div.actions", {}, ...buttons)],
  };
}

/**
 * Where cards are picked, names that cannot be make room for them.
 * @param {Tile[]} tiles
 */
function fitted(tiles) {
  const left = tiles.filter(({ barred }) => barred).slice(0, Math.max(0, tiles.length - TILES_IN_A_GROUP));
  return tiles.filter((tile) => !left.includes(tile));
}

/**
 * A group bears the marks of its names, so that nobody has to look through them all for a partner's pick.
 * @param {Asking} asking
 * @param {Group[]} groups
 * @param {Wire.Ask} [ask]
 */
function groupTabs(asking, groups, ask) {
  const start = (ask?.start ?? 0) % groups.length;
  const tabs = [...groups.slice(start), ...groups.slice(0, start)].map(({ title, seats }) => {
    const its = ask?.choices.filter(({ seat }) => seats.includes(seat)) ?? [];
    const marks = {
      picked_by: its.flatMap((choice) => choice.picked_by),
      cover_marks: its.filter((choice) => choice.cover_marks).length,
    };
    const open = () => {
      if (!ask) tapCover(cover);
      opened.title = title;
    };
    const label = labelled(title, pickedBy(asking, { ...PLAIN_CHOICE, value: 0, label: "", ...marks }));
    return option(title === opened.title, { key: title }, open, label);
  });
  return h("div.choices.groups", { role: "group", "aria-label": _("Groups of names") }, tabs);
}

/**
 * A large table has no room for the dead.
 * @param {Wire.SeatPage} screen
 */
function coverSeats({ room, public: { table } }) {
  const seats = room.sitters.map(({ seat }) => seat);
  return seats.filter((seat) => seats.length <= MOST_UNGROUPED || table.places[seat - 1]?.plays !== false);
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
  const tiles = choices.map((choice) => ({
    seat: choice.seat,
    barred: choice.barred,
    drawn: option(
      choice.value === chosen,
      { key: choice.value, off: answers.settling(ask) },
      () => answers.select(ask, choice.value),
      labelled(numbered(choice), pickedBy(asking, choice)),
    ),
  }));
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
function coverControls(screen) {
  const { room, public: open } = screen;
  if (!open.cover) return { tiles: [], buttons: [] };
  const seats = coverSeats(screen);
  if (seats.length > MOST_UNGROUPED) seats.sort((a, b) => alphabetically(nameOf(room, a), nameOf(room, b)));
  const tiles = seats.map((seat) => {
    const name = labelled(numbered({ seat, label: apart(nameOf(room, seat)) }));
    return { seat, drawn: option(seat === cover, { key: `cover ${seat}` }, () => tapCover(seat), name) };
  });
  const label = cover ? labelled(_("Cover"), nameOf(room, cover)) : _("Tap a name, as cover");
  const done = () => {
    tapCover(0);
    opened.title = "";
  };
  const confirm = button(".button.main.cover", {}, done, label);
  return { tiles, buttons: [confirm], remark: _("Taps here are only cover.") };
}

/** That cover was tapped would tell the next holder of a shared phone that the last was not asked. */
export function forgetCover() {
  cover = 0;
  tappedAt = -STILL_MS;
}

/** @param {number} seat */
function tapCover(seat) {
  cover = seat;
  tappedAt = performance.now();
  setTimeout(redraw, STILL_MS + 5);
}
