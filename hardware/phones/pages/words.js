// The pages' own English. All that belongs to a game comes from the table.

/** @type {(count: number, thing: string) => string} */
export const several = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** @type {(name: string) => string} */
export const apart = (name) => `\u2068${name}\u2069`;
/** @type {(names: readonly string[]) => string} */
export const listed = (names) => names.map(apart).join(", ");

export const WOLFMOOT = "Wolfmoot";

export const TABLE = {
  /** @type {(seat: number) => string} */
  seat: (seat) => `Seat ${seat}`,
  players: "The players",
  you: "you",
  dead: "dead",
  away: "away",
  bot: "bot",
  won: "won",
  answered: "answered",
  again: "ready",
  gone: "gone",
  paused: "Paused",
  over: "The end",
  /** @type {(value: number, length: number) => string} */
  track: (value, length) => `${value} of ${length}`,
  /** @type {(source: string) => string} */
  source: (source) => `Source: ${source}`,
  /** @type {(names: readonly string[]) => string} */
  waiting: (names) => `Watching, and waiting for a seat: ${listed(names)}`,
  timeLeft: "Time left",
  log: "Log",
  emptyLog: "Nothing has happened yet. Deaths, accusations and who voted how will be written here.",
  undone: "taken back",
  recap: "What really happened",
  lastGame: "The last game",
  secret: "secret",
  standings: "Tonight's standings",
  columns: ["Player", "Games", "Wins"],
  scan: "Scan to join",
  /** @type {(url: string) => string} */
  qr: (url) => `QR code for ${url}`,
  orOpen: "or, on the same Wi-Fi, open",
  code: "Code",
  nobody: "Nobody has joined yet.",
  hints: "If a phone cannot connect",
  /** @type {Record<string, string>} */
  lamps: { sun: "Sun", moon: "Moon" },
  numerals: ["I", "II", "III", "IV", "V"],
};

export const ASK = {
  confirm: "Confirm",
  choose: "Choose, then confirm",
  change: "Choose again to change it",
  /** @type {(label: string) => string} */
  picked: (label) => `Picked: ${label}`,
  tapToRead: "Tap one to read about it.",
  barred: "Not this one",
  back: "Back",
  yes: "Yes",
  more: "Something else",
  sending: "Sending…",
  waiting: "Out of touch. It will be sent again.",
  arrived: "The table has your answer.",
  overdue: "No reply from the table yet…",
  unconfirmed: "Not changed until you confirm.",
  restarted: "No reply: the table restarted.",
  /** @type {(count: number, of: number) => string} */
  answered: (count, of) => `${count} of ${of} have answered`,
  /** @type {(names: readonly string[]) => string} */
  pickedBy: (names) => `by ${listed(names)}`,
  coverMark: "random mark",
  private: "For your eyes only",
  asked: "You are asked",
  answer: "Answer",
  idle: "Nothing is asked of you.",
  aboutMarks: "A random mark means nothing.",
  keepStill: "You are asked. Stop tapping, and look.",
  onlyCover: "Taps here are only cover.",
  cover: "Cover",
  tapAsCover: "Tap a name, as cover",
  night: "Night",
};

export const SEAT = {
  tagline: "Somebody here is not what they seem.",
  name: "Your name",
  join: "Join",
  regulars: "Played here before?",
  late: "The seats are closed for now. Join to watch, and to wait for a seat in the next game.",
  /** @type {(names: readonly string[]) => string} */
  here: (names) => `Here already: ${listed(names)}`,
  watching: "You are watching, and waiting for a seat in the next game.",
  watcher: "Watching",
  /** @type {(name: string) => string} */
  welcome: (name) => `Welcome, ${apart(name)}`,
  waitForHost: "The game begins when the host starts it.",
  order: "Who is on your right?",
  orderHelp: "Tap them, and you move to the next seat clockwise. Then the table goes round as you sit.",
  clockwise: "Clockwise round the table",
  rename: "Change your name",
  newName: "New name",
  renameHelp: "Tonight's games go with you. To hand this phone to somebody else, give up your seat.",
  save: "Save",
  respell: "How the table says your name",
  spelling: "Spell it as it sounds",
  spellingHelp: "Such as “Neev” for Niamh. Screens keep your own spelling.",
  hear: "Hear it",
  standUp: "Give up your seat",
  standUpHelp: "You can join again before the game starts.",
  goHomeHelp: "Going home? The next game will not wait for you.",
  gone: "You have no seat in the next game.",
  standUpNow: "Leave the table",
  sureStandUp: "Leave the table?",
  stopWaiting: "Stop waiting for a seat",
  takeOver: "Take over a seat",
  takeOverHelp:
    "New phone, or a flat battery? Tap your seat. The host is asked, and the old device is signed out.",
  /** @type {(name: string) => string} */
  askedFor: (name) => `Waiting for the host to give you the seat of ${apart(name)}.`,
  /** @type {(name: string) => string} */
  isMine: (name) => `I am ${apart(name)}: take over my seat`,
  withdraw: "Never mind",
  beHost: "Be the host",
  beHostHelp:
    "Nobody has the host's page, which starts and pauses the game. The table will say that you have it.",
  invite: "Invite somebody",
  board: "Open the board",
  again: "Play again",
  /** @type {(count: number, of: number) => string} */
  againCount: (count, of) => `${count} of ${of} want to play again`,
  dead: "You are dead. Give nothing away.",
  youWon: "You won",
  showTable: "See the table",
  pages: "Pages",
  tabs: { table: "Table", log: "Log", cards: "Cards", more: "More", host: "Host" },
  wanted: "wanted",
  search: "Find a card",
  noCards: "The cards' texts will be here once the game has begun.",
  noMatch: "No card has those words.",
};

export const SECRETS = {
  hold: "Hold",
  label: "Hold to see your card",
  title: "Your secrets",
  none: "You have no secrets just now.",
  keepHolding: "Keep your thumb on the card to see it.",
  slide: "Slide your thumb up to read on",
  letGo: "Let go to hide",
  others: "What you know of the others",
  note: "Hold the card below to see what you have been told.",
  read: "Read my card with a screen reader",
  putAway: "Put my card away",
};

export const CONFIRM = { no: "No", yes: "Yes" };
