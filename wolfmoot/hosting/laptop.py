"""Runs an evening on this computer's speaker, with the phones' server and the parts on USB."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from itertools import count

from controller.config.packs import load_packs
from controller.config.settings import Settings, data_folder, load_settings
from controller.evening.flow import Arrangements, Evening
from controller.evening.guest_record import GuestRecord, tonights_record
from controller.games.registry import DEFAULT_GAME
from controller.moderating.parts import TableParts
from controller.table.observer import Observer
from controller.voice.names import NameClips
from hardware.board import Board, SpeakerDriver
from hardware.handsets import usb_handsets
from hardware.phones.driver import Phones
from wolfmoot.console import Captions, show_warnings
from wolfmoot.flags import given_options, languages_of, with_options
from wolfmoot.hosting.flags import HostFlags
from wolfmoot.hosting.invitation import Invitation, open_host_page
from wolfmoot.hosting.ports import listening
from wolfmoot.hosting.system import raise_open_file_limit, staying_awake
from wolfmoot.outputs import check_outputs, open_store, open_trace
from wolfmoot.queued_output import queued_console
from wolfmoot.real_table import run_table
from wolfmoot.saved_decks import DeckFolder
from wolfmoot.serial_parts import serial_parts


def host(flags: HostFlags) -> None:
    show_warnings()
    raise_open_file_limit()
    with queued_console():
        _host(flags)


def _host(flags: HostFlags) -> None:
    folder = data_folder(flags.data, sim=False)
    check_outputs({"--trace": flags.trace}, inputs=flags.packs, data=folder)
    settings = load_settings(folder)
    cards = load_packs((*settings.packs, *flags.packs))
    languages = languages_of(flags.language, settings, folder, cards.packs)
    game = flags.game or (DEFAULT_GAME if flags.options or flags.deal else None)
    decks = DeckFolder.read_only(folder)
    settings = with_options(settings, flags.options, game or DEFAULT_GAME, cards, decks)
    named_options = tuple(given_options(flags.options, game or DEFAULT_GAME, cards, decks))
    deal = flags.checked_deal(game or DEFAULT_GAME, settings, cards)
    invitation = Invitation(flags.moderator)
    with ExitStack() as stack:
        store = stack.enter_context(open_store(folder, "the game", threaded=True))
        listen = flags.listen or settings.phones.listen
        make = partial(Phones, listen=listen, speed=flags.speed, on_links=invitation.update)
        phones = stack.enter_context(closing(listening(flags.port, settings.phones.port, store, make)))
        names = stack.enter_context(closing(NameClips(folder if flags.speed == 1 else None, languages.table)))
        arranged = Arrangements(
            game=game,
            options=named_options,
            bot_seats=flags.bot_seats,
            deal=deal,
            rehearsal=flags.rehearsal,
            keeps_guests=True,
            moderator_link=flags.moderator,
        )
        seeds = partial(secrets.randbits, 62) if flags.seed is None else count(flags.seed).__next__
        observer, follow = _observer(flags, stack)

        async def flow(parts: TableParts) -> None:
            follow(parts)
            evening = Evening(parts, cards, seeds, lambda: True, arranged=arranged)
            invitation.show(phones)
            if not flags.no_browser:
                open_host_page(phones)
            stack.enter_context(staying_awake())
            await evening.run()

        # Speech cannot be sped up. A speaker that plays nothing keeps that from being reported as a fault.
        speaker = laptop_speaker(settings) if flags.speed == 1 else SpeakerDriver()
        on_usb = serial_parts(folder, settings, asked=flags.find_parts)
        board = Board([speaker, phones, *on_usb, *usb_handsets()], is_laptop=True)
        run_table(board, settings, store, flow, observer, flags.speed, names, languages)
    if (tonights_record(store) or GuestRecord()).game_to_offer(store):
        print("The unfinished game is saved. Start the table again to go on with it.")


def laptop_speaker(settings: Settings) -> SpeakerDriver | None:
    try:
        from hardware.speaker import Speaker
    except ImportError:
        return None
    return Speaker(settings.audio.device)


def _observer(flags: HostFlags, stack: ExitStack) -> tuple[Observer, Callable[[TableParts], object]]:
    if flags.trace is None:
        return Captions(), lambda parts: None
    from sim.observers import Audience
    from wolfmoot.hosting.trace import HostTrace

    trace, both = HostTrace(open_trace(flags.trace, stack)), Audience()
    both.members = [Captions(), trace]
    return both, trace.follow
