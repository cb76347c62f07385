// The host's page. It is sent no secret, so whoever runs the evening can also play.

import { stayAwake } from "./awake.js";
import { openQuestion } from "./confirm.js";
import { countdown, deadlineOf } from "./countdown.js";
import { h, mount } from "./dom.js";
import { _ } from "./gettext.js";
import { HostControls } from "./host-controls.js";
import { addressKey } from "./link.js";
import { alerts, doorway, dotted, emblem, labelled, phase, setNight } from "./parts.js";

const host = new HostControls((screen) => setNight(screen.public.night));

function view() {
  const { link } = host;
  if (!link.screen) return doorway(alerts(link));
  const { room, public: open } = link.screen;
  const title = h("h1", {}, labelled(_("Wolfmoot"), dotted(_("Host"), room.title)));
  return h(
    "div.host",
    {},
    h(
      "header.top",
      {},
      h("div.heading", {}, emblem("back"), title, phase(open)),
      countdown(link, deadlineOf(open)),
    ),
    h("main.panel.host-panel", { key: host.panelKey }, ...host.panel(false)),
    h("footer.dock", {}, alerts(link), host.dock()),
    openQuestion(),
  );
}

host.use(addressKey());
mount(view);
stayAwake();
