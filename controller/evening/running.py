"""Puts a table together from its drivers, and passes their signals to its parts."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from controller.config.settings import Settings
from controller.evening.language_notes import language_notes
from controller.evening.volume import set_volume
from controller.languages import Languages
from controller.moderating.parts import TableParts
from controller.seats.bots import BotSeats
from controller.seats.buttons import ButtonSeats
from controller.seats.display import Display
from controller.seats.guests import GuestSeats
from controller.seats.handsets.buzzers import BuzzerSeats
from controller.seats.handsets.gamepads import GamepadSeats
from controller.seats.handsets.host import HandsetHost
from controller.seats.handsets.seats import HandsetParts, HandsetSeats
from controller.seats.kind import MakeSeats, SeatParts
from controller.seats.lamp_watch import LampWatch
from controller.seats.phones import PhoneSeats
from controller.seats.ring import RingScreen
from controller.seats.roster import Roster
from controller.storage import Store
from controller.table.centre import CardReader, HostKeys
from controller.table.faults import FaultMonitor
from controller.table.inbox import Inbox
from controller.table.lights import Lights
from controller.table.observer import Observer
from controller.table.open_prompts import OpenPrompts
from controller.table.outbox import Outbox
from controller.table.presenters import Presenters
from controller.table.steps import Steps
from controller.table.table import Cause, Interrupted, Table
from controller.voice.card_clips import CardClips
from controller.voice.names import NameClips
from controller.voice.narrator import Narrator
from controller.voice.voices import Voices
from hardware.board import Board
from hardware.phones.switchboard import Switchboard
from hardware.phones.tokens import Keep
from hardware.signals import (
    BOARD,
    RING_PAGE,
    HandsetKind,
    HandsetLost,
    Health,
    HostKey,
    Part,
    PodLost,
    Signal,
)

_log = logging.getLogger(__name__)
_HANDSETS = {HandsetKind.BUZZERS: BuzzerSeats, HandsetKind.GAMEPADS: GamepadSeats}


@contextmanager
def running_table(
    board: Board,
    settings: Settings,
    store: Store,
    observer: Observer,
    kinds: Sequence[MakeSeats] = (),
    name_clips: NameClips | None = None,
    languages: Languages | None = None,
) -> Iterator[TableParts]:
    """The table with its drivers running. Use it inside the loop. `kinds` are further kinds of seat."""
    try:
        presenters = Presenters()
        kinds = [*_kinds_of(board), *kinds]
        name_clips, languages = name_clips or NameClips(None), languages or Languages(settings.language)
        parts = _put_together(board, settings, store, observer, kinds, name_clips, languages, presenters)
        if board.phones is not None:
            _set_up_phones(board.phones, parts)
        board.start(partial(_receive, parts))
        parts.roster.tell_listeners()  # If no handset has come, the table must ask for one.
        set_volume(parts)
        for note in language_notes(parts):
            _log.warning("%s", note)
        try:
            yield parts
        finally:
            # After this nothing touches the drivers, so they can be closed.
            parts.lights.stop()
            for presenter in presenters:
                presenter.stop()
    finally:
        board.close()


def _kinds_of(board: Board) -> list[MakeSeats]:
    kinds: list[MakeSeats] = [ButtonSeats] if board.has_boxes else []
    if board.pods is not None:
        from controller.seats.pods import PodSeats  # Its font takes time to load.

        kinds.append(partial(PodSeats, driver=board.pods))
    if board.phones is not None:
        kinds += [partial(PhoneSeats, driver=board.phones), GuestSeats, BotSeats]
    return kinds


def _set_up_phones(driver: Switchboard, parts: TableParts) -> None:
    def emblem(id: str) -> bytes:
        from controller import art  # Slow to load, and not needed until a page asks.

        return art.svg(id)

    keep = Keep(partial(parts.store.remember, "phones"), parts.table.outbox.wait_for_commit)
    driver.set_up(parts.store.recall("phones"), keep, emblem, parts.languages.for_pages())


def _put_together(
    board: Board,
    settings: Settings,
    store: Store,
    observer: Observer,
    kinds: Sequence[MakeSeats],
    name_clips: NameClips,
    languages: Languages,
    presenters: Presenters,
) -> TableParts:
    # Keys that are not wired cannot be told from keys at rest, so a table for phones is taken to have none
    # until one is pressed.
    host_keys = board.has_host_keys and settings.table != "phones"
    voices, outbox, roster = (
        Voices(languages.table, languages.folder),
        Outbox(store),
        Roster(settings.names, observer),
    )

    def captions_are_seen() -> bool:
        has_board = phones is not None and not phones.connected.isdisjoint((BOARD, RING_PAGE))
        return board.shows_captions or roster.all_phones or has_board

    narrator = Narrator(
        board.speaker,
        roster,
        voices,
        host_keys,
        name_clips.clip,
        CardClips(name_clips, voices.spoken),
        observer.said,
        presenters.refresh_details,
        lambda: display.eyes_are_closed,
        captions_are_seen,
    )
    lights = Lights(board, presenters.refresh_details)
    prompts = OpenPrompts(observer, outbox, presenters.refresh)
    inbox = Inbox(prompts.confirm)
    faults = FaultMonitor(roster.seat_of, store, inbox.wake)
    display: Display = Display(roster, prompts, narrator, observer, presenters)
    reminder_ms = round(settings.pace.reminder * 1000)

    def step_changed() -> None:
        presenters.refresh_details()
        inbox.wake()

    steps = Steps(lambda: roster.ends_turns_by_hand(table.night), step_changed)
    table: Table = Table(
        narrator, prompts, faults, inbox, outbox, observer, reminder_ms, display.set_night, steps
    )
    seat_parts = SeatParts(roster, display, prompts, narrator, observer, languages, outbox)
    host, reader = HostKeys(table, prompts, narrator), CardReader(board, prompts)
    handsets: list[HandsetSeats] = []
    handset_host = HandsetHost(seat_parts, table, host, handsets)
    handsets += [
        _HANDSETS[it.kind](
            seat_parts, HandsetParts(it, handset_host, faults, store, it.kind == settings.table)
        )
        for it in board.handsets
    ]
    seats = [*handsets, *(make(seat_parts) for make in kinds)]
    phones = next((kind for kind in seats if isinstance(kind, PhoneSeats)), None)

    roster.kinds = seats
    roster.listeners.append(presenters.refresh)
    prompts.listeners += seats
    presenters += [RingScreen(lights, display, roster, prompts), *seats]
    if handsets:
        presenters.append(handset_host)
    lamp_watch = LampWatch(board, roster, table, presenters.refresh_details)
    return TableParts(
        table=table,
        narrator=narrator,
        name_clips=name_clips,
        lights=lights,
        display=display,
        roster=roster,
        faults=faults,
        lamp_watch=lamp_watch,
        store=store,
        settings=settings,
        languages=languages,
        observer=observer,
        speaker=board.speaker,
        reader=board,
        finder=board.finder,
        is_laptop=board.is_laptop,
        phones=phones,
        signal_listeners=[
            *(kind.receive for kind in seats),
            *(it.receive for it in (faults, lamp_watch, handset_host, host, reader)),
        ],
    )


def _receive(parts: TableParts, signal: Signal) -> None:
    for receive in parts.signal_listeners:
        receive(signal)
    match signal:
        case HostKey():
            return
        case PodLost() | HandsetLost() if parts.roster.awaited():
            parts.table.interrupt(Interrupted(Cause.POD))
        case Health(Part.SPEAKER, working=False) if parts.faults.speaker_lost:
            parts.table.interrupt(Interrupted(Cause.SPEAKER))
    parts.table.wake()
