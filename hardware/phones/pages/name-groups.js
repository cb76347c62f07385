// At a large table the night's names do not fit on a phone, and scrolling would show who looks for somebody
// in particular. So they are in groups by the alphabet, and everybody opens a group before they pick.

import { _ } from "./gettext.js";
import { nameOf } from "./parts.js";

/** @typedef {{title: string, seats: number[]}} Group */

// So many names, and Nobody, are in sight at once.
export const MOST_UNGROUPED = 16;
// A group leaves two of its tiles for choices that are no player.
export const TILES_IN_A_GROUP = 16;
const MOST_IN_A_GROUP = 14;
const MOST_LETTERS = 3;

export const alphabetically = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;
const byPlainLetter = new Intl.Collator(document.documentElement.lang, { sensitivity: "base" }).compare;

/**
 * They follow from public facts alone, so every phone has the same. There are none at a small table.
 * @param {Wire.Room} room
 * @param {readonly number[]} living
 * @returns {Group[]}
 */
export function nameGroups(room, living) {
  if (living.length <= MOST_UNGROUPED) return [];
  const seats = room.sitters.map(({ seat }) => seat);
  seats.sort((a, b) => alphabetically(nameOf(room, a), nameOf(room, b)));
  const count = Math.ceil(living.length / MOST_IN_A_GROUP);
  /** @type {number[][]} */
  const groups = Array.from({ length: count }, () => []);
  // The dead have a place too, since a card may offer them.
  let before = 0;
  for (const seat of seats) {
    groups[Math.min(count - 1, Math.floor((before * count) / living.length))].push(seat);
    before += Number(living.includes(seat));
  }
  const names = groups.map((its) => its.filter((it) => living.includes(it)).map((it) => nameOf(room, it)));
  const last = (/** @type {string[] | undefined} */ its) => its?.[its.length - 1];
  return groups.map((its, place) => {
    const from = opening(names[place][0], last(names[place - 1]));
    const to = opening(last(names[place]) ?? "", names[place + 1]?.[0]);
    // Translators: the first letters of the first and the last name in a group.
    return { title: _("{from} to {to}", { from, to }), seats: its };
  });
}

/**
 * Enough letters to tell a name from its neighbour in the next group, as at the top of a dictionary's page.
 * @param {string} name
 * @param {string} neighbour
 */
function opening(name, neighbour = "") {
  const [letters, others] = [[...name], [...neighbour]];
  const differs = letters.findIndex((letter, place) => byPlainLetter(letter, others[place] ?? "") !== 0);
  if (differs >= 0 && differs < MOST_LETTERS) return letters.slice(0, differs + 1).join("");
  return name;
}
