// A practice that runs on the phone alone. It makes up screens, which the page draws as it would the table's.

import { Answers } from "./answers.js";
import { h } from "./dom.js";
import { PRACTICE } from "./lobby-words.js";
import { button, labelled } from "./parts.js";

/** @typedef {string | number} Value */

const STEPS = /** @type {const} */ (["card", "pick", "result", "vote"]);
const ME = PRACTICE.players.length + 1;
// A shorter touch only flashes the card.
const HELD_MS = 300;

/** Takes each answer at once, and has no socket to send it down. */
class PracticeAnswers extends Answers {
  /** @param {(value: Value) => void} take */
  constructor(take) {
    super({ transmit: () => false, live: true, speed: 1 });
    this.take = take;
    /** @type {Value | undefined} */
    this.chosen = undefined;
  }

  /** @type {Answers["select"]} */
  select(_ask, value) {
    this.chosen = value;
  }

  /** @type {Answers["selection"]} */
  selection() {
    return this.chosen;
  }

  /** @type {Answers["send"]} */
  send(_ask, value) {
    this.chosen = undefined;
    this.take(value);
  }

  /** @type {Answers["receipt"]} */
  receipt(ask) {
    const arrived = ask !== undefined && ask.answer !== null;
    return { text: arrived ? PRACTICE.taken : "", arrived };
  }
}

export class Practice {
  /**
   * @param {boolean} eyesOpen Whether nights are spent together.
   * @param {() => void} leave
   */
  constructor(eyesOpen, leave) {
    /** @private */
    this.eyesOpen = eyesOpen;
    /** @private */
    this.leave = leave;
    /** @private @type {(typeof STEPS)[number]} */
    this.step = "card";
    /** @private @type {Value | null} The answer to this step's prompt. */
    this.answer = null;
    /** @private */
    this.suspect = "";
    /** @private */
    this.card = { heldSince: 0, seen: false };
    /** @type {Answers} */
    this.answers = new PracticeAnswers((value) => this.take(value));
    this.settle();
  }

  get night() {
    return this.step === "pick" || this.step === "result";
  }

  /** @param {boolean} held Whether the card is under a thumb now. */
  watchCard(held) {
    const { card } = this;
    if (!held && card.heldSince) card.seen ||= performance.now() - card.heldSince >= HELD_MS;
    card.heldSince = held ? card.heldSince || performance.now() : 0;
  }

  /** In place of the page's heading: that this is a practice, and what to try. */
  heading() {
    const name = labelled(PRACTICE.title, PRACTICE.step(STEPS.indexOf(this.step) + 1, STEPS.length));
    const onward =
      this.step === "result"
        ? button(".button.small.main", {}, () => this.goOn(), PRACTICE.next)
        : this.step === "vote" &&
          this.answer !== null &&
          button(".button.small.main", {}, this.leave, PRACTICE.finish);
    return [
      h("div.heading", {}, h("h1", {}, name), button(".button.small", {}, this.leave, PRACTICE.leave)),
      h("div.coach", {}, h("p", { role: "status" }, this.advice()), onward),
    ];
  }

  /**
   * What the table would send, if this were a game.
   * @param {Wire.SeatPage} real
   * @returns {Wire.SeatPage}
   */
  screen(real) {
    const sitters = [...PRACTICE.players, real.name].map((name, place) => ({
      seat: place + 1,
      name,
      device: "phones",
      away: false,
      wants_rematch: false,
      gone: false,
    }));
    const { night } = this;
    const { card, result } = PRACTICE;
    const table = emptyTable(night);
    const ask = this.ask();
    const note = { big: result.big, text: result.text(this.suspect), seat: 0, flashing: false, also: [] };
    return {
      ...real,
      status: "seated",
      receipts: [],
      room: { ...real.room, sitters, waiting: [], seating: false, rematch: false },
      public: {
        ...real.public,
        stage: "playing",
        night,
        awake: night,
        status: "",
        caption: "",
        asks: [],
        table,
      },
      own: {
        seat: ME,
        title: real.name,
        asks: ask ? [ask] : [],
        note: this.step === "result" ? note : null,
        secrets: [{ title: card.title, big: card.name, text: card.text, corner: "", emblem: "" }],
        reference: [],
        table,
      },
    };
  }

  /** @private */
  advice() {
    const { card, pick, result, vote } = PRACTICE;
    const answered = this.answer !== null;
    return {
      card: this.card.seen ? card.held : card.hold,
      pick: answered ? pick.change : this.eyesOpen ? pick.eyesOpen : pick.eyesClosed,
      result: result.read,
      vote: answered ? vote.done : vote.cast,
    }[this.step];
  }

  /**
   * @private
   * @returns {Wire.Ask | null}
   */
  ask() {
    const { card, pick, vote } = PRACTICE;
    const blank = blankAsk(this.step, this.answer);
    switch (this.step) {
      case "card":
        return { ...blank, title: card.ask, choices: choices([card.ready]) };
      case "pick": {
        const players = choices(PRACTICE.players).map((choice, place) => ({ ...choice, seat: place + 1 }));
        return { ...blank, style: "pick", title: pick.ask, private: true, choices: players };
      }
      case "vote":
        return { ...blank, title: vote.ask, text: vote.text(this.suspect), choices: choices(vote.choices) };
      default:
        return null;
    }
  }

  /**
   * @private
   * @param {Value} value
   */
  take(value) {
    const changed = this.answer !== null && this.answer !== value;
    this.answer = value;
    if (this.step === "pick") this.suspect = String(value);
    if (this.step === "card" || (this.step === "pick" && changed)) this.goOn();
  }

  /** @private */
  goOn() {
    this.step = STEPS[STEPS.indexOf(this.step) + 1];
    this.answer = null;
    this.settle();
  }

  /** @private Like a real prompt, a new step takes no tap at first. */
  settle() {
    const ask = this.ask();
    if (ask) this.answers.settleAgain(ask);
  }
}

/**
 * @param {readonly string[]} labels
 * @returns {Wire.Choice[]}
 */
function choices(labels) {
  const plain = { seat: 0, help: "", picked_by: [], barred: false, cover_marks: 0, cost: "" };
  return labels.map((label) => ({ ...plain, value: label, label }));
}

/**
 * @param {string} kind
 * @param {Value | null} answer
 * @returns {Wire.Ask}
 */
function blankAsk(kind, answer) {
  return {
    number: 0,
    kind,
    style: "keys",
    seats: [ME],
    choices: [],
    title: "",
    text: "",
    private: false,
    deadline: null,
    start: 0,
    back: null,
    button: "",
    aside: false,
    answer,
    answered: null,
  };
}

/**
 * @param {boolean} night
 * @returns {Wire.TableView}
 */
function emptyTable(night) {
  return {
    phase: PRACTICE.title,
    night,
    places: [],
    tracks: [],
    in_play: [],
    moment: null,
    over: false,
    verdict: "",
    why: "",
    own_card: null,
    found: "",
    wakes: "",
  };
}
