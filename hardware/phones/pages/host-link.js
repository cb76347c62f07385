// The link that the host's controls use. On the seat page it is a second one, so that the seat's own is never
// dropped.

import { Link } from "./link.js";
import { storedToken } from "./seat-token.js";

/** @typedef {Wire.HostPage | Wire.ModeratorPage} Hosting */

let token = "";
export const isModerator = location.pathname.toLowerCase().startsWith("/moderator");

/** @type {Link<Hosting>} */
export const link = new Link({ hello });
export const send = link.send.bind(link);

/** The moderator's page uses this link too. The table keeps that from a device which has a seat. */
function hello() {
  return isModerator ? { page: "moderator", token, seat_token: storedToken() } : { page: "host", token };
}

export function ringPath() {
  return `/ring/${token}`;
}

/** The QR code of the same page, for another device. */
export function ringCodePath() {
  return `/qr.svg?ring=${token}`;
}

/**
 * Connect with this token, or with none let go.
 * @param {string} next
 */
export function useHostToken(next) {
  if (next === token) return;
  token = next;
  if (token) link.open();
  else link.close();
}
