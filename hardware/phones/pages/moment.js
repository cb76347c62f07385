// The board's pictures of what has just happened: an accusation, a vote, a death, and the ending.

import { h } from "./dom.js";
import { ngettext, withElements } from "./gettext.js";
import { emblem, icon, nameOf, paragraph } from "./parts.js";
import { portrait } from "./table.js";

/** @import {Scene} from "./table.js" */

/**
 * @param {Scene} scene
 * @param {Wire.Moment} moment
 */
export function momentPicture(scene, { kind, title, text, seat, accusers, ballots }) {
  const accusing = kind === "accusation" && accusers.length > 0;
  const cast = [
    accusing && [...accusers.map((it) => portrait(scene, it)), icon("arrow")],
    seat > 0 && h("span.subject", {}, portrait(scene, seat)),
  ];
  return h(
    "section.moment",
    { key: `${kind} ${seat}`, "data-kind": kind },
    h(
      "div.told",
      {},
      (accusing || seat > 0) && h("div.cast", {}, cast),
      h("div.words", {}, h("h2", {}, title), paragraph("", text)),
    ),
    ballots.length > 0 && tally(scene.room, ballots),
  );
}

/**
 * The winners' faces turn into their cards as those are told.
 * @param {Scene} scene
 */
export function endingPicture(scene) {
  const { verdict, why, places } = scene.public.table;
  const winners = places.filter(({ won }) => won).map(({ seat }) => portrait(scene, seat));
  return h(
    "section.moment",
    { key: "ending", "data-kind": "ending" },
    winners.length === 0 && emblem("back"),
    h("div.words", {}, verdict && h("h2", {}, verdict), paragraph("", why)),
    winners.length > 0 && h("div.cast", { "data-many": winners.length > 6 }, winners),
  );
}

/**
 * @param {Wire.Room} room
 * @param {readonly Wire.Ballot[]} ballots
 */
function tally(room, ballots) {
  /** @type {(vote: Wire.Ballot["vote"], at?: number) => number[]} */
  const voters = (vote, at = 0) =>
    ballots.filter((it) => it.vote === vote && it.at === at).map((it) => it.seat);
  const targets = [...new Set(ballots.map(({ at }) => at))].filter(Boolean);
  targets.sort((a, b) => voters("yes", b).length - voters("yes", a).length || a - b);
  const sides = targets.length
    ? targets.map((at) => side("yes", voters("yes", at), nameOf(room, at)))
    : [side("yes", voters("yes")), side("no", voters("no"))];
  return h("ul.tally", {}, sides, voters("none").length > 0 && side("none", voters("none")));
}

/**
 * How many voted one way, and their seats.
 * @param {Wire.Ballot["vote"]} vote
 * @param {number[]} seats
 * @param {string} target Whom they pointed at, if the vote was by pointing.
 */
function side(vote, seats, target = "") {
  const n = seats.length;
  const labels = {
    // Translators: this label and the next three stand beside a large number, which counts players.
    yes: ngettext("said Yes", "said Yes", n),
    no: ngettext("said No", "said No", n),
    none: ngettext("gave no vote", "gave no vote", n),
    pointed: ngettext("pointed at {name}", "pointed at {name}", n),
  };
  const voters = seats.map((seat) => h("i", {}, seat));
  return h(
    "li",
    { "data-vote": vote },
    h("b", {}, String(n)),
    h("span", {}, withElements(labels[target ? "pointed" : vote], { name: h("bdi", {}, target) })),
    h("span.voters", {}, voters),
  );
}
