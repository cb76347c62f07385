// The link to the table. It comes back by itself, and trusts no channel that has gone quiet: after a phone
// has been locked, one can hang with no event at all. If a socket brings nothing, plain HTTP is tried.

import { isolateNames } from "./bidi.js";
import { PollChannel, SocketChannel } from "./channels.js";
import { redraw } from "./dom.js";
import { _, language } from "./gettext.js";
import { linesKept, whenLonger } from "./log-length.js";
import { patched } from "./patch.js";

/** @import {Change} from "./patch.js" */
/**
 * @template Screen
 * @typedef {{type: "welcome", token: string, run: string, language?: string} | {type: "pong"} | {type: "refused", why: string}
 *   | {type: "screen", now: number, speed: number, screen: Screen}
 *   | {type: "patch", now: number, changes: Change[], log: Wire.LogEntry[]}} Message
 */

const SILENCE_MS = 5000;
const CONNECT_MS = 3000;
const RETRY_MS = [100, 300, 600, 1000, 2000];
const BUSY_MS = 1200;
// Coming straight back would only push another tab out.
const CROWDED_MS = 15_000;
// A gap shorter than this is not worth a warning.
const GRACE_MS = 700;
const NOTICE_MS = 7000;
// Trying again would not change these refusals.
const FINAL = ["code", "token", "signed-out", "playing"];
/** @type {Record<string, string>} */
const REFUSALS = {
  full: _("The table has no room for another device. Close any spare tabs. Trying again…"),
  busy: _("The table asks this device to wait a moment. Trying again…"),
  off: _("The table has been turned off. This page will come back by itself if it is turned on again."),
  code: _("That is not tonight's code."),
  "new-code": _("The table has a new code. Type it, or scan the QR code again."),
  token: _("This address is out of date. Open the one that the table gives now."),
  "signed-out": _("This page has been taken back from this device."),
  playing: _("This device has a seat at the table, so it cannot have the moderator's page."),
};

/** @type {object | null} Some browsers allow a site one socket, so only a page's first link tries for one. */
let firstLink = null;

/** @template {Wire.SeatPage | Wire.BoardPage | Wire.HostPage | Wire.ModeratorPage} Screen */
export class Link {
  /**
   * @param {object} page
   * @param {() => Omit<Wire.Hello, "type">} page.hello Asked anew for each channel.
   * @param {(token: string) => void} [page.onWelcome]
   * @param {(why: string) => void} [page.onRefused]
   */
  constructor(page) {
    /** @private */
    this.page = page;
    /** @private @type {((screen: Screen, first: boolean) => void)[]} */
    this.listeners = [];
    /** @type {Screen | null} */
    this.screen = null;
    /** Whether this channel has brought a screen. */
    this.live = false;
    /** Why the table turned the last channel away. */
    this.refused = "";
    /** @type {Screen | null} The screen that it had until then. */
    this.lastScreen = null;
    /** @type {{text: string, refused: boolean} | null} The reply to the last request, for a few seconds. */
    this.notice = null;
    /** Table time runs this many times faster than ours. */
    this.speed = 1;
    /** It is another once the table has been started again. */
    this.run = "";
    /** @private @type {SocketChannel | PollChannel | null} */
    this.channel = null;
    /** @private @type {Screen | null} The screen as the table has it, which its patches fit. */
    this.sent = null;
    /** @private Whether each kind of channel has ever brought a screen. */
    this.worked = { socket: false, poll: false };
    /** @private Whether plain HTTP has failed since the last word from the table. */
    this.unreachable = false;
    /** @private */
    this.timers = { watchdog: 0, notice: 0 };
    /** @private */
    this.clock = { table: 0, ours: 0 };
    /** @private */
    this.lostAt = performance.now();
    /** @private */
    this.tries = 0;
    /** Whether it has been opened, and not closed or turned away for good. */
    this.wanted = false;
    const renew = () => this.wanted && !document.hidden && this.open();
    document.addEventListener("visibilitychange", renew);
    addEventListener("online", renew);
    addEventListener("pageshow", (event) => event.persisted && renew());
    whenLonger(renew);
  }

  /** @param {(screen: Screen, first: boolean) => void} listener `first` is for a channel's first screen. */
  onScreen(listener) {
    this.listeners.push(listener);
  }

  /** Open a fresh channel, in place of any other. */
  open() {
    firstLink ??= this;
    this.wanted = true;
    if (FINAL.includes(this.refused)) this.refused = "";
    // Where only HTTP has worked, a socket is not waited for again.
    const hopeless = this.worked.poll && !this.worked.socket;
    this.connect(firstLink === this && !hopeless ? SocketChannel : PollChannel);
  }

  /** Close for good, and forget the screen. */
  close() {
    this.drop();
    this.wanted = false;
    this.screen = null;
  }

  /**
   * Send if the table can be reached, and say whether it could.
   * @param {Wire.Request} request
   */
  transmit(request) {
    if (this.live) this.channel?.send(request);
    return this.live;
  }

  /**
   * Send, or else tell the player that it was not sent.
   * @param {Wire.Request} request
   */
  send(request) {
    const text =
      this.refused === "off"
        ? _("That was not sent: the table is turned off.")
        : _("That was not sent: the table is out of touch. Try again in a moment.");
    this.tell(this.transmit(request) ? null : { text, refused: true });
  }

  /**
   * How many of our milliseconds remain until this time on the table's clock.
   * @param {number} time
   */
  until(time) {
    return (time - this.clock.table) / this.speed - (performance.now() - this.clock.ours);
  }

  /** What is wrong with the connection, in words, or nothing. */
  get trouble() {
    if (this.live || performance.now() - this.lostAt < GRACE_MS) return "";
    const looking = this.unreachable
      ? _("Looking for the table… Is this device on the same Wi-Fi?")
      : _("Looking for the table…");
    return this.refusal ?? (this.screen ? _("Out of touch with the table. Trying again…") : looking);
  }

  /**
   * Why it was turned away, in words. A code that has worked was no mistake of the guest's.
   * @returns {string | undefined}
   */
  get refusal() {
    return REFUSALS[this.refused === "code" && this.lastScreen ? "new-code" : this.refused];
  }

  /**
   * @private
   * @param {typeof SocketChannel | typeof PollChannel} Channel
   */
  connect(Channel) {
    this.drop();
    // On a slow network, a timeout that never grew would never let a channel open.
    this.expect(CONNECT_MS * (1 + (this.tries % 3)));
    this.channel = new Channel({
      opened: () =>
        this.channel?.send({
          type: "hello",
          ...this.page.hello(),
          language,
          patches: true,
          log_lines: linesKept(),
        }),
      received: (message) => this.receive(/** @type {Message<Screen>} */ (message)),
      lost: () => this.lost(),
    });
  }

  /**
   * @private
   * @param {Message<Screen>} message
   */
  receive(message) {
    this.unreachable = false;
    // A channel that answers pings and never brings a screen is no use either.
    if (this.live || message.type === "screen") this.expect(SILENCE_MS);
    if (message.type === "welcome") {
      this.run = message.run;
      this.page.onWelcome?.(message.token);
      // The table has been started again in another language, and the page's own words are the old one's.
      if ((message.language ?? language) !== language && navigator.cookieEnabled) location.reload();
    } else if (message.type === "screen") {
      this.speed = message.speed;
      this.worked[this.channel instanceof SocketChannel ? "socket" : "poll"] = true;
      this.show(message.screen, message.now);
    } else if (message.type === "patch" && this.sent) {
      const log = [...this.sent.public.log, ...message.log].slice(-linesKept());
      this.show(patched(this.sent, [...message.changes, [["public", "log"], log]]), message.now);
    } else if (message.type === "refused") {
      this.refused = message.why;
      this.lastScreen = this.screen;
      if (FINAL.includes(message.why)) this.close();
      else this.retry(message.why === "full" ? CROWDED_MS : BUSY_MS);
      this.page.onRefused?.(message.why);
    }
  }

  /**
   * @private
   * @param {Screen} sent
   * @param {number} now
   */
  show(sent, now) {
    this.sent = sent;
    this.clock = { table: now, ours: performance.now() };
    const screen = isolateNames(sent);
    const first = !this.live;
    const [notice, before] = [screen, this.screen].map((it) => (it && "notice" in it ? it.notice : null));
    if (notice?.text && this.screen && notice.number !== before?.number) this.tell(notice);
    this.screen = screen;
    this.live = true;
    this.refused = "";
    this.tries = 0;
    for (const listener of this.listeners) listener(screen, first);
    redraw();
  }

  /**
   * @private
   * @param {{text: string, refused: boolean} | null} notice
   */
  tell(notice) {
    this.notice = notice;
    clearTimeout(this.timers.notice);
    if (notice) this.timers.notice = setTimeout(() => this.tell(null), NOTICE_MS);
    redraw();
  }

  /**
   * Give the channel up unless something comes this soon.
   * @private
   * @param {number} ms
   */
  expect(ms) {
    clearTimeout(this.timers.watchdog);
    this.timers.watchdog = setTimeout(() => this.lost(), ms);
  }

  /** @private The channel has broken, or gone quiet. */
  lost() {
    if (!this.live && this.channel instanceof SocketChannel) {
      this.connect(PollChannel);
    } else {
      this.unreachable = !this.live;
      this.retry();
    }
  }

  /** @private */
  retry(ms = RETRY_MS[Math.min(this.tries, RETRY_MS.length - 1)]) {
    this.drop();
    this.tries += 1;
    this.timers.watchdog = setTimeout(() => this.open(), ms);
  }

  /** @private */
  drop() {
    clearTimeout(this.timers.watchdog);
    this.channel?.close();
    this.channel = this.sent = null;
    if (this.live) this.lostAt = performance.now();
    this.live = false;
    setTimeout(redraw, GRACE_MS + 20);
    redraw();
  }
}

/** The code or token that this page's address ends in. */
export function addressKey() {
  const key = location.pathname.split("/")[2] ?? "";
  try {
    return decodeURIComponent(key);
  } catch {
    // A stray percent sign. The table will say that it is not the code.
    return key;
  }
}
