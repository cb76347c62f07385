// The lamps at night, on a screen. A television can be seen through eyelids, so its light must never change.
// A lamp is therefore always the same number of dots of the same colour: spread thin while it is off, and
// gathered in its middle while it is lit. Nothing else here changes from dusk to dawn.

import { h, redraw } from "./dom.js";
import { _ } from "./gettext.js";
import { nameOf } from "./parts.js";
import { ringOf } from "./ring.js";

/** @typedef {{across: number, down: number, lit: string, off: string}} Shape The first two are in dots. The rest are SVG paths. */

const SEAT_LAMP = shape(72, 40);
const TRACK_LAMP = shape(30, 21);
// The most that a seat's lamp may take of the screen's width, and of its height.
const ROOM = { width: 0.17, height: 0.15 };
const DAYS = 5;

addEventListener("resize", redraw);

/**
 * @param {Wire.BoardPage} screen
 * @param {boolean} live A page that is out of touch must not leave a pick in sight for the morning.
 */
export function nightRing({ room, public: { table }, lamps }, live) {
  const lit = live ? lamps : {};
  const { width, height, spots } = ringOf(room.sitters.length);
  const seats = room.sitters.map(({ seat, name }, place) =>
    h(
      "li",
      { key: seat, vars: spots[place], "data-dead": table.places[seat - 1]?.alive === false },
      lamp(SEAT_LAMP, lit[`seat-${seat}`]),
      h("span.who", { "data-fit": true }, name && [h("b", {}, seat), " "], h("bdi", {}, nameOf(room, seat))),
    ),
  );
  const rows = table.tracks.map(({ id, face, length }) => row(face.name, id, length, lit));
  const legend = h(
    "p.legend",
    {},
    lamp(TRACK_LAMP, "steady"),
    _("Lit"),
    lamp(TRACK_LAMP, undefined),
    _("Dark"),
  );
  const days = rows.length > 0 && row(_("Time"), "time", DAYS, lit);
  // A screen reader would tell its user the picks while their eyes were closed.
  return h(
    "div.night-ring",
    { vars: { width, height, dot: `${dotSize()}px` }, "aria-hidden": true },
    h("ol", {}, seats),
    h("div.middle", {}, h("h1", {}, table.phase), days ? h("div.rows", {}, days, rows) : legend),
  );
}

/**
 * @param {string} name
 * @param {string} id
 * @param {number} length
 * @param {Wire.BoardPage["lamps"]} lit
 */
function row(name, id, length, lit) {
  const lamps = Array.from({ length }, (_, place) => lamp(TRACK_LAMP, lit[`${id}-${place + 1}`]));
  return [h("span", {}, name), h("span.lamps-in-row", {}, lamps)];
}

/**
 * The style sheet shows exactly one of its two looks in any frame.
 * @param {Shape} shape
 * @param {string | undefined} glow
 */
function lamp({ across, down, lit, off }, glow) {
  const looks = [h("path.off", { d: off }), h("path.lit", { d: lit })];
  // A viewBox would stretch the dots, where the browser rounds the lamp's own size.
  const scaled = h("g", { transform: `scale(${dotSize()}) translate(1 1)` }, looks);
  return h("svg.even-lamp", { vars: { across, down }, "data-glow": glow }, scaled);
}

/** A whole number of the screen's own pixels, or some dots would be larger than others. */
function dotSize() {
  const room = Math.min(
    (ROOM.width * innerWidth) / SEAT_LAMP.across,
    (ROOM.height * innerHeight) / SEAT_LAMP.down,
  );
  return Math.max(1, Math.floor(room * devicePixelRatio)) / devicePixelRatio;
}

/**
 * While it is off, it is a faint oval with one dot in nine lit.
 * @param {number} across
 * @param {number} down
 * @returns {Shape}
 */
function shape(across, down) {
  const grid = Array.from({ length: across * down }, (_, n) => ({
    x: n % across,
    y: Math.floor(n / across),
  }));
  const [middleX, middleY] = [across / 2 - 1, down / 2 - 1];
  const inOval = (/** @type {typeof grid[0]} */ { x, y }) =>
    Math.hypot((x - middleX) / across, (y - middleY) / down) < 0.5;
  const fromMiddle = (/** @type {typeof grid[0]} */ { x, y }) => Math.hypot(x - middleX, y - middleY);
  const spread = grid.filter((it) => it.x % 3 === 1 && it.y % 3 === 1 && inOval(it));
  const gathered = grid.sort((a, b) => fromMiddle(a) - fromMiddle(b)).slice(0, spread.length);
  const path = (/** @type {typeof grid} */ some) => some.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  return { across, down, lit: path(gathered), off: path(spread) };
}
