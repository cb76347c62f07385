"""A page in a simulated browser. It knows only what it has been sent."""

import asyncio
from collections import Counter
from collections.abc import Callable
from itertools import count
from typing import Any, Final, Literal

import msgspec

from controller.seats.moderator_screen import ModeratorPage
from controller.seats.phone_screens import BoardPage, HostPage, SeatPage
from controller.seats.screens import Ask
from controller.table.prompt import HOST, Prompt
from engine.events import Seat, Value
from hardware import clock
from hardware.phones.messages import Answer, AnswerFor, Hello, Message, Ping, SeatAnswer
from hardware.phones.patches import patched
from hardware.phones.sockets import Refusal, Socket
from hardware.phones.switchboard import Switchboard

PING_MS: Final = 2000
RETRY_MS: Final = 1000
# What `pages/log-length.js` asks for at first.
LOG_LINES: Final = 201

Screen = SeatPage | BoardPage | HostPage | ModeratorPage


class Sent(msgspec.Struct):
    """Any message from the table."""

    type: str
    token: str = ""
    why: str = ""
    screen: Any = None
    changes: list[list[Any]] = []
    log: list[Any] = []

    def applied_to(self, screen: Any, log_lines: int) -> Any:
        """The decoded screen that a page has after a `screen` or a `patch`."""
        if self.type == "screen":
            return self.screen
        log = screen["public"]["log"] + self.log
        screen = patched(screen, self.changes)
        screen["public"]["log"] = log[-log_lines:]
        return screen


messages: Final = msgspec.json.Decoder(Sent)
_screens: Final[msgspec.json.Decoder[Screen]] = msgspec.json.Decoder(Screen)


class SimPage:
    """Once open, it pings and reconnects by itself, as the real one does. Use it inside the loop.

    `refused` is the last reason for which its socket was closed. `patches`, `log_lines` and `language` go
    in its hello.
    """

    def __init__(
        self,
        driver: Switchboard,
        kind: Literal["seat", "board", "ring", "host", "moderator"],
        address: str,
        token: str = "",
        on_screen: Callable[[], object] = lambda: None,
        on_token: Callable[[], object] = lambda: None,
        on_message: Callable[[bytes], object] = lambda text: None,
    ) -> None:
        self.kind, self.address, self.token = kind, address, token
        self.patches, self.log_lines, self.language = True, LOG_LINES, ""
        self.refused = ""
        self.connected = False
        self.on_screen, self.on_token, self.on_message = on_screen, on_token, on_message
        self._driver, self._ids = driver, count(1)
        self._answers: Counter[Seat] = Counter()
        self._line: _Line | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._json: Any = None
        self._screen: Screen | None = None

    @property
    def sent(self) -> bytes:
        """The JSON of the screen that it has."""
        return msgspec.json.encode(self._json) if self._json else b""

    @property
    def screen(self) -> Screen | None:
        if self._screen is None and self._json:
            self._screen = _screens.decode(self.sent)
        return self._screen

    @property
    def asks(self) -> tuple[Ask, ...]:
        screen = self.screen
        if isinstance(screen, SeatPage):
            return screen.own.asks if screen.own else ()
        return screen.public.asks if screen else ()

    def ask_for(self, prompt: Prompt, seat: Seat = HOST) -> Ask | None:
        """This prompt, as the page shows it."""
        like = (ask for ask in self.asks if (ask.kind, ask.style) == (prompt.kind, prompt.style))
        shared = self.screen.shared if isinstance(self.screen, SeatPage) else None
        if shared and shared.holder != seat:
            # Another's screen is not theirs to tap, unless the phone lies open for all.
            return None if shared.holder else next(like, None)
        return next((ask for ask in like if seat == HOST or seat in ask.seats), None)

    def answer_to(self, ask: Ask, value: Value) -> Answer:
        """A message to send, with an id of its own. Each who shares the phone has their own count."""
        shared = self.screen.shared if isinstance(self.screen, SeatPage) else None
        if shared and shared.holder:
            self._answers[shared.holder] += 1
            return Answer(ask.number, value, 1_000_000 * shared.holder + self._answers[shared.holder])
        return Answer(ask.number, value, next(self._ids))

    def answer_for(self, seat: Seat, kind: str, value: Value) -> AnswerFor | None:
        """The same from the moderator's page, if it shows that the seat has a prompt of this kind."""
        questions = self.screen.questions if isinstance(self.screen, ModeratorPage) else ()
        asked = (each for it in questions if it.ask.kind == kind for each in it.seats if each.seat == seat)
        return next((AnswerFor((SeatAnswer(seat, it.number, value),), next(self._ids)) for it in asked), None)

    def open(self) -> None:
        """Load the page, or show it again. Either way it takes a fresh socket."""
        self.close()
        self._line = _Line(self._driver, self)
        self.send(
            Hello(
                self.kind, self._driver.code, self.token, self.patches, self.log_lines, language=self.language
            )
        )
        self._after(PING_MS, self._ping)

    def close(self) -> None:
        line = self._line
        self.lock()
        if line is not None:
            line.hang_up()

    def lock(self) -> None:
        """Fall silent and deaf, and leave the socket hanging, as a locked phone may. `open` unlocks it."""
        if self._timer is not None:
            self._timer.cancel()
        self._line, self.connected = None, False

    def send(self, message: Message | bytes) -> None:
        if self._line is not None:
            self._line.say(message if isinstance(message, bytes) else msgspec.json.encode(message))

    def receive(self, line: "_Line", text: bytes | None) -> None:
        """None is the socket's closing."""
        if line is not self._line:
            return
        if text is None:
            self.lock()
            if self.refused not in (Refusal.SIGNED_OUT, Refusal.TOKEN, Refusal.PLAYING):
                self._after(RETRY_MS, self.open)
        else:
            self.on_message(text)
            self._read(messages.decode(text))

    def _read(self, message: Sent) -> None:
        if message.type == "welcome":
            self.connected, self.refused, self.token = True, "", message.token
            self.on_token()
        elif message.type == "refused":
            self.refused = message.why
            if message.why == Refusal.SIGNED_OUT:
                self.token, self._json, self._screen = "", None, None
                self.on_token()
        elif message.type in ("screen", "patch"):
            self._json, self._screen = message.applied_to(self._json, self.log_lines), None
            self.on_screen()

    def _ping(self) -> None:
        self.send(Ping())
        self._after(PING_MS, self._ping)

    def _after(self, wall_ms: int, callback: Callable[[], None]) -> None:
        self._timer = clock.call_later(round(wall_ms * self._driver.speed), callback)


class _Line:
    """A socket in memory. Each end hears of the other on a later turn of the loop, and in order."""

    def __init__(self, driver: Switchboard, page: SimPage) -> None:
        self._driver, self._page = driver, page
        self._loop = asyncio.get_running_loop()
        self._socket: Socket = driver.connect(self, page.address)

    def say(self, text: bytes) -> None:
        self._loop.call_soon(self._driver.receive, self._socket, text)

    def hang_up(self) -> None:
        self._loop.call_soon(self._driver.disconnect, self._socket)

    def send(self, text: bytes) -> None:
        self._loop.call_soon(self._page.receive, self, text)

    def close(self) -> None:
        self._loop.call_soon(self._page.receive, self, None)
