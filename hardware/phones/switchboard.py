"""The phones' protocol, with no transport: who is let in, what they may say, and what they are sent."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection, Container, Coroutine
from typing import Final

import msgspec

from hardware import clock
from hardware.phones import limits
from hardware.phones.downloads import Downloads
from hardware.phones.limits import Allowances
from hardware.phones.listening import LOOPBACK
from hardware.phones.messages import Hello, Ping, Request
from hardware.phones.page_kinds import PAGE_KINDS, PageKind, kind_of
from hardware.phones.shown import NO_LOG, Log, Shown
from hardware.phones.sockets import Link, Refusal, Socket
from hardware.phones.tokens import Keep, RandomBytes, Tokens, phone_id
from hardware.phones.translations import ONLY_ENGLISH, PageLanguages
from hardware.signals import (
    HOST_PAGE,
    MODERATOR_PAGE,
    RING_PAGE,
    Driver,
    Listener,
    PageClosed,
    PageOpened,
    PageSent,
    SecretsShown,
    Signal,
)

SWEEP_MS: Final = 1000

_log = logging.getLogger(__name__)
_decoder: Final[msgspec.json.Decoder[Hello | Ping | Request]] = msgspec.json.Decoder(Hello | Ping | Request)


class Switchboard(Driver):
    """The base of the phones' drivers. A subclass listens, and connects the sockets.

    A client is one that `PAGE_KINDS` names, or a phone's id, which begins with `phone:`. The loop's clock
    runs `speed` times as fast as the wall's. A table that `has_lamp_screen` lets the ring's page in
    even while it is turned off.
    """

    def __init__(
        self,
        speed: float = 1.0,
        random_bytes: RandomBytes = secrets.token_bytes,
        has_lamp_screen: bool = False,
    ) -> None:
        self.speed, self.has_lamp_screen = speed, has_lamp_screen
        self.downloads = Downloads()
        self._tokens = Tokens(random_bytes)
        # Only between `start` and `close`.
        self._listener: Listener | None = None
        # An ordered set, oldest first.
        self._sockets: dict[Socket, None] = {}
        self.languages = ONLY_ENGLISH
        # By client, its latest screen in each language that it is sent.
        self._screens: dict[str, dict[str, Shown | None]] = {}
        self._came_from: dict[str, str] = {}
        self._seated: frozenset[str] = frozenset()
        self._playing: frozenset[str] = frozenset()
        self._requests = Allowances(limits.REQUESTS, self.wall_ms)
        self._guest_requests = Allowances(limits.GUEST_REQUESTS, self.wall_ms)
        self._wrong_codes = Allowances(limits.WRONG_CODES, self.wall_ms)
        self._new_tokens = Allowances(limits.NEW_TOKENS, self.wall_ms)
        self._sweeper: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[object]] = set()
        # Prompts' numbers and receipts last for one run of the table, so a page must know when it is another.
        self._run = secrets.token_hex(4)

    # For the controller.

    @property
    def code(self) -> str:
        """The evening's short code, which joining takes."""
        return self._tokens.code

    @property
    def host_path(self) -> str:
        """The path of the host's page, which ends in its token."""
        return f"/host/{self._tokens.host}"

    @property
    def ring_path(self) -> str:
        return f"/ring/{self._tokens.host}"

    @property
    def has_moderator_token(self) -> bool:
        return bool(self._tokens.moderator)

    def moderator_path(self, phone: str = "") -> str:
        """The path of the moderator's page, if its token was made for this phone, or else for none."""
        tokens = self._tokens
        return (
            f"/moderator/{tokens.moderator}" if tokens.moderator and phone == tokens.moderators_phone else ""
        )

    @property
    def is_offline(self) -> bool:
        """Whether it would serve any network, and the machine is on none."""
        return False

    @property
    def lent_host_paths(self) -> dict[str, str]:
        """Each phone that has been given the host's page, with its own path to it."""
        return {phone: f"/host/{token}" for phone, token in self._tokens.lent.items()}

    def set_up(
        self, kept: object, keep: Keep, art: Callable[[str], bytes], languages: PageLanguages = ONLY_ENGLISH
    ) -> None:
        """Called before `start`. `kept` is the JSON that `keep` was last given (code and tokens), if any.

        A new token is handed out only once it is saved. `art` gives an emblem as SVG, by its id, for a
        subclass that serves the pages' files.
        """
        self.languages = languages
        self._tokens.restore(kept, keep)

    def start(self, listener: Listener) -> None:
        self._listener = listener

    def close(self) -> None:
        self._listener = None
        self.turn_off()
        for task in self._tasks:
            task.cancel()

    def turn_on(self) -> None:
        """Listen. Raises HardwareError, naming the cause, if it cannot."""

    def turn_off(self) -> None:
        """Stop listening, and tell every page so."""
        for socket in list(self._sockets):
            self.refuse(socket, Refusal.OFF)
        if self._sweeper is not None:
            self._sweeper.cancel()
            self._sweeper = None

    def addresses(self) -> list[str]:
        """Where it listens, as `http://192.168.1.7:8080`, the likeliest first. Empty while it is off."""
        return []

    def prefer_address(self, url: str) -> None:
        """Put this one first in `addresses`, whenever the machine has it."""

    def languages_of(self, client: str) -> list[str]:
        """Those of its open pages, or else of its last. It must be shown every screen in each of them."""
        in_use = dict.fromkeys(socket.language for socket in self._sockets_of(client))
        return list(in_use or self._screens.get(client) or [self.languages.table])

    def show(self, client: str, screen: bytes, log: Log = NO_LOG, language: str = "") -> None:
        """Send this JSON to the client's sockets in that language, and to any that it opens later.

        The JSON's own `log` is empty, and is filled from `log`. It never waits.
        """
        language = language or self.languages.table
        if self._knows(client) and language in self._keep_screens_in_use(client):
            self._screens[client][language] = Shown(screen, log)
            for socket in self._sockets_of(client):
                self._send_screen(socket)

    def is_open(self, client: str) -> bool:
        return bool(self._sockets_of(client))

    def address_of(self, client: str) -> str:
        """The network address that a client last came from, or nothing if it has not come since the start."""
        return self._came_from.get(client, "")

    def set_seated(self, phones: Collection[str]) -> None:
        """These phones have a seat or wait for one, so no cap may ever evict them or lock them out."""
        if frozenset(phones) != self._seated:
            self._seated = frozenset(phones)
            self._tokens.mark_seated(sorted(phones))

    def sign_out(self, phone: str) -> None:
        self._tokens.sign_out(phone)
        self._dismiss(phone)

    def renew_host_token(self) -> None:
        """Whoever has the host's page loses it."""
        self._tokens.renew_host()
        self._screens.pop(HOST_PAGE, None)
        self._dismiss_former_hosts()

    def lend_host(self, phone: str) -> None:
        self._tokens.lend_host(phone)
        self.write_tokens()

    def take_back_host(self, phone: str) -> None:
        """That phone's path to the host's page is good no longer. The others' are."""
        self._tokens.take_back_host(phone)
        self._dismiss_former_hosts()

    def renew_moderator_token(self, wanted: bool = True, phone: str = "") -> None:
        """Whoever has the moderator's page loses it. Unless another token is `wanted`, there is none."""
        # That phone's last screen would send it to the old path.
        for client in (MODERATOR_PAGE, self._tokens.moderators_phone):
            self._screens.pop(client, None)
        self._tokens.set_moderator(wanted, phone)
        self._dismiss_former_hosts()

    def set_playing(self, phones: Collection[str]) -> None:
        """These phones have a part in the game, so their devices cannot have the moderator's page."""
        self._playing = frozenset(phones)
        for socket in filter(self._is_players_device, self._sockets_of(MODERATOR_PAGE)):
            self.refuse(socket, Refusal.PLAYING)

    def shut_out_strangers(self) -> None:
        """The boards, and the phones that neither have a seat nor wait for one, must give the code again."""
        self._tokens.forget_all_but(self._seated)
        for socket in [each for each in self._sockets if each.client and self._is_guest(each.client)]:
            self.refuse(socket, Refusal.CODE)
        self.write_tokens()

    def renew_code(self) -> None:
        """A new evening has a new code. Tokens stay good."""
        self._tokens.renew_code()
        self.write_tokens()

    # For a transport.

    def wall_ms(self) -> float:
        return clock.now() / self.speed

    def connect(self, link: Link, address: str) -> Socket:
        socket = Socket(link, address, self.wall_ms)
        self._sockets[socket] = None
        if self._sweeper is None:
            self._sweep()
        return socket

    def receive(self, socket: Socket, text: bytes | None) -> None:
        """`None` is a frame that holds no message. It counts against the rate all the same."""
        if socket not in self._sockets:
            return
        if not socket.allowance.take():
            self.refuse(socket, Refusal.BUSY)
        elif text is not None:
            self._hear(socket, _decode(text))

    def stalled(self, socket: Socket) -> None:
        """The reader has fallen behind. Nothing is queued for it until it has `drained`."""
        socket.stalled_at = self.wall_ms()

    def drained(self, socket: Socket) -> None:
        socket.stalled_at = None
        self._send_screen(socket)

    def still_there(self, socket: Socket) -> None:
        """The page has shown some other sign of life than a ping."""
        if socket.hello is not None:
            socket.heard_at = self.wall_ms()

    def refuse(self, socket: Socket, why: Refusal) -> None:
        if socket in self._sockets:
            socket.tell("refused", why=why)
            self.disconnect(socket)

    def disconnect(self, socket: Socket) -> None:
        if socket not in self._sockets:
            return
        del self._sockets[socket]
        socket.link.close()
        if self._sockets_of(socket.client) and socket.client:
            self._keep_screens_in_use(socket.client)
        elif socket.client:
            self._report(PageClosed(socket.client))

    def admits_host(self, token: str) -> bool:
        return self._tokens.is_host(token)

    def admits_code(self, code: str, address: str) -> bool:
        """Judge a code at once, outside a socket. A wrong one counts as any other does."""
        if not self._wrong_codes.take(address) or not self._tokens.is_code(code):
            return False
        self._wrong_codes.refund(address)
        return True

    def write_tokens(self) -> None:
        if self._listener:
            self._tokens.write()

    # Letting in.

    def _greet(self, socket: Socket, hello: Hello) -> None:
        socket.hello = hello
        kind, phone = PAGE_KINDS[hello.page], phone_id(hello.token)
        if self.has_lamp_screen and not self.addresses() and kind.client != RING_PAGE:
            self.refuse(socket, Refusal.OFF)
        elif kind.accepts_token:
            if not kind.accepts_token(self._tokens, hello.token):
                self.refuse(socket, Refusal.TOKEN)
            elif kind.client == MODERATOR_PAGE and self._is_players_device(socket):
                self.refuse(socket, Refusal.PLAYING)
            else:
                self._let_in(socket, kind.client, hello.token)
        elif not kind.client and self._tokens.knows(phone):
            self._let_in(socket, phone, hello.token)
        elif not kind.client and self._tokens.is_signed_out(phone):
            self.refuse(socket, Refusal.SIGNED_OUT)
        elif not hello.code:
            self.refuse(socket, Refusal.TOKEN if hello.token else Refusal.CODE)
        elif (wait_ms := self._wrong_codes.wait_ms(socket.address)) > limits.CODE_QUEUE_MS:
            self.refuse(socket, Refusal.BUSY)
        else:
            self._wrong_codes.spend(socket.address)
            self._spawn(self._judge_code(socket, kind, hello.code, wait_ms))

    def _is_players_device(self, socket: Socket) -> bool:
        return self._phone_on(socket) in self._playing

    def _phone_on(self, socket: Socket) -> str:
        """The device's phone, by its seat's token or by its address, or nothing.

        An address that several have is a router's, and loopback may be a tunnel's.
        """
        assert socket.hello is not None
        own, among = phone_id(socket.hello.seat_token), self._seated | self._playing
        there = [it for it in among if self._came_from.get(it) == socket.address != LOOPBACK]
        return there[0] if len(there) == 1 and own not in among else own if self._tokens.knows(own) else ""

    async def _judge_code(self, socket: Socket, kind: PageKind, code: str, wait_ms: float) -> None:
        """Guesses are slowed rather than barred, since an honest phone may share the guesser's address."""
        if wait_ms:
            await clock.sleep(round(wait_ms * self.speed))
        if not self._tokens.is_code(code):
            self.refuse(socket, Refusal.CODE)
            return
        self._wrong_codes.refund(socket.address)
        if kind.client:
            self._let_in(socket, kind.client, "")
        elif socket in self._sockets:
            await self._issue_token(socket)

    async def _issue_token(self, socket: Socket) -> None:
        if not self._new_tokens.take(socket.address):
            self.refuse(socket, Refusal.BUSY)
            return
        token = self._tokens.issue(self._seated | {each.client for each in self._sockets})
        self._screens = {client: screen for client, screen in self._screens.items() if self._knows(client)}
        self._came_from = {client: it for client, it in self._came_from.items() if self._knows(client)}
        if not await self._saved():
            self.refuse(socket, Refusal.BUSY)
        elif self._tokens.knows(phone_id(token)):
            self._let_in(socket, phone_id(token), token)
        else:
            self.refuse(socket, Refusal.CODE)  # Strangers have been shut out meanwhile.

    def _let_in(self, socket: Socket, client: str, token: str) -> None:
        if socket not in self._sockets:
            return
        if not self._may_ask(client, token, socket.address):
            self.refuse(socket, Refusal.BUSY)
            return
        others = self._sockets_of(client)
        socket.client, self._came_from[client] = client, socket.address
        socket.token, socket.heard_at = token, self.wall_ms()
        assert socket.hello is not None
        socket.language = self.languages.matching(
            "" if kind_of(client).is_for_the_room else socket.hello.language
        )
        self._keep_screens_in_use(client)
        socket.tell("welcome", token=token, run=self._run, language=socket.language)
        if all(each.language != socket.language for each in others):
            self._report(PageOpened(client))
        if kind_of(client).shows_secrets:
            self._report(SecretsShown(client, socket.address, self._phone_on(socket)))
        self._send_screen(socket)
        # Each who has the host's page has a token, and so tabs, of their own.
        if token and len(tabs := [each for each in others if each.token == token]) >= limits.TABS:
            self.refuse(min(tabs, key=lambda each: each.heard_at), Refusal.FULL)
        self._keep_to_caps()

    def _keep_to_caps(self) -> None:
        """Either kind may be over its cap by many: sockets change kind as seats are taken and cleared."""
        while len(guests := self._let_in_as(guest=True)) > limits.GUEST_SOCKETS:
            self.refuse(limits.greediest(guests, lambda each: each.address), Refusal.FULL)
        while len(seated := self._let_in_as(guest=False)) > limits.SEATED_SOCKETS:
            seated.sort(key=lambda each: each.heard_at)
            self.refuse(limits.greediest(seated, lambda each: each.client), Refusal.FULL)

    def _let_in_as(self, guest: bool) -> list[Socket]:
        return [each for each in self._sockets if each.client and self._is_guest(each.client) == guest]

    def _dismiss(self, client: str) -> None:
        self._screens.pop(client, None)
        for socket in self._sockets_of(client):
            self.refuse(socket, Refusal.SIGNED_OUT)
        self.write_tokens()

    def _dismiss_former_hosts(self) -> None:
        for socket in list(self._sockets):
            accepts = kind_of(socket.client).accepts_token
            if accepts and not accepts(self._tokens, socket.token):
                self.refuse(socket, Refusal.SIGNED_OUT)
        self.write_tokens()

    # Listening and showing.

    def _hear(self, socket: Socket, message: Hello | Ping | Request | None) -> None:
        if isinstance(message, Hello) and socket.hello is None and message.page in PAGE_KINDS:
            self._greet(socket, message)
        elif isinstance(message, Ping) and socket.hello is not None:
            socket.heard_at = self.wall_ms()
            if socket.stalled_at is None:
                socket.tell("pong")
        elif message is None or isinstance(message, Hello | Ping) or not _may_send(socket.client, message):
            self.refuse(socket, Refusal.BAD_MESSAGE)
        elif not self._may_ask(socket.client, socket.token, socket.address):
            self.refuse(socket, Refusal.BUSY)
        else:
            socket.heard_at = self.wall_ms()
            self._report(PageSent(socket.client, message))

    def _keep_screens_in_use(self, client: str) -> Container[str]:
        """One that is no longer kept up would be stale, and on a shared phone it could be somebody else's."""
        kept = self._screens.get(client, {})
        self._screens[client] = {language: kept.get(language) for language in self.languages_of(client)}
        return self._screens[client]

    def _send_screen(self, socket: Socket) -> None:
        shown = self._screens.get(socket.client, {}).get(socket.language)
        if shown is not None and socket.stalled_at is None and socket in self._sockets:
            socket.show(shown, clock.now(), self.speed)

    def _sweep(self) -> None:
        """A locked phone's socket may hang and never close. The timer runs only while there are sockets."""
        now = self.wall_ms()
        for socket in [each for each in self._sockets if each.is_dead(now)]:
            self.disconnect(socket)
        self._sweeper = clock.call_later(round(SWEEP_MS * self.speed), self._sweep) if self._sockets else None

    def _sockets_of(self, client: str) -> list[Socket]:
        return [socket for socket in self._sockets if socket.client == client]

    def _knows(self, client: str) -> bool:
        return bool(kind_of(client).client) or self._tokens.knows(client)

    def _is_guest(self, client: str) -> bool:
        return not kind_of(client).accepts_token and client not in self._seated

    def _may_ask(self, client: str, token: str, address: str) -> bool:
        """Pages with no token are all one client, so they are held only to what their addresses may ask."""
        if token and not self._requests.take(client):
            return False
        return not self._is_guest(client) or self._guest_requests.take(address)

    def _report(self, signal: Signal) -> None:
        if self._listener:
            self._listener(signal)

    async def _saved(self) -> bool:
        try:
            await self._tokens.save()
        except Exception:
            # The disk's trouble is the controller's to report. Phones that are in play on.
            _log.info("could not keep the phones' tokens", exc_info=True)
            return False
        return True

    def _spawn(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.get_running_loop().create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            # An error goes to the loop's handler, as that of any other callback does.
            task.result()


def _decode(text: bytes) -> Hello | Ping | Request | None:
    if len(text) > limits.MESSAGE_BYTES:
        return None
    try:
        return _decoder.decode(text)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None


def _may_send(client: str, request: Request) -> bool:
    return bool(client) and isinstance(request, kind_of(client).may_send)
