"""WebKitGTK and Firefox. Both take WebDriver's commands: one over HTTP, and the other over Marionette."""

import json
import os
import socket
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, ClassVar

from tools.platform_test.checks import PATIENCE_SECONDS, wait_for
from tools.platform_test.programs import Program
from tools.system_runs import Failed


class Browser(ABC):
    """It draws on `display`, reaches nothing but the proxy, keeps all in `folder`, and ends with `stack`."""

    packages: ClassVar[tuple[str, ...]]
    version: str
    program: Program
    _window = ""

    @abstractmethod
    def __init__(self, stack: ExitStack, folder: Path, display: str, proxy_port: int) -> None: ...

    @abstractmethod
    def command(self, name: str, **parameters: Any) -> Any:
        """`name` is Marionette's for it."""

    def turn_to(self, window: str) -> None:
        """The commands that follow are for this window."""
        if window != self._window:
            self.command("SwitchToWindow", handle=window)
            self._window = window


class WebKit(Browser):
    packages = (
        "webkit2gtk-driver", "dbus-x11", "gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good",
        "gstreamer1.0-libav",
    )  # fmt: skip
    _PATHS = {
        "NewWindow": "window/new",
        "SwitchToWindow": "window",
        "SetWindowRect": "window/rect",
        "Navigate": "url",
        "ExecuteScript": "execute/sync",
        "PerformActions": "actions",
    }

    def __init__(self, stack: ExitStack, folder: Path, display: str, proxy_port: int) -> None:
        self._port = _free_port()
        environment = _environment(folder, display) | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        command = ["dbus-run-session", "WebKitWebDriver", f"--port={self._port}"]
        self.program = stack.enter_context(Program(command, folder / "webkit.log", environment))
        _connect(self.program, self._port).close()
        # It takes WebDriver's own setting for a proxy, and ignores it.
        proxy = f"--proxy=socks5://127.0.0.1:{proxy_port}"
        options = {
            "binary": str(max(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))),
            "args": ["--automation", proxy],
        }
        wanted = {"webkitgtk:browserOptions": options}
        session = self._post("/session", {"capabilities": {"alwaysMatch": wanted}})
        self._session = session["sessionId"]
        self.version = f"WebKitGTK {session['capabilities']['browserVersion']}"

    def command(self, name: str, **parameters: Any) -> Any:
        return self._post(f"/session/{self._session}/{self._PATHS[name]}", parameters)

    def _post(self, path: str, body: object) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        try:
            connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        if reply.status != 200:
            raise Failed(f"WebKit could not do {path}: {value['error']}: {value['message']}")
        return value


class Firefox(Browser):
    packages = ("firefox-esr",)
    # Marionette itself turns most of the rest off, though only once it has started.
    _PREFERENCES = {
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks5_remote_dns": True,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "app.normandy.enabled": False,
        "app.shield.optoutstudies.enabled": False,
        "nimbus.rollouts.enabled": False,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "app.update.disabledForTesting": True,
        "extensions.update.enabled": False,
        "media.gmp-manager.updateEnabled": False,
        "datareporting.healthreport.uploadEnabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "toolkit.telemetry.enabled": False,
        "browser.newtabpage.enabled": False,
        "browser.startup.page": 0,
        "dom.security.https_first": False,
    }

    def __init__(self, stack: ExitStack, folder: Path, display: str, proxy_port: int) -> None:
        port, profile = _free_port(), folder / "profile"
        chosen = self._PREFERENCES | {"marionette.port": port, "network.proxy.socks_port": proxy_port}
        profile.mkdir()
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items()]
        (profile / "user.js").write_text("".join(lines), encoding="utf-8")
        # The second lets `services.settings.server` be changed.
        switches = {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        environment = _environment(folder, display) | switches
        command = ["firefox-esr", "--marionette", "--no-remote", "--profile", str(profile)]
        self.program = stack.enter_context(Program(command, folder / "firefox.log", environment))
        self._socket = stack.enter_context(_connect(self.program, port))
        self._replies = stack.enter_context(self._socket.makefile("rb"))
        self._receive()
        self.version = f"Firefox {self.command('NewSession')['capabilities']['browserVersion']}"

    def command(self, name: str, **parameters: Any) -> Any:
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._socket.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = self._receive()
        if error:
            raise Failed(f"Firefox could not do {name}: {error['error']}: {error['message']}")
        return result.get("value", result)

    def _receive(self) -> Any:
        """A message is its length, a colon, and JSON."""
        length = b""
        while (digit := self._replies.read(1)) != b":":
            if not digit:
                raise self.program.failure("Firefox has hung up")
            length += digit
        return json.loads(self._replies.read(int(length)))


def _environment(folder: Path, display: str) -> dict[str, str]:
    """None of the user's own settings, proxies or desktop."""
    (home := folder / "home").mkdir()
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "NO_AT_BRIDGE": "1",
        # Or Firefox would start a bus, which would outlive it.
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _connect(program: Program, port: int) -> socket.socket:
    def attempt() -> socket.socket | None:
        program.check_running()
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        return None

    return wait_for(f"{program.log.stem} to listen", attempt)
