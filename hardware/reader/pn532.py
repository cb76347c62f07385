"""A PN532 on a serial line. It gives the same ids as the RC522."""

import asyncio

from hardware import clock
from hardware.board import ReaderDriver
from hardware.reader import pn532_frames as frames
from hardware.reader.presence import MISSES_TO_LEAVE, POLL_MS, RETRY_MS, Presence
from hardware.serial_parts.line import PartLine
from hardware.signals import Health, Listener, Part, PartsChanged, Signal

ANSWER_MS = 500
# Until the poll that confirms a new card. A tag needs 5 ms with no field to start afresh.
CONFIRM_MS = 20


class Pn532(ReaderDriver):
    """The finder gives it a line whenever the reader is plugged in."""

    def __init__(self) -> None:
        self._listener: Listener = lambda signal: None
        self._line: PartLine | None = None
        self._task: asyncio.Task[None] | None = None
        self._wanted = asyncio.Event()
        self._presence = Presence()
        self._last_read: tuple[int, str] | None = None
        self._was_found = self._answers = False
        self._reported_working = True

    def start(self, listener: Listener) -> None:
        self._listener = listener

    def attach(self, line: PartLine) -> None:
        self._line, self._was_found = line, True
        chip = _Chip(line)
        line.listen(chip.hear, self._detach)
        self._task = asyncio.create_task(self._serve(chip))
        self._set_working(True)

    def is_attached(self) -> bool:
        return self._line is not None

    def exists(self) -> bool:
        return self._was_found

    def working(self) -> bool:
        return self._answers

    def want(self, scanning: bool) -> None:
        if not scanning:
            self._wanted.clear()
        elif not self._wanted.is_set():
            self._wanted.set()
            self._presence.new_scan()
            clock.call_later(0, lambda: self._set_working(self._answers))

    def close(self) -> None:
        self._listener = lambda signal: None
        if line := self._line:
            self._detach()
            line.write(frames.ACK + frames.command(frames.FIELD_OFF))
            line.close(wait=True)

    def _detach(self) -> None:
        assert self._task is not None
        self._task.cancel()
        self._line = None
        self._set_working(False)

    def _set_working(self, working: bool) -> None:
        self._answers = working
        if working != self._reported_working:
            self._reported_working = working
            self._listener(Health(Part.READER, working))
            self._listener(PartsChanged())

    async def _serve(self, chip: "_Chip") -> None:
        """A chip that has only lost its set-up gets it again without a word."""
        failures = 0
        while True:
            try:
                await chip.set_up()
                while True:
                    # One that takes its set-up may still fail every poll.
                    wait = await self._poll(chip) if self._wanted.is_set() else 0
                    failures = 0
                    self._set_working(True)
                    await clock.sleep(wait)
                    await self._wanted.wait()
            except TimeoutError:
                failures += 1
            if failures > 1:
                self._set_working(False)
                await clock.sleep(RETRY_MS)

    async def _poll(self, chip: "_Chip") -> int:
        """Return how long to wait before the next."""
        count, uid = read = await chip.cards()
        if not self._wanted.is_set():
            return POLL_MS
        self._set_working(True)
        signals: list[Signal] = []
        if count == 0:
            signals = self._presence.missed()
        elif count > 1:
            signals = self._presence.garbled()
        elif read == self._last_read:
            # Of two cards it sometimes finds just one, so one poll alone proves nothing.
            signals = self._presence.found(uid)
        is_new = count == 1 and read != self._last_read
        if count:
            self._last_read, self._presence.misses = read, 0
        elif self._presence.misses >= MISSES_TO_LEAVE:
            self._last_read = None
        for signal in signals:
            self._listener(signal)
        return CONFIRM_MS if is_new else POLL_MS


class _Chip:
    """One command at a time. Each raises TimeoutError if it is not answered."""

    def __init__(self, line: PartLine) -> None:
        self._line = line
        self._parser = frames.Parser()
        self._bodies: asyncio.Queue[bytes] = asyncio.Queue()

    def hear(self, data: bytes) -> None:
        for body in self._parser.feed(data):
            self._bodies.put_nowait(body)

    async def set_up(self) -> None:
        await self._ask(frames.NORMAL_MODE, before=frames.ROUSE)
        await self._ask(frames.TWO_RETRIES)
        await self._ask(frames.FIELD_OFF)

    async def cards(self) -> tuple[int, str]:
        """With the field left on, the chip runs hot, and finds a resting card only at every second poll."""
        answer = await self._ask(frames.LIST_CARDS)
        await self._ask(frames.FIELD_OFF)
        return frames.cards_in(answer)

    async def _ask(self, command: bytes, before: bytes = b"") -> bytes:
        # What is left of an earlier answer must not pass for this one, or swallow it.
        self._parser, self._bodies = frames.Parser(), asyncio.Queue()
        self._line.write(before + frames.command(command))
        async with asyncio.timeout(ANSWER_MS / 1000):
            while not (body := await self._bodies.get()).startswith(frames.answer_to(command)):
                pass
        return body[2:]
