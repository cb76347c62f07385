"""One serial port: the handshake, the heartbeat, and sending again what was lost."""

import asyncio
import logging
import os
from typing import Protocol

from firmware import pins, protocol
from hardware.pods.ports import Ports
from hardware.pods.session import Picture, Session
from hardware.signals import Listener, PodKey

log = logging.getLogger("hardware.pods")

BEAT_MS = 1000
HELD_BEAT_MS = 100
RETRY_MS = 200

# In lines left unanswered rather than in time, so that a Pi that stalls does not blame its pods.
LET_GO_AFTER = 2
LOST_AFTER = 10
COMPLAIN_AFTER = 15
# A port that answers this often after another has given its pod's id is no leftover from a replug.
TWIN_AFTER = 2


class Owner(Protocol):
    report: Listener

    def wanted(self, pod: str) -> Picture: ...
    def link_to(self, pod: str) -> "Link | None": ...
    def arrived(self, pod: str, link: "Link") -> None: ...
    def lost(self, pod: str) -> None: ...


class Link:
    """`problem` says why the Pico on this port is not in play, if that is known."""

    def __init__(self, path: str, ports: Ports, owner: Owner) -> None:
        self.closed = False
        self.problem: str | None = None
        self._path = path
        self._ports = ports
        self._owner = owner
        self._loop = asyncio.get_running_loop()
        self._parser = protocol.Parser()
        self._pod: str | None = None
        self._session: Session | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._nonce = ""
        self._misses = self._answers = 0
        # The link that had this pod's id first, and how often it had answered by then.
        self._rival: tuple[Link, int] | None = None
        self._port = ports.open(path, self._read)
        self._shake_hands()

    def refresh(self) -> None:
        """Send the wanted screen, unless it is there already or another is still in flight."""
        session = self._session
        if session and not session.in_flight:
            wanted = self._owner.wanted(session.pod)
            if wanted != session.shown:
                self._send(session.frame(wanted))

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        if self._timer:
            self._timer.cancel()
        # A pod that is not reading gets no goodbye, since closing would wait for it to be taken.
        session = self._session
        self._ports.close(self._port, session.line(protocol.BYE) if session and not self._misses else b"")

    def drop(self) -> None:
        """Close, and tell the owner that the pod has gone."""
        if not self.closed:
            self.close()
            self._lose()

    def _shake_hands(self) -> None:
        self._nonce = os.urandom(4).hex()
        self._hello()
        self._end_session()

    def _hello(self) -> None:
        wait = RETRY_MS if self.problem is None else BEAT_MS
        self._send(protocol.encode(f"{protocol.HELLO} {self._nonce}"), wait)

    def _end_session(self) -> None:
        session, self._session = self._session, None
        if session:
            self._report(session.let_go())

    def _lose(self) -> None:
        self._end_session()
        pod, self._pod = self._pod, None
        if pod is not None:
            self._owner.lost(pod)

    def _report(self, keys: list[PodKey]) -> None:
        for key in keys:
            self._owner.report(key)

    def _send(self, line: bytes, wait: int = RETRY_MS) -> None:
        if self.closed:
            return
        self._wait(wait)
        try:
            self._ports.write(self._port, line)
        except OSError:
            # Not at once: whoever called `show` does not expect a signal from inside it.
            self._loop.call_soon(self.drop)

    def _wait(self, ms: int) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(ms / 1000, self._wake)

    def _wake(self) -> None:
        self._timer = None
        session = self._session
        if session and session.answered:
            self._send(session.line(protocol.PING))
            return
        self._misses += 1
        if session is None:
            if self._misses == COMPLAIN_AFTER and self.problem is None:
                self._complain(
                    f"The Pico on {self._path} does not answer. Replug it, or run `wolfmoot flash`."
                )
            self._hello()
        elif self._misses >= LOST_AFTER:
            self._shake_hands()
        else:
            # Ask first, and send a frame again only if the answer lacks it: a slow pod would be swamped.
            self._send(session.line(protocol.PING))
            if self._misses >= LET_GO_AFTER:
                self._report(session.let_go())
        if self._misses >= LOST_AFTER:
            self._lose()

    def _read(self) -> None:
        try:
            data = self._port.read(4096)
        except OSError:
            self.drop()
            return
        for fields in self._parser.feed(data):
            if self.closed or len(fields) < 2:
                continue
            kind, session = fields[0], self._session
            if session is None:
                if kind == protocol.IDENTITY and fields[3:4] == [self._nonce]:
                    self._take_identity(fields[1], fields[2], fields[4:])
            elif fields[1] == session.name:
                if kind == protocol.STATUS:
                    self._take_status(session, fields)
                elif kind == protocol.REFUSAL:
                    self._shake_hands()

    def _take_identity(self, version: str, pod: str, rest: list[str]) -> None:
        if version != str(protocol.VERSION):
            self._complain(
                f"Pod {pod} on {self._path} speaks protocol {version}, and this table speaks "
                f"{protocol.VERSION}. Run `wolfmoot flash`."
            )
            self._lose()
        elif rest == [protocol.NO_DISPLAY]:
            self._complain(
                f"The display of pod {pod} on {self._path} does not answer. "
                f"Check its power, SDA (GP{pins.SDA}) and SCL (GP{pins.SCL})."
            )
            self._lose()
        elif rest and not self._id_is_taken(pod):
            if pod != self._pod:
                self._lose()
            self._session = Session(pod, rest[0])
            self._misses, self.problem = 0, None
            self._wait(BEAT_MS)
            if self._pod is None:
                self._pod = pod
                self._owner.arrived(pod, self)
            self.refresh()

    def _id_is_taken(self, pod: str) -> bool:
        """A twin stays out even if the first goes, or it would be shown that seat's secrets."""
        if self._rival is not None:
            rival, answers = self._rival
            if rival._answers >= answers + TWIN_AFTER:
                self._complain(
                    f"The Picos on {rival._path} and {self._path} have the same id, {pod}, so the second "
                    f"is not used. Give it its own: wolfmoot flash --new-id --port {self._path}"
                )
                return True
        holder = self._owner.link_to(pod)
        if holder is None or holder is self:
            self._rival = None
            return False
        if self._rival is None or self._rival[0] is not holder:
            self._rival = holder, holder._answers
        self._misses = 0
        self._lose()
        return True

    def _take_status(self, session: Session, status: list[str]) -> None:
        heard = session.heard
        try:
            keys = session.take(status)
        except ValueError:
            return
        if session.heard > heard:
            self._misses, self._answers = 0, self._answers + 1
            if session.answered:
                self._wait(HELD_BEAT_MS if session.held else BEAT_MS)
        elif keys and session.answered and self._beat_is_far():
            # A key only ever brings the heartbeat forward, or fast drumming would starve the pod of it.
            self._wait(HELD_BEAT_MS)
        self._report(keys)
        self.refresh()

    def _beat_is_far(self) -> bool:
        return self._timer is not None and self._timer.when() > self._loop.time() + HELD_BEAT_MS / 1000

    def _complain(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            log.warning(problem)
