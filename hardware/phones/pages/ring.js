// Where the board puts each seat. Every seat has a box of its own, and the middle has what is left, so
// nothing can run under anything else. All lengths are in hundredths of the stage's width or height.

/** @typedef {{x: number, y: number}} Spot The middle of a seat's box. */

export const MOST_IN_A_RING = 16;
// board.css gives the middle the rest.
const ROWS_HEIGHT = 64;
// About so many columns for each row.
const ROWS_SHAPE = 1.2;
// The near and far rows stop short of the corners, where the table curves away.
const ROW_WIDTH = 88;
const WIDEST_SEAT = 21;
// By how many sit at each end of the table.
const SEAT_HEIGHTS = [24, 24, 22, 20];

/**
 * The seats go clockwise, from the middle of the near side.
 * @param {number} count
 * @returns {{width: number, height: number, spots: Spot[]}}
 */
export function ringOf(count) {
  if (count > MOST_IN_A_RING) return rowsOf(count);
  const atEachEnd = count > 14 ? 3 : count > 8 ? 2 : count > 3 ? 1 : 0;
  const inRows = count - 2 * atEachEnd;
  const near = Math.max(Math.floor(inRows / 2), Math.min(count, 1));
  const far = inRows - near;
  const width = Math.min(WIDEST_SEAT, ROW_WIDTH / Math.max(far, 1));
  const height = SEAT_HEIGHTS[atEachEnd];
  const row = (/** @type {number} */ seats) => spread(seats, Math.min(ROW_WIDTH, seats * 1.25 * width));
  const end = spread(atEachEnd, 100 - 2 * height);
  const spots = [
    ...row(near).map((x) => ({ x: 100 - x, y: 100 - height / 2 })),
    ...end.map((y) => ({ x: width / 2, y: 100 - y })),
    ...row(far).map((x) => ({ x, y: height / 2 })),
    ...end.map((y) => ({ x: 100 - width / 2, y })),
  ];
  const first = Math.floor(near / 2);
  return { width, height, spots: [...spots.slice(first), ...spots.slice(0, first)] };
}

/**
 * A ring of so many would leave no room for their names, so they sit in rows, under the middle.
 * @param {number} count
 */
function rowsOf(count) {
  const rows = Math.ceil(Math.sqrt(count / ROWS_SHAPE));
  const columns = Math.ceil(count / rows);
  const [width, height] = [100 / columns, ROWS_HEIGHT / rows];
  const spots = Array.from({ length: count }, (_, place) => ({
    x: width * ((place % columns) + 0.5),
    y: 100 - ROWS_HEIGHT + height * (Math.floor(place / columns) + 0.5),
  }));
  return { width, height, spots };
}

/**
 * The middles of equal parts of a length that lies in the middle of the stage.
 * @param {number} parts
 * @param {number} length
 */
function spread(parts, length) {
  return Array.from({ length: parts }, (_, part) => 50 + length * ((part + 0.5) / parts - 0.5));
}
