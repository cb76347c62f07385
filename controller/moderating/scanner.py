"""Asks for a card until a good one is on the reader."""

from collections.abc import Container
from functools import partial

from controller.moderating.decks import card_in
from controller.moderating.parts import TableParts
from controller.table.faults import FaultMonitor
from controller.table.lights import Glow, steady
from controller.table.prompt import STACKED, Prompt, Style, next_key
from controller.wording import evening as words
from controller.wording import faults
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.messages import Message


class GaveUp(Exception):
    """The host has pressed Next, to go without this scan."""


class StartOver(Exception):
    """The host has pressed Next, since somebody has scanned a card that was not theirs."""


async def read_tag(parts: TableParts, lead: Line, line: Line, prompt: Prompt, *, optional: bool) -> str:
    """The id of the next tag. `lead` is said once, before `line`. A dead reader can always be given up."""
    table = parts.table
    while True:
        works = parts.faults.reader_works
        asked = line if works else faults.READER_DEAF
        await table.start(lead + asked)
        with table.asking(prompt, *([next_key("no-scan")] if optional or not works else [])):
            reply = await table.wait_with_reminders(asked, partial(_reader_changed, parts.faults, works))
        if reply is None:
            lead = SILENCE if works else faults.READER_BACK
        elif reply.prompt is not prompt:
            raise GaveUp
        elif reply.value == STACKED:
            lead = words.STACKED
        else:
            return str(reply.value)


def _reader_changed(monitor: FaultMonitor, worked: bool) -> bool:
    return monitor.reader_works != worked


class Scanner:
    """Every good card gets the same chime, at the same moment, whatever it is."""

    def __init__(self, parts: TableParts, deck: str) -> None:
        self._parts, self._deck = parts, deck
        self._scanned: set[str] = set()
        self._lead = SILENCE

    def forget(self) -> None:
        self._scanned.clear()

    async def finish(self) -> None:
        lead, self._lead = self._lead, SILENCE
        await self._parts.table.say(lead)

    async def card(self, seat: Seat, line: Line, kind: str, wanted: Container[str]) -> str:
        """`kind` is `card`, `villager`, `secret` or `inactive`."""
        parts = self._parts
        # What Next does, once something has gone wrong.
        way_out: type[Exception] | None = None
        parts.lights.rest(steady(range(1, seat)) | {seat: Glow.SLOW})
        parts.display.set_status(Message("Seat {number} is scanning.")(number=seat))
        text = Message("Hold your card face down on the reader.")
        if kind == "villager":
            text = Message("Hold your Villager card on the reader.")
        while True:
            lead, self._lead = self._lead, SILENCE
            prompt = Prompt(f"scan-{kind}", Style.SCAN, (seat,), text=text, secret=kind != "villager")
            try:
                uid = await read_tag(parts, lead, line, prompt, optional=way_out is not None)
            except GaveUp:
                raise (way_out if way_out and parts.faults.reader_works else GaveUp) from None
            tag = parts.store.tags.get(uid)
            card = card_in(self._deck, tag)
            if tag is None:
                self._lead, way_out = words.UNKNOWN_TAG, GaveUp
            elif uid in self._scanned:
                self._lead, way_out = words.SCANNED_TWICE, StartOver
            elif card not in wanted:
                self._lead, way_out = words.OTHER_DECK, StartOver
            else:
                self._scanned.add(uid)
                self._lead = words.SCANNED
                return card


def miscount(name: str, surplus: int) -> Line:
    """Too many of a card, or with a negative `surplus` too few."""
    if surplus > 0:
        return (words.ONE_TOO_MANY if surplus == 1 else words.TOO_MANY)(name=name)
    return (words.ONE_MISSING if surplus == -1 else words.MISSING)(name=name)
