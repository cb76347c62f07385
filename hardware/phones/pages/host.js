// The host's page. It is sent no secret, so whoever runs the evening can also play.

import { stayAwake } from "./awake.js";
import { openQuestion } from "./confirm.js";
import { countdown, deadlineOf } from "./countdown.js";
import { h, mount } from "./dom.js";
import { _ } from "./gettext.js";
import { hostDock, hostPanel, hostPanelKey } from "./host-controls.js";
import { link, useHostToken } from "./host-link.js";
import { addressKey } from "./link.js";
import { alerts, doorway, dotted, emblem, labelled, phase, setNight } from "./parts.js";

function view() {
  if (!link.screen) return doorway(alerts(link));
  const { room, public: open } = link.screen;
  const title = h("h1", {}, labelled(_("Wolfmoot"), dotted(_("Host"), room.title)));
  return h(
    "div.host",
    {},
    h(
      "header.top",
      {},
      h("div.heading.beside", {}, emblem("back"), title, phase(open)),
      countdown(link, deadlineOf(open)),
    ),
    h("main.panel.host-panel", { key: hostPanelKey() }, ...hostPanel(false)),
    h("footer.dock", {}, alerts(link), hostDock()),
    openQuestion(),
  );
}

link.onScreen((screen) => setNight(screen.public.night));
useHostToken(addressKey());
mount(view);
stayAwake();
