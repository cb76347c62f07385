// The pages' own English for the lobby, the rules and the practice. The rules themselves come from the table.

export const LOBBY = {
  youAreHost: "You are the host. Tap Host, above, to choose the game and start it.",
  full: "Every seat is taken. You can watch while you wait for one to come free.",
};

export const RULES = {
  title: "How to play",
  /** @type {(game: string) => string} */
  offer: (game) => `New to ${game}?`,
  practise: "Practise",
  back: "Back",
  notYet: "The rules will be here once the host has chosen the cards.",
  /** @type {(count: number) => string} */
  copies: (count) => `×${count}`,
};

export const PRACTICE = {
  title: "Practice",
  /** @type {(step: number, of: number) => string} */
  step: (step, of) => `Step ${step} of ${of} · nothing counts`,
  leave: "Stop",
  next: "Next",
  finish: "Finish",
  // Made up, so that nothing in a practice can be taken for news of a guest.
  players: ["Baker", "Miller", "Smith", "Tailor", "Weaver"],
  card: {
    title: "Your practice card",
    name: "Pie Inspector",
    text: "Somebody has taken the pie. Each night, search one player for crumbs.",
    ask: "Read your card",
    ready: "Ready",
    hold: "Shield the screen, and keep your thumb on the card marked Hold.",
    held: "It hides when you let go, and you can look again at any time. Now tap Ready.",
  },
  pick: {
    ask: "Whom do you search?",
    eyesOpen: "Night is dim, and eyes stay open. Tap a name, then Confirm.",
    eyesClosed: "At night, open your eyes only when called. Tap a name, then Confirm.",
    change: "You can change your mind. Tap another name, then Confirm.",
  },
  result: {
    big: "Crumbs!",
    /** @type {(name: string) => string} */
    text: (name) => `${name} took the pie.`,
    read: "Read your result with a straight face, then tap Next.",
  },
  vote: {
    ask: "Vote",
    /** @type {(name: string) => string} */
    text: (name) => `Did ${name} take the pie?`,
    choices: ["Yes", "No"],
    cast: "By day you talk, and then you vote. Tap your answer.",
    done: "You can change a vote until it closes. That is all there is to it.",
  },
  taken: "Taken, as practice.",
};
