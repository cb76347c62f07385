// A browser that is too old for the pages shows a message instead. This is no module, and uses nothing newer
// than 2009's JavaScript, so that any browser runs it.

function isTooOld() {
  try {
    // `:is()` came with Chrome 88, and `inset` with iOS 14.5. All else that the pages need is as old or older.
    document.querySelector(":is(html)");
    return !CSS.supports("inset", "0");
  } catch (_unknown) {
    return true;
  }
}

if (isTooOld()) {
  /** @type {Element} */ (document.getElementById("too-old")).removeAttribute("hidden");
  /** @type {Element} */ (document.getElementById("page")).setAttribute("hidden", "");
}
