// The pages' own English for the host.

import { apart, listed, several } from "./words.js";

export const HOST = {
  title: "Host",
  start: "Start",
  pause: "Pause",
  skip: "Skip this line",
  goOn: "Go on",
  menu: "The table's own menu",
  board: "Open the board",
  play: "Play on this device",
  invite: "Invite",
  otherUrls: "Other addresses of this table",
  otherUrlsHelp: "If phones cannot connect, put another in the QR code. Those who have joined stay.",
  /** @type {(address: string) => string} */
  useAddress: (address) => `Use ${address}`,
  renewCode: "Change the code",
  sureRenewCode:
    "Change the code? Guests who have joined stay. Anybody else needs the new one, and so does the board.",
  /** @type {(count: number) => string} */
  players: (count) => several(count, "player"),
  orderHelp: "In clockwise order. Tap a player to rename or remove them, or to give them this page.",
  /** @type {(name: string) => string} */
  earlier: (name) => `Move ${name} up`,
  /** @type {(name: string) => string} */
  later: (name) => `Move ${name} down`,
  name: "Name",
  save: "Save",
  remove: "Remove",
  /** @type {(name: string) => string} */
  sureRemove: (name) => `Remove ${apart(name)} from the table?`,
  /** @type {(name: string) => string} */
  sureGone: (name) => `Has ${apart(name)} gone home? They will have no seat in the next game.`,
  removeAll: "Remove them all",
  /** @type {(names: readonly string[]) => string} */
  sureRemoveAll: (names) => `Remove ${listed(names)}?`,
  share: "Give them this page",
  /** @type {(name: string) => string} */
  sureShare: (name) => `Let ${apart(name)} do all that the host can? You can take it back.`,
  hasPage: "has this page",
  takeBack: "Take this page back",
  /** @type {(name: string) => string} */
  sureTakeBack: (name) => `Take the host's page away from ${apart(name)}?`,
  waiting: "Waiting for a seat",
  /** @type {(count: number) => string} */
  moreRequests: (count) => `And ${count} more after this one.`,
  /** @type {Record<string, string>} */
  devices: { pods: "pod", buttons: "box", bots: "bot" },
  bots: "Bots",
  botsHelp: "They fill seats, so that a few can play.",
  aBot: "a bot",
  /** @type {(thing: string) => string} */
  add: (thing) => `Add ${thing}`,
  /** @type {(thing: string) => string} */
  takeOut: (thing) => `Take out ${thing}`,
  allow: "Allow",
  refuse: "Refuse",
  game: "Game",
  options: "Options",
  deck: "Deck",
  /** @type {(cards: number, seats: number) => string} */
  deckSize: (cards, seats) => `${several(cards, "card")} for ${several(seats, "seat")}`,
  presets: "Ready-made decks",
  ownDeck: "A deck of your own",
  odds: "Who would win",
  changeCards: "Add or take out cards",
  takeAdvice: "Make that change",
};
