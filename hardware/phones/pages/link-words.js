// The pages' own English for reaching the table.

export const LINK = {
  connecting: "Looking for the table…",
  unreachable: "Looking for the table… Is this device on the same Wi-Fi?",
  lost: "Out of touch with the table. Trying again…",
  notSent: "That was not sent: the table is out of touch. Try again in a moment.",
  notSentOff: "That was not sent: the table is turned off.",
  earlier: "Show earlier",
  /** @type {Record<string, string>} */
  refusals: {
    full: "The table has no room for another device. Close any spare tabs. Trying again…",
    busy: "The table asks this device to wait a moment. Trying again…",
    off: "The table has been turned off. This page will come back by itself if it is turned on again.",
    code: "That is not tonight's code.",
    token: "This address is out of date. Open the one that the table gives now.",
    "signed-out": "This device no longer has the host's page.",
  },
  newCode: "The table has a new code. Type it, or scan the QR code again.",
  takenOver: "Another device has taken over this seat, so this one is signed out.",
  code: "The table's code",
  codeHelp: "It is under the QR code, or the table says it.",
  enter: "Enter",
  comeBack: "Come back in",
};
