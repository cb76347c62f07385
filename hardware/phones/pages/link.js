// The socket to the table. It comes back by itself, and trusts no socket that has gone quiet: after a phone
// has been locked, one can hang with no event at all.

import { isolateNames } from "./bidi.js";
import { redraw } from "./dom.js";
import { LINK } from "./link-words.js";

const PING_MS = 2000;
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
const FINAL = ["code", "token", "signed-out"];

/** @template {Wire.SeatPage | Wire.BoardPage | Wire.HostPage} Screen */
export class Link {
  /** @param {() => Omit<Wire.Hello, "type">} hello Asked anew for each socket. */
  constructor(hello) {
    this.hello = hello;
    /** @type {Screen | null} */
    this.screen = null;
    /** Whether this socket has brought a screen. */
    this.live = false;
    /** Why the table turned the last socket away. */
    this.refused = "";
    /** @type {{text: string, refused: boolean} | null} The reply to the last request, for a few seconds. */
    this.notice = null;
    /** Table time runs this many times faster than ours. */
    this.speed = 1;
    /** It is another once the table has been started again. */
    this.run = "";
    /** @type {(token: string) => void} */
    this.onWelcome = () => {};
    /** @type {(screen: Screen, first: boolean) => void} `first` is for the first screen of a socket. */
    this.onScreen = () => {};
    /** @type {(why: string) => void} */
    this.onRefused = () => {};
    /** @private @type {WebSocket | null} */
    this.socket = null;
    /** @private */
    this.timers = { watchdog: 0, ping: 0, notice: 0 };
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
  }

  /** Open a fresh socket, in place of any other. */
  open() {
    this.drop();
    this.wanted = true;
    if (FINAL.includes(this.refused)) this.refused = "";
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/ws`);
    this.socket = socket;
    // On a slow network, a timeout that never grew would never let a socket open.
    this.expect(CONNECT_MS * (1 + (this.tries % 3)));
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", ...this.hello() }));
      this.timers.ping = setInterval(() => socket.send('{"type":"ping"}'), PING_MS);
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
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
    if (this.live) this.socket?.send(JSON.stringify(request));
    return this.live;
  }

  /**
   * Send, or else tell the player that it was not sent.
   * @param {Wire.Request} request
   */
  send(request) {
    this.tell(this.transmit(request) ? null : { text: LINK.notSent, refused: true });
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
    return LINK.refusals[this.refused] ?? (this.screen ? LINK.lost : LINK.connecting);
  }

  /**
   * @private
   * @param {{type: "welcome", token: string, run: string} | {type: "pong"} | {type: "refused", why: string}
   *   | {type: "screen", now: number, speed: number, screen: Screen}} message
   */
  receive(message) {
    // A socket that answers pings and never brings a screen is no use either.
    if (this.live || message.type === "screen") this.expect(SILENCE_MS);
    if (message.type === "welcome") {
      this.run = message.run;
      this.onWelcome(message.token);
    } else if (message.type === "screen") {
      this.clock = { table: message.now, ours: performance.now() };
      this.speed = message.speed;
      this.show(isolateNames(message.screen));
    } else if (message.type === "refused") {
      this.refused = message.why;
      if (FINAL.includes(message.why)) this.close();
      else this.retry(message.why === "full" ? CROWDED_MS : BUSY_MS);
      this.onRefused(message.why);
    }
  }

  /**
   * @private
   * @param {Screen} screen
   */
  show(screen) {
    const first = !this.live;
    const [notice, before] = [screen, this.screen].map((it) => (it && "notice" in it ? it.notice : null));
    if (notice?.text && this.screen && notice.number !== before?.number) this.tell(notice);
    this.screen = screen;
    this.live = true;
    this.refused = "";
    this.tries = 0;
    this.onScreen(screen, first);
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
   * Give the socket up unless something comes this soon.
   * @private
   * @param {number} ms
   */
  expect(ms) {
    clearTimeout(this.timers.watchdog);
    this.timers.watchdog = setTimeout(() => this.retry(), ms);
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
    clearInterval(this.timers.ping);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    if (this.live) this.lostAt = performance.now();
    this.live = false;
    setTimeout(redraw, GRACE_MS + 20);
    redraw();
  }
}

/** The code or token that this page's address ends in. */
export function addressKey() {
  return location.pathname.split("/")[2] ?? "";
}
