"""Runs an evening on this computer's speaker, with the phones' server and no other part."""

import asyncio
import secrets
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from itertools import count

from controller.config.packs import load_packs
from controller.config.settings import Settings, data_folder, load_settings
from controller.evening.flow import Arrangements, Evening
from controller.games.registry import DEFAULT_GAME
from controller.moderating.parts import TableParts
from controller.storage import Store
from controller.voice.names import NameClips
from hardware.absent import NoKeys, NoLamps, NoReader, NoSpeaker
from hardware.board import Board, SpeakerDriver
from hardware.errors import HardwareError
from hardware.phones import qr
from hardware.phones.driver import Phones
from hardware.signals import Listener
from wolfmoot.console import Captions, show_warnings
from wolfmoot.flags import rule_options
from wolfmoot.hosting.fast_loop import FastLoop
from wolfmoot.hosting.flags import HostFlags
from wolfmoot.outputs import check_outputs, open_store
from wolfmoot.real_table import until_stopped
from wolfmoot.rule_flags import with_options
from wolfmoot.trace_file import open_trace


def host(flags: HostFlags) -> None:
    show_warnings()
    folder = data_folder(flags.data, sim=False)
    check_outputs({"--trace": flags.trace}, inputs=flags.packs, data=folder)
    settings = load_settings(folder)
    cards = load_packs((*settings.packs, *flags.packs))
    game = flags.game or (DEFAULT_GAME if flags.options or flags.deal else None)
    settings = with_options(settings, flags.options, game or DEFAULT_GAME, cards)
    deal = flags.checked_deal(game or DEFAULT_GAME, settings, cards)
    with ExitStack() as stack:
        store = stack.enter_context(open_store(folder, "the game", threaded=True))
        phones = stack.enter_context(closing(_listening(flags, settings, store)))
        names = stack.enter_context(closing(NameClips(folder if flags.speed == 1 else None)))
        arranged = Arrangements(
            game=game,
            options=tuple(rule_options(flags.options)),
            bot_seats=flags.bot_seats,
            deal=deal,
            rehearsal=flags.rehearsal,
            keeps_company=True,
            name_clips=names,
        )
        captions, follow = _observer(flags, stack)

        async def flow(parts: TableParts) -> None:
            follow(parts)
            evening = Evening(parts, cards, _seeds(flags.seed), lambda: True, arranged=arranged)
            _invite(phones, flags.browser)
            await evening.run()

        speaker = _speaker(settings) if flags.speed == 1 else _Unheard()
        board = Board(
            NoKeys(),
            NoLamps(),
            NoReader(),
            speaker,
            phones=phones,
            boxes=False,
            host_keys=False,
            is_laptop=True,
        )
        with asyncio.Runner(loop_factory=lambda: FastLoop(flags.speed)) as runner:
            runner.run(until_stopped(board, settings, store, flow, captions))
    if store.unfinished():
        print("The unfinished game is saved. Start the table again to go on with it.")


class _Unheard(NoSpeaker):
    """Speech cannot be sped up, and that is no fault to report."""

    def start(self, listener: Listener) -> None: ...


def _speaker(settings: Settings) -> SpeakerDriver:
    try:
        from hardware.speaker import Speaker
    except ImportError:
        return NoSpeaker()
    return Speaker(settings.audio.device)


def _listening(flags: HostFlags, settings: Settings, store: Store) -> Phones:
    """Given any port, it takes the one that it had before if it can, since phones come back to that."""
    port = settings.phones.port if flags.port is None else flags.port

    def listen_on(port: int) -> Phones:
        phones = Phones(port, flags.listen or settings.phones.listen, flags.speed)
        phones.turn_on()
        return phones

    if not port and (last := store.recall("last port")):
        with suppress(HardwareError):
            return listen_on(last)
    phones = listen_on(port)
    store.remember("last port", None if port else phones.port)
    return phones


def _observer(flags: HostFlags, stack: ExitStack) -> tuple[Captions, Callable[[TableParts], object]]:
    if flags.trace is None:
        return Captions(), lambda parts: None
    from wolfmoot.hosting.trace import HostTrace

    trace = HostTrace(open_trace(flags.trace, stack))
    return trace, trace.follow


def _seeds(first: int | None) -> Callable[[], int]:
    return (lambda: secrets.randbits(62)) if first is None else count(first).__next__


def _invite(phones: Phones, browser: bool) -> None:
    address = phones.addresses()[0]
    join, host_page = f"{address}/j/{phones.code}", address + phones.host_path
    print(f"Join: {join}\nBoard: {address}/board/{phones.code}\nHost: {host_page}")
    print(_drawn(qr.matrix(join)), flush=True)
    if browser:
        # A browser in the terminal, or a slow one, would otherwise hold the table up.
        threading.Thread(target=webbrowser.open, args=(host_page,), daemon=True).start()


def _drawn(code: qr.Matrix) -> str:
    """Two rows of modules to a line, dark on light whatever the terminal's colours."""
    margin, side = 2, len(code) + 4
    rows = [[False] * side] * margin + [[False] * margin + [*row] + [False] * margin for row in code]
    rows += [[False] * side] * (margin + 1)
    try:
        "▀▄█".encode(sys.stdout.encoding)
    except (UnicodeError, LookupError):
        return "\n".join("".join("##" if dark else "  " for dark in row) for row in rows)
    pairs = zip(rows[::2], rows[1::2], strict=False)
    lines = ["".join(" ▄▀█"[2 * top + low] for top, low in zip(*pair, strict=True)) for pair in pairs]
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" if sys.stdout.isatty() else line for line in lines)
