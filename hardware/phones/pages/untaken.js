// An answer that the table has not taken must be seen wherever its giver is looking.

import { receipt } from "./asks.js";

/** @import {Answers} from "./answers.js" */

/**
 * The receipt for an answer that is late, refused or still on its way, if there is one.
 * @param {Answers} answers
 * @param {readonly Wire.Ask[]} asks The prompts that are open.
 */
export function untaken(answers, asks) {
  for (const ask of [...asks, undefined]) {
    const { text, arrived } = answers.receipt(ask);
    if (text && !arrived) return receipt(answers, ask);
  }
  return null;
}
