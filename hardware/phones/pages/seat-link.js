// The seat page's link, and the token by which the table knows this device.

import { useHostToken } from "./host-link.js";
import { addressKey, Link } from "./link.js";

const KEY = "wolfmoot-token";
// A browser that refuses storage keeps the token here, until a reload.
let remembered = "";
// The token that the latest channel stands on.
let presented = "";

/** @type {Link<Wire.SeatPage>} */
export const link = new Link({ hello, onWelcome: keepToken, onRefused });
export const send = link.send.bind(link);

/** Connect, if there is a code or a token to get in with. */
export function tryToEnter() {
  if (addressKey() || storedToken()) link.open();
}

function hello() {
  presented = storedToken();
  return { page: "seat", code: addressKey(), token: presented };
}

/** @param {string} why */
function onRefused(why) {
  // A link that is still wanted will try again with the same token.
  if (!presented || link.wanted) return;
  // Another tab may have been given a good token since.
  if (storedToken() === presented) keepToken("");
  presented = "";
  useHostToken("");
  if (why === "token") tryToEnter();
}

function storedToken() {
  try {
    return localStorage.getItem(KEY) || remembered;
  } catch {
    return remembered;
  }
}

/** @param {string} token */
function keepToken(token) {
  presented = remembered = token;
  try {
    localStorage.setItem(KEY, token);
  } catch {
    // It is remembered, above.
  }
}
