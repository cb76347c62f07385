// A player's secrets are in the document only while they are asked for: held under a thumb or a key, or
// opened for a screen reader, which draws nothing.

import { h, redraw } from "./dom.js";
import { _ } from "./gettext.js";
import { avatar, button, dotted, emblem, labelled, nameOf, paragraph } from "./parts.js";
import { readingPage } from "./table.js";

const TAP_MS = 250;
const HINT_MS = 2500;
// A key that sticks, or a reader that is left open, must not leave a card lying about.
const LONGEST_MS = 120_000;
// A thumb that slides up this far has scrolled to the end.
const SLIDE_PX = 220;
/** @type {Record<string, number>} */
const SCROLL_KEYS = { ArrowDown: 60, ArrowUp: -60, PageDown: 300, PageUp: -300 };

/** @type {{how: "held" | "read", since: number, y: number} | null} */
let showing = null;
let overflows = false;
let hintUntil = 0;
let limit = 0;
let newsRead = 0;

const sheet = () => document.getElementById("secrets");

/**
 * @param {"held" | "read"} how
 * @param {number} y
 */
function show(how, y = 0) {
  showing = { how, since: performance.now(), y };
  clearTimeout(limit);
  limit = setTimeout(putAway, LONGEST_MS);
  redraw();
  requestAnimationFrame(() => {
    const drawn = sheet();
    overflows = drawn !== null && drawn.scrollHeight > drawn.clientHeight + 4;
    if (how === "read") drawn?.focus();
    redraw();
  });
}

export function putAway() {
  showing = null;
  redraw();
}

function letGo() {
  if (showing?.how !== "held") return;
  if (performance.now() - showing.since < TAP_MS) {
    hintUntil = performance.now() + HINT_MS;
    setTimeout(redraw, HINT_MS + 5);
  }
  putAway();
}

addEventListener("blur", putAway);
document.addEventListener("visibilitychange", putAway);

const holding = {
  /** @param {PointerEvent} event */
  onpointerdown(event) {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    show("held", event.clientY);
  },
  /** @param {PointerEvent} event */
  onpointermove(event) {
    const drawn = sheet();
    if (!drawn || !showing?.y) return;
    const gain = Math.max(1, (drawn.scrollHeight - drawn.clientHeight) / SLIDE_PX);
    drawn.scrollTop = (showing.y - event.clientY) * gain;
  },
  /** @param {KeyboardEvent} event */
  onkeydown(event) {
    if (event.key === " " || event.key === "Enter") {
      if (!event.repeat) show("held");
    } else if (event.key in SCROLL_KEYS) {
      sheet()?.scrollBy(0, SCROLL_KEYS[event.key]);
    } else {
      return;
    }
    event.preventDefault();
  },
  /** @param {KeyboardEvent} event */
  onkeyup(event) {
    if (!(event.key in SCROLL_KEYS)) letGo();
  },
  /** @param {Event} event */
  oncontextmenu: (event) => event.preventDefault(),
  onpointerup: letGo,
  onpointercancel: letGo,
  onlostpointercapture: letGo,
  onblur: letGo,
};

/** The card, face down. It looks the same whatever is on it. */
export function cardBack() {
  const label = _("Hold to see your card");
  const props = { type: "button", "aria-label": label, "data-held": showing?.how === "held" };
  return h(
    "button.card-back",
    { ...props, ...holding },
    emblem("back"),
    h("span", { "data-fit": true }, _("Hold")),
  );
}

/**
 * For one who has tapped the card and seen only a flash, or who has news on it that they have not read.
 * @param {number} news
 */
export function holdHint(news = 0) {
  if (showing && news) newsRead = news;
  if (performance.now() < hintUntil) return paragraph(".notice", _("Keep your thumb on the card to see it."));
  return paragraph(
    ".notice",
    news > 0 && news !== newsRead && _("Hold your card below: there is news on it."),
  );
}

/** @param {Wire.SeatPage} screen */
export function heldSecrets(screen) {
  if (showing?.how !== "held") return null;
  const hint = overflows ? _("Slide your thumb up to read on") : _("Let go to hide");
  return h("div.held", {}, secrets(screen), paragraph(".faint.centred", hint));
}

/**
 * A screen reader cannot hold and read at once, so it has a button that opens and closes.
 * @param {Wire.SeatPage} screen
 */
export function readSecrets(screen) {
  const open = showing?.how === "read";
  const toggle = () => (open ? putAway() : show("read"));
  const label = open ? _("Put my card away") : _("Read my card with a screen reader");
  return h("div.unseen", {}, button("", { "aria-expanded": open }, toggle, label), open && secrets(screen));
}

/** @param {Wire.SeatPage} screen */
function secrets(screen) {
  const { own } = screen;
  const note = own?.note && { title: own.note.big, text: own.note.text, big: "", corner: "", emblem: "" };
  const pages = [...(note ? [note] : []), ...(own ? illustrated(own) : [])];
  const others = knownOfOthers(screen);
  return h(
    "section.secrets",
    { id: "secrets", tabindex: -1, "aria-label": _("Your secrets") },
    pages.map(readingPage),
    others.length > 0 &&
      h("article.reading", {}, h("h3", {}, _("What you know of the others")), h("ul.known", {}, others)),
    paragraph(".faint.centred", pages.length + others.length === 0 && _("You have no secrets just now.")),
  );
}

/**
 * The secret pages, with each emblem once, and the card's on the first if there is no other.
 * @param {Wire.SeatScreen} own
 */
function illustrated({ secrets: pages, table: { own_card: card } }) {
  const emblems = pages.some((page) => page.emblem) ? pages.map((page) => page.emblem) : [card?.id ?? ""];
  return pages.map((page, place) => ({
    ...page,
    emblem: emblems.indexOf(emblems[place]) === place ? emblems[place] : "",
  }));
}

/**
 * Whatever this seat knows of the other places that an onlooker does not.
 * @param {Wire.SeatPage} screen
 */
function knownOfOthers({ own, room, public: { table } }) {
  return (own?.table.places ?? []).flatMap(({ seat, card, note, things }) => {
    const open = table.places[seat - 1];
    const hidden = things.filter((thing) => !open?.things.some((it) => it.id === thing.id));
    const facts = [card?.id !== open?.card?.id && card?.name, note !== open?.note && note];
    const text = dotted(...facts, ...hidden.map((thing) => thing.name));
    if (!text || seat === own?.seat) return [];
    return [
      h("li", {}, card ? emblem(card.id) : avatar(seat), labelled(h("bdi", {}, nameOf(room, seat)), text)),
    ];
  });
}
