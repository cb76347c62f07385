// The moderator's page. It is sent every secret, and can do all that the host's page can.

import { stayAwake } from "./awake.js";
import { openQuestion } from "./confirm.js";
import { countdown, deadlineOf } from "./countdown.js";
import { h, mount } from "./dom.js";
import { _ } from "./gettext.js";
import { chapters } from "./history.js";
import { hostDock, hostIsWanted, hostPanel, hostPanelKey, longMenus } from "./host-controls.js";
import { link, send, useHostToken } from "./host-link.js";
import { addressKey } from "./link.js";
import { cardsPanel } from "./moderator-cards.js";
import { goingBack, nowDock, nowKey, nowPanel, script } from "./moderator-now.js";
import { shownToPlayer } from "./moderator-showing.js";
import {
  alerts,
  button,
  doorway,
  dotted,
  faint,
  fold,
  icon,
  labelled,
  lineForm,
  option,
  phase,
} from "./parts.js";
import { storedToken } from "./seat-token.js";

/** @typedef {keyof typeof TABS} Tab */

/** @satisfies {Record<string, [string, Parameters<typeof icon>[0]]>} */
const TABS = {
  now: [_("Now"), "table"],
  cards: [_("Cards"), "cards"],
  story: [_("So far"), "log"],
  host: [_("Host"), "host"],
};
const TAKEN_BACK = ["signed-out", "token"];

/** @type {Tab} */
let tab = "host";
let hosting = true;

/** Between games, and while one of the table's menus is open, all that there is to do is the host's. */
function followTheTable(/** @type {Wire.ModeratorPage} */ screen) {
  const was = hosting;
  hosting = screen.setup !== null || longMenus(screen).length > 0;
  if (hosting !== was) tab = hosting ? "host" : "now";
}

function wayToHostTab() {
  const show = () => {
    tab = "host";
  };
  return h("div.stack.host-dock", {}, button(".button.main", {}, show, _("Go on in the Host tab")));
}

function view() {
  const { screen } = link;
  if (screen?.page !== "moderator") return outside();
  const shown = shownToPlayer(screen);
  if (shown) return shown;
  const { room, public: open } = screen;
  const title = h("h1", {}, labelled(phase(open) || room.title, _("Moderator")));
  const hasDock = !hosting || screen.setup || screen.requests.length > 0;
  const [key, content] = panel(screen);
  return h(
    "div.host.moderator",
    { "data-dark": open.night },
    h(
      "header.top",
      {},
      h("div.heading.beside", {}, title, tab === "now" && goingBack(screen)),
      countdown(link, deadlineOf(open, screen.questions[0]?.ask)),
    ),
    h(
      `main.panel.${tab}-panel`,
      { key, "aria-label": TABS[tab][0], tabindex: tab === "story" && 0 },
      ...content,
    ),
    h(
      "footer.dock",
      {},
      alerts(link),
      tab === "now" ? nowDock(screen) : tab === "host" && hasDock && hostDock(),
      tab === "now" && hosting && wayToHostTab(),
    ),
    h("nav.tabs", { "aria-label": _("Pages") }, tabButtons(screen)),
    openQuestion(),
  );
}

/** A player who was lent the page goes back to their seat. */
function outside() {
  const seated = storedToken() !== "";
  if (seated && link.lastScreen && TAKEN_BACK.includes(link.refused)) location.replace("/");
  return doorway(
    alerts(link),
    seated && !link.wanted && h("a.button", { href: "/" }, _("Back to your seat")),
  );
}

/**
 * A panel with a new key starts from its top.
 * @param {Wire.ModeratorPage} screen
 * @returns {[string, import("./dom.js").Child[]]}
 */
function panel(screen) {
  if (tab === "now") return [nowKey(screen), nowPanel(screen)];
  if (tab === "cards") return ["", cardsPanel(screen)];
  const said = !screen.setup && screen.script.length > 0 && script(screen);
  if (tab === "host") {
    // An open menu has its own words, and comes first so that its choices are in sight.
    const inMenu = hosting && !screen.setup;
    return [
      hostPanelKey(),
      inMenu ? [...hostPanel(false), settings(screen)] : [said, settings(screen), ...hostPanel(false)],
    ];
  }
  const told = chapters([...screen.secrets.chapters].reverse());
  return ["", told.length ? told : [faint(_("Every pick and its effect will be written here."))]];
}

/** @param {Wire.ModeratorPage} screen */
function tabButtons(screen) {
  const asked = screen.step !== null || screen.questions.some(({ ask }) => !ask.aside);
  return Object.entries(TABS).map(([name, [label, picture]]) => {
    const wanted = name !== tab && (name === "now" ? asked : name === "host" && hostIsWanted());
    const dot = wanted && h("span.dot", { role: "img", "aria-label": _("wanted") });
    const show = () => {
      tab = /** @type {Tab} */ (name);
    };
    return button(
      ".tab",
      { key: name, "aria-current": name === tab ? "page" : null },
      show,
      icon(picture),
      label,
      dot,
    );
  });
}

/** @param {Wire.ModeratorPage} screen */
function settings({ name, stepping, voice, room }) {
  /** @type {(type: "set-stepping" | "set-voice", now: boolean, on: boolean, label: string, help: string) => ReturnType<typeof h>} */
  const choice = (type, now, on, label, help) =>
    option(now === on, { key: label }, () => send({ type, on }), labelled(label, help));
  const [stepped, timed] = [_("Step through the night"), _("Let the night run")];
  const [spoken, silent] = [_("The table speaks"), _("I speak")];
  const field = {
    id: "moderator-name",
    label: _("Your name, for the recap"),
    action: _("Save"),
    value: name,
  };
  const naming = lineForm(field, (text) => send({ type: "join", name: text }));
  const now = dotted(stepping ? stepped : timed, voice ? spoken : silent);
  return fold(
    "moderating",
    labelled(_("How you moderate"), now),
    choice("set-stepping", stepping, true, stepped, _("Each turn waits for you.")),
    choice("set-stepping", stepping, false, timed, _("Turns are timed, from the next one.")),
    choice("set-voice", voice, true, spoken, ""),
    choice("set-voice", voice, false, silent, _("This page shows what to say.")),
    room.seating && naming,
  );
}

link.onScreen((screen) => screen.page === "moderator" && followTheTable(screen));
// Another tab may have joined as a player, and the table must hear of that.
addEventListener("storage", () => link.wanted && link.open());
useHostToken(addressKey());
mount(view);
stayAwake();
