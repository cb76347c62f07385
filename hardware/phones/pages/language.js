// This device's language. The table picks it from the browser's list, unless the switch has set a cookie.

import { h } from "./dom.js";
import { _, language, languages } from "./gettext.js";

const A_YEAR = 365 * 24 * 3600;
const RETRY_MS = 1000;

/** Each language goes by its own name, so that a guest can find theirs on a page that they cannot read. */
export function languageSwitch() {
  // Without cookies, loading the page again would only lose the seat.
  if (!navigator.cookieEnabled || Object.keys(languages).length < 2) return null;
  const options = Object.entries(languages).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name),
  );
  return h("label.language", { key: "language" }, _("Language"), h("select", { onchange }, options));
}

/** @param {Event} event */
function onchange({ target }) {
  const { value } = /** @type {HTMLSelectElement} */ (target);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `wolfmoot-language=${value}; max-age=${A_YEAR}; path=/; samesite=lax`;
  reloadOnceServed();
}

/** While the table is off, the browser would put its own error page in this one's place. */
async function reloadOnceServed() {
  const reply = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (reply?.ok) location.reload();
  else setTimeout(reloadOnceServed, RETRY_MS);
}
