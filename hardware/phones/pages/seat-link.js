// The seat page's link.

import { useHostToken } from "./host-link.js";
import { addressKey, Link } from "./link.js";
import { storedToken, storeToken } from "./seat-token.js";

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

/** @param {string} token */
function keepToken(token) {
  presented = token;
  storeToken(token);
}
