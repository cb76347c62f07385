// Loaded before the page's own scripts. It holds some answers up, in order, sends some twice, and keeps an
// account of what the page says about them.

const account = { lag: [0], sent: new Set(), outcomes: {}, shown: new Set(), faults: [] };
globalThis.account = account;

const send = WebSocket.prototype.send;
let queue = Promise.resolve();

account.holdAll = () => {
  queue = new Promise((done) => {
    account.letGo = done;
  });
};

WebSocket.prototype.send = function (text) {
  const { type, id } = JSON.parse(text);
  if (type !== "answer") return send.call(this, text);
  // An answer that has had no receipt is sent again under its id, whatever the page shows by then.
  const isNew = !account.sent.has(id);
  if (isNew && document.querySelector(".table-panel .option") && document.querySelector(".button.cover")) {
    account.faults.push("a tap on cover was sent");
  }
  account.sent.add(id);
  const ms = account.lag[account.sent.size % account.lag.length];
  const copies = account.sent.size % 3 ? [text] : [text, text];
  queue = queue
    .then(() => new Promise((done) => setTimeout(done, ms)))
    .then(() => copies.map((copy) => send.call(this, copy)));
};

import("/link.js").then(({ Link }) => {
  const show = Link.prototype.show;
  Link.prototype.show = function (screen, now) {
    if (screen.page === "seat") readReceipts(screen);
    show.call(this, screen, now);
  };
});

function readReceipts({ receipts }) {
  const before = { ...account.outcomes };
  for (const { id, outcome, text } of receipts) {
    account.outcomes[id] = outcome;
    const isLast = !(id in before) && id === [...account.sent].pop();
    if (isLast && outcome !== "taken") setTimeout(() => checkShown(id, text));
  }
}

function checkShown(id, text) {
  const receipts = [...document.querySelectorAll(".receipt [role=status]")];
  if (receipts.some((it) => it.checkVisibility() && it.textContent === text)) account.shown.add(text);
  else if (id === [...account.sent].pop()) account.faults.push(`never shown: ${text}`);
}

setInterval(() => {
  const last = [...account.sent].pop();
  if (last && !account.outcomes[last] && document.querySelector(".receipt[data-arrived]")) {
    account.faults.push("an answer was shown as taken before its receipt");
  }
}, 25);
