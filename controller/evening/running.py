"""Puts a table together from its drivers, and passes their signals to its parts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from controller.config.settings import Settings
from controller.evening.volume import set_volume
from controller.moderating.parts import TableParts
from controller.seats.bots import BotSeats
from controller.seats.buttons import ButtonSeats
from controller.seats.display import Display
from controller.seats.kind import MakeSeats, SeatParts
from controller.seats.phones import PhoneSeats
from controller.seats.ring import RingScreen
from controller.seats.roster import Roster
from controller.storage import Store
from controller.table.centre import CardReader, HostKeys
from controller.table.cursors import Cursors
from controller.table.faults import FaultMonitor
from controller.table.lights import Lights
from controller.table.observer import Observer
from controller.table.open_prompts import OpenPrompts
from controller.table.table import Cause, Interrupted, Table
from controller.voice.narrator import Narrator
from controller.wording.languages import language_for
from hardware.board import Board, PhoneDriver
from hardware.signals import Health, HostKey, Listener, Part, PodLost, Signal


@contextmanager
def running_table(
    board: Board, settings: Settings, store: Store, observer: Observer, kinds: Sequence[MakeSeats] = ()
) -> Iterator[TableParts]:
    """The table with its drivers running. Use it inside the loop. `kinds` are further kinds of seat."""
    try:
        wiring = _Wiring(board, settings, store, observer, [*_kinds_of(board), *kinds])
        if board.phones is not None:
            _set_up_phones(board.phones, store)
        board.start(wiring.receive)
        set_volume(wiring.parts)
        try:
            yield wiring.parts
        finally:
            wiring.stop()
    finally:
        board.close()


def _kinds_of(board: Board) -> list[MakeSeats]:
    boxes = board.pods is None if board.boxes is None else board.boxes
    kinds: list[MakeSeats] = [ButtonSeats] if boxes else []
    if board.pods is not None:
        from controller.seats.pods import PodSeats  # Its font takes time to load.

        kinds.append(partial(PodSeats, driver=board.pods))
    if board.phones is not None:
        kinds += [partial(PhoneSeats, driver=board.phones), BotSeats]
    return kinds


def _set_up_phones(driver: PhoneDriver, store: Store) -> None:
    async def keep(tokens: object) -> None:
        store.remember("phones", tokens)
        await store.saved()

    def emblem(id: str) -> bytes:
        from controller import art  # Slow to load, and not needed until a page asks.

        return art.svg(id)

    driver.set_up(store.recall("phones"), keep, emblem)


class _Wiring:
    def __init__(
        self, board: Board, settings: Settings, store: Store, observer: Observer, kinds: Sequence[MakeSeats]
    ) -> None:
        # Keys that are not wired cannot be told from keys at rest, so a table for phones is taken to
        # have none until one is pressed.
        host_keys = board.host_keys and settings.table != "phones"
        language = language_for(settings.language)
        roster, prompts = Roster(settings.names, observer), OpenPrompts(observer, store.saved)
        narrator, lights = (
            Narrator(board.speaker, roster, language, host_keys, observer.said),
            Lights(board.lamps),
        )
        cursors, faults = Cursors(prompts, observer), FaultMonitor(roster.seat_of, store)
        display = Display(roster, prompts, narrator, observer)
        table = Table(narrator, prompts, cursors, faults, observer, round(settings.pace.reminder * 1000))
        seats = [
            make(SeatParts(roster, display, prompts, cursors, narrator, observer, language)) for make in kinds
        ]

        phones = next((kind for kind in seats if isinstance(kind, PhoneSeats)), None)
        if phones is not None:
            narrator.on_caption = display.refresh_phones = phones.refresh
        roster.kinds = seats
        prompts.listeners += seats
        display.presenters += [RingScreen(lights, display, roster, prompts, cursors), *seats]
        roster.listeners.append(display.refresh)
        cursors.on_move = display.refresh
        table.on_night = display.set_night
        centre = HostKeys(table, prompts, cursors, narrator), CardReader(board.reader, prompts)
        listeners: list[Listener] = [*(it.receive for it in seats), faults.receive]
        listeners += [it.receive for it in centre]
        self.parts = TableParts(
            table,
            narrator,
            lights,
            display,
            roster,
            faults,
            store,
            settings,
            language,
            observer,
            board.speaker,
            board.reader,
            board.host_keys,
            board.is_laptop,
            phones,
            listeners,
        )

    def receive(self, signal: Signal) -> None:
        table = self.parts.table
        for receive in self.parts.signal_listeners:
            receive(signal)
        match signal:
            case HostKey():
                return
            case PodLost() if self.parts.roster.awaited():
                table.interrupt(Interrupted(Cause.POD))
            case Health(Part.SPEAKER, working=False) if self.parts.faults.speaker_lost:
                table.interrupt(Interrupted(Cause.SPEAKER))
        table.wake()

    def stop(self) -> None:
        """After this nothing touches the drivers, so they can be closed."""
        self.parts.lights.stop()
        for presenter in self.parts.display.presenters:
            presenter.stop()
