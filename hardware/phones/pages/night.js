// The seat page at night. A real pick, a decoy, a result and having nothing to do all have one layout: a few
// lines, a tile for each seat, and one button. So neither a phone's light nor its owner's thumb tells which.

import { confirming, crowd, numbered, ordered, pickedBy, receipt, YES } from "./asks.js";
import { h } from "./dom.js";
import { button, labelled, nameOf, option, paragraph } from "./parts.js";
import { ASK, apart } from "./words.js";

/** @import {Asking} from "./asks.js" */

// The seat that has been tapped as cover. It is never sent.
let cover = 0;

/**
 * @param {Asking} asking
 * @param {Wire.SeatPage} screen
 * @param {Wire.Ask} [ask]
 */
export function nightPanel(asking, screen, ask) {
  const { answers, room } = asking;
  const note = screen.own?.note;
  const choices = ask ? offered(ask) : [];
  const chosen = ask && (answers.selection(ask) ?? answers.given(ask));
  const help = choices.find((choice) => choice.value === chosen)?.help;
  const idle = !ask && !note;
  const lines = [
    ask?.title && note?.big,
    note?.text,
    help || ask?.text,
    idle && screen.public.caption,
    idle && ASK.idle,
  ];
  const tiles = ask && choices.length ? realTiles(asking, ask, choices, chosen) : coverTiles(room);
  const blanks = Array.from({ length: room.sitters.length - tiles.length }, () => h("span.option", {}));
  return [
    h(
      "div.question",
      {},
      h("h2", {}, ask?.title || note?.big || ASK.night),
      [...new Set(lines)].map((line) => paragraph("", line || "")),
    ),
    h(
      "div.choices",
      {
        role: "group",
        "aria-label": ask?.title ?? ASK.night,
        "data-crowd": crowd(tiles.length + blanks.length),
      },
      tiles,
      blanks,
    ),
  ];
}

/**
 * @param {Asking} asking
 * @param {Wire.Ask} [ask]
 */
export function nightActions({ answers, room }, ask) {
  const choices = ask ? offered(ask) : [];
  const live = ask && choices.length > 0;
  const buttons = live ? confirming(answers, ask, choices) : coverButton(room);
  const marked = choices.some((choice) => choice.cover_marks > 0 || choice.picked_by.length > 0);
  const aboutCover = live ? (marked ? ASK.aboutMarks : "") : ASK.onlyCover;
  return [receipt(answers, ask, aboutCover), h("div.actions", {}, buttons)];
}

/**
 * Every style of prompt takes a choice and a confirmation, so that all take two taps.
 * @param {Wire.Ask} ask
 * @returns {readonly Wire.Choice[]}
 */
function offered(ask) {
  if (ask.style !== "hold" && ask.style !== "both") return ordered(ask).filter((choice) => choice.label);
  const plain = { seat: 0, help: "", picked_by: [], barred: false, cover_marks: 0 };
  return [{ ...plain, value: YES, label: ask.button || ASK.yes }];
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
    const tap = () => {
      cover = seat;
    };
    return option(
      seat === cover,
      { key: `cover ${seat}` },
      tap,
      labelled(numbered({ seat, label: apart(nameOf(room, seat)) })),
    );
  });
}

/** @param {Wire.Room} room */
function coverButton(room) {
  const clear = () => {
    cover = 0;
  };
  const label = cover ? labelled(ASK.cover, nameOf(room, cover)) : ASK.tapAsCover;
  return button(".button.main.cover", { off: !cover }, clear, label);
}
