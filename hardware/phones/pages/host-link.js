// The link that the host's controls use. On the seat page it is a second one, so that the seat's own is never
// dropped.

import { Link } from "./link.js";

let token = "";

/** @type {Link<Wire.HostPage>} */
export const link = new Link({ hello: () => ({ page: "host", code: "", token }) });
export const send = link.send.bind(link);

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
