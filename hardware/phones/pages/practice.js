// A practice that runs on the phone alone. It makes up screens, which the page draws as it would the table's.

import { Answers } from "./answers.js";
import { PLAIN_CHOICE } from "./asks.js";
import { h } from "./dom.js";
import { _ } from "./gettext.js";
import { button, labelled } from "./parts.js";

/** @import {Value} from "./answers.js" */

const STEPS = /** @type {const} */ (["card", "pick", "result", "vote"]);
// Translators: made-up players, so that nothing in a practice can be taken for news of a guest.
const PLAYERS = [_("Baker"), _("Miller"), _("Smith"), _("Tailor"), _("Weaver")];
const ME = PLAYERS.length + 1;
const CARD = {
  title: _("Your practice card"),
  big: _("Pie Inspector"),
  text: _("Somebody has taken the pie. Each night, search one player for crumbs."),
  corner: "",
  emblem: "",
};
/** @type {Omit<Wire.Ask, "kind" | "answer">} */
const BLANK_ASK = {
  number: 0,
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
  answered: null,
};
const EMPTY_TABLE = {
  phase: _("Practice"),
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
// A shorter touch only flashes the card.
const HELD_MS = 300;

/** Takes each answer at once, and has no socket to send it down. */
class PracticeAnswers extends Answers {
  /** @param {(value: Value) => void} take */
  constructor(take) {
    super({ transmit: () => false, live: true, speed: 1, run: "", screen: null });
    this.take = take;
  }

  /** @type {Answers["deliver"]} */
  deliver(request) {
    if (request.type === "answer") this.take(request.value);
  }

  /** @type {Answers["receipt"]} */
  receipt(ask) {
    const arrived = ask !== undefined && ask.answer !== null;
    return { text: arrived ? _("Taken, as practice.") : "", arrived };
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
    const [step, total] = [STEPS.indexOf(this.step) + 1, STEPS.length];
    const name = labelled(_("Practice"), _("Step {step} of {total} · nothing counts", { step, total }));
    const onward =
      this.step === "result"
        ? button(".button.small.main", {}, () => this.goOn(), _("Next"))
        : this.step === "vote" &&
          this.answer !== null &&
          button(".button.small.main", {}, this.leave, _("Finish"));
    return [
      h("div.heading.beside", {}, h("h1", {}, name), button(".button.small", {}, this.leave, _("Stop"))),
      h("div.coach.beside", {}, h("p", { role: "status" }, this.advice()), onward),
    ];
  }

  /**
   * What the table would send, if this were a game.
   * @param {Wire.SeatPage} real
   * @returns {Wire.SeatPage}
   */
  screen(real) {
    const sitters = [...PLAYERS, real.name].map((name, place) => ({
      seat: place + 1,
      name,
      device: "phones",
      away: false,
      wants_rematch: false,
      gone: false,
      phone_of: 0,
      time: 100,
    }));
    const { night } = this;
    const table = { ...EMPTY_TABLE, night };
    const ask = this.ask();
    const found = _("{name} took the pie.", { name: this.suspect });
    const note = { big: _("Crumbs!"), text: found, seat: 0, flashing: false, also: [] };
    return {
      ...real,
      status: "seated",
      receipts: [],
      shared: null,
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
        secrets: [CARD],
        reference: [],
        table,
        ghost: null,
        card_news: 0,
      },
    };
  }

  /** @private */
  advice() {
    if (this.step === "card") {
      if (this.card.seen)
        return _("It hides when you let go, and you can look again at any time. Now tap Ready.");
      return _("Shield the screen, and keep your thumb on the card marked Hold.");
    }
    if (this.step === "pick") {
      if (this.answer !== null) return _("You can change your mind. Tap another name, then Confirm.");
      if (this.eyesOpen) return _("Night is dim, and eyes stay open. Tap a name, then Confirm.");
      return _("At night, open your eyes only when called. Tap a name, then Confirm.");
    }
    if (this.step === "result") return _("Read your result with a straight face, then tap Next.");
    if (this.answer === null) return _("By day you talk, and then you vote. Tap your answer.");
    return _("You can change a vote until it closes. That is all there is to it.");
  }

  /**
   * @private
   * @returns {Wire.Ask | null}
   */
  ask() {
    const blank = { ...BLANK_ASK, kind: this.step, answer: this.answer };
    switch (this.step) {
      case "card":
        return { ...blank, title: _("Read your card"), choices: choices([_("Ready")]) };
      case "pick": {
        const players = choices(PLAYERS).map((choice, place) => ({ ...choice, seat: place + 1 }));
        return { ...blank, style: "pick", title: _("Whom do you search?"), private: true, choices: players };
      }
      case "vote": {
        const text = _("Did {name} take the pie?", { name: this.suspect });
        return { ...blank, title: _("Vote"), text, choices: choices([_("Yes"), _("No")]) };
      }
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
  return labels.map((label) => ({ ...PLAIN_CHOICE, value: label, label }));
}
