"""What comes in from the centre board: the host's two keys, and the card reader."""

import asyncio

from controller.table.open_prompts import OpenPrompts, PromptListener
from controller.table.prompt import HOST, STACKED, Prompt, Style
from controller.table.table import Cause, Interrupted, Table
from controller.voice.narrator import Narrator
from hardware.board import ReaderDriver
from hardware.signals import HostKey, Key, Signal, TagArrived, TagsStacked


class HostKeys:
    """In a menu, Next chooses and Pause offers another. Elsewhere Next skips a line, and Pause pauses."""

    def __init__(self, table: Table, prompts: OpenPrompts, narrator: Narrator) -> None:
        self._table, self._prompts, self._narrator = table, prompts, narrator

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, HostKey) and signal.down:
            self._narrator.host_keys = True
            self.press(signal.key)

    def press(self, key: Key) -> None:
        menu = self._prompts.of_style(Style.MENU)
        if key is Key.NEXT and menu is not None:
            self._prompts.choose(menu, HOST)
        elif key is Key.NEXT and not self._table.night:
            self._narrator.skip()
        elif key is Key.PAUSE and menu is not None and len(menu.options) > 1:
            self._prompts.move_cursor(menu, (HOST,), 1)
            self._narrator.start(self._prompts[menu].offered(HOST).speech)
        elif key is Key.PAUSE:
            self._table.interrupt(Interrupted(Cause.PAUSE))


class CardReader(PromptListener):
    """Polls the reader while a scan is asked for, and answers with what it reads."""

    def __init__(self, reader: ReaderDriver, prompts: OpenPrompts) -> None:
        self._reader, self._prompts = reader, prompts
        prompts.listeners.append(self)

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, TagArrived):
            self._scanned(signal.uid)
        elif isinstance(signal, TagsStacked):
            self._scanned(STACKED)

    def prompt_opened(self, prompt: Prompt) -> None:
        # Put off for a moment, so that the reader keeps polling from one scan to the next.
        if prompt.style is Style.SCAN:
            asyncio.get_running_loop().call_soon(self._poll_if_asked)

    prompt_closed = prompt_opened

    def _poll_if_asked(self) -> None:
        self._reader.want(self._prompts.of_style(Style.SCAN) is not None)

    def _scanned(self, uid: str) -> None:
        prompt = self._prompts.of_style(Style.SCAN)
        if prompt is not None and (prompt.accepts is None or prompt.accepts(uid)):
            self._prompts.reply(prompt, prompt.seats[0] if prompt.seats else HOST, uid)
