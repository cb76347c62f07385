// What the player has chosen and sent. Only the table says what became of an answer: each is kept, and sent
// again now and then, until its receipt has come.

import { redraw } from "./dom.js";
import { _ } from "./gettext.js";

/** @import {Link} from "./link.js" */
/** @typedef {string | number} Value */
/** @typedef {Pick<Link<Wire.SeatPage | Wire.HostPage | Wire.ModeratorPage>, "transmit" | "live" | "speed" | "run" | "screen">} Line */

// A new prompt takes no tap this soon: that is the second half of a double tap.
const SETTLING_MS = 450;
const OVERDUE_MS = 4000;
const TAKEN_MS = 3000;
const UNTAKEN_MS = 8000;

/**
 * What a prompt asks, apart from its number. The table may ask the same thing again under a new number.
 * @param {Wire.Ask} ask
 */
function meaning(ask) {
  return JSON.stringify([
    ask.kind,
    ask.title,
    ask.seats,
    ask.choices.map(({ value, label }) => [value, label]),
  ]);
}

export class Answers {
  /** @param {Line} link */
  constructor(link) {
    /** @private */
    this.link = link;
    /** @private The run of the table that the prompts' numbers belong to. */
    this.run = link.run;
    /** @private @type {Map<string, Value>} By meaning. */
    this.selections = new Map();
    /** @private @type {Map<number, {request: Wire.Answer | Wire.AnswerFor, since: number}>} By id, oldest first. */
    this.pending = new Map();
    /** @private @type {Map<number, number>} When each open prompt begins to take taps, by its number. */
    this.settlesAt = new Map();
    /** @private */
    this.chase = 0;
    /** @private What became of the latest answer. */
    this.last = { text: "", taken: false, until: 0 };
  }

  /**
   * Take in a screen's prompts, and say whether any is new. On a `fresh` socket, send again what is pending.
   * @param {readonly Wire.Ask[]} asks
   * @param {boolean} fresh
   */
  update(asks, fresh) {
    if (this.run !== this.link.run) {
      if (this.pending.size) this.report(_("No reply: the table restarted."), false);
      this.run = this.link.run;
      this.pending.clear();
      this.settlesAt.clear();
    }
    for (const { id, outcome, text } of this.link.screen?.receipts ?? []) {
      if (this.pending.delete(id)) this.report(text, outcome === "taken");
    }
    if (fresh) this.sendAgain();
    const meanings = asks.map(meaning);
    for (const it of this.selections.keys()) if (!meanings.includes(it)) this.selections.delete(it);

    const before = this.settlesAt;
    const settling = SETTLING_MS / this.link.speed;
    this.settlesAt = new Map(
      asks.map(({ number }) => [number, before.get(number) ?? performance.now() + settling]),
    );
    const anyNew = asks.some(({ number }) => !before.has(number));
    if (anyNew) setTimeout(redraw, settling + 5);
    return anyNew;
  }

  /** A shared phone has changed hands, and the next player must learn nothing of the last. */
  forget() {
    this.selections.clear();
    this.pending.clear();
    this.last.until = 0;
  }

  /**
   * Its buttons have just been unfolded under the thumb that asked for them.
   * @param {Wire.Ask} ask
   */
  settleAgain(ask) {
    this.settlesAt.set(ask.number, performance.now() + SETTLING_MS);
    setTimeout(redraw, SETTLING_MS + 5);
    redraw();
  }

  /** @param {Wire.Ask} ask */
  settling(ask) {
    return performance.now() < (this.settlesAt.get(ask.number) ?? 0);
  }

  /**
   * @param {Wire.Ask} ask
   * @param {Value} value
   */
  select(ask, value) {
    this.selections.set(meaning(ask), value);
  }

  /**
   * What has been chosen and not yet confirmed.
   * @param {Wire.Ask} ask
   */
  selection(ask) {
    return this.selections.get(meaning(ask));
  }

  /**
   * What has been confirmed, whether or not it has arrived.
   * @param {Wire.Ask} ask
   */
  given(ask) {
    const sent = [...this.pending.values()].flatMap(({ request }) =>
      request.type === "answer" ? request : [],
    );
    const latest = sent.filter(({ number }) => number === ask.number).pop();
    return latest?.value ?? ask.answer;
  }

  /**
   * @param {Wire.Ask} ask
   * @param {Value} value
   */
  send(ask, value) {
    this.selections.delete(meaning(ask));
    if (this.given(ask) !== value) this.deliver({ type: "answer", number: ask.number, value });
  }

  /** @param {Wire.Answer | Wire.AnswerFor} request */
  deliver(request) {
    // At random, since two tabs may speak for one seat.
    const id = 1 + Math.floor(Math.random() * 2 ** 30);
    this.pending.set(id, { request, since: performance.now() });
    this.last.until = 0;
    this.link.transmit({ ...request, id });
    this.chaseLater();
  }

  /** @private A screen carries only the latest receipts, so one can be missed. */
  sendAgain() {
    for (const [id, { request }] of this.pending) this.link.transmit({ ...request, id });
    if (this.pending.size) this.chaseLater();
    redraw();
  }

  /** @private */
  chaseLater() {
    clearTimeout(this.chase);
    this.chase = setTimeout(() => this.sendAgain(), OVERDUE_MS + 5);
  }

  /**
   * How the answer to this prompt stands, or failing that what became of the last.
   * @param {Wire.Ask} [ask]
   * @returns {{text: string, arrived: boolean}}
   */
  receipt(ask) {
    const last = performance.now() < this.last.until ? this.last : null;
    if (last && !last.taken) return { text: last.text, arrived: false };
    const [oldest] = this.pending.values();
    if (oldest) return { text: this.progress(oldest.since), arrived: false };
    // Under a new question, the last answer's receipt would seem to be about that one.
    if (!ask || ask.answer === null) return { text: (!ask && last?.text) || "", arrived: !ask && !!last };
    const unconfirmed = (this.selection(ask) ?? ask.answer) !== ask.answer;
    if (unconfirmed) return { text: _("Not changed until you confirm."), arrived: false };
    return { text: _("The table has your answer."), arrived: true };
  }

  /** @private @param {number} since When an answer was sent that has no receipt yet. */
  progress(since) {
    if (!this.link.live) return _("Out of touch. It will be sent again.");
    return performance.now() - since > OVERDUE_MS ? _("No reply from the table yet…") : _("Sending…");
  }

  /**
   * @private
   * @param {string} text
   * @param {boolean} taken
   */
  report(text, taken) {
    const ms = taken ? TAKEN_MS : UNTAKEN_MS;
    this.last = { text, taken, until: performance.now() + ms };
    setTimeout(redraw, ms + 5);
  }
}
