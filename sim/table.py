"""A whole simulated table: the real controller and drivers, on simulated parts, with simulated players."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from random import Random

from controller.config.settings import Settings
from controller.evening.flow import Arrangements, Evening
from controller.evening.next_game import NextGame
from controller.evening.running import running_table
from controller.games.registry import kit_for
from controller.languages import Languages
from controller.moderating.choices import Choices
from controller.moderating.parts import TableParts
from controller.seats.kind import MakeSeats
from controller.seats.roster import Roster
from controller.seats.screens import Screens
from controller.storage import Store
from controller.table.observer import Observer, Stage
from controller.table.prompt import OpenPrompt, Style
from engine.catalogues import NO_PACKS, Catalogues
from engine.events import Seat
from hardware.board import Board, KeyDriver, LampDriver, ReaderDriver, SpeakerDriver
from hardware.reader.pn532 import Pn532
from sim.cards import DealtCards, every_tag
from sim.centre import SimCentre
from sim.hands import Hands
from sim.handsets import SimHandsets
from sim.host import Host
from sim.lamp_screen import LampScreen
from sim.moderator import SimModerator
from sim.observers import Audience
from sim.phones import SimPhones
from sim.phones.network import MemoryDriver
from sim.plan import (
    BUTTONS,
    BUZZERS,
    GAMEPADS,
    GUESTS,
    HANDSETS,
    PHONES,
    PODS,
    LampKind,
    Plan,
    ReaderKind,
    kind_by_id,
    with_dealt_deck,
)
from sim.players import Players
from sim.pods import SimPods
from sim.sharers import Sharers
from sim.speaker import SilentSpeaker
from sim.trace import Record, Trace

# Spares have numbers too.
POD_NUMBERS = range(1, 33)


class SimTable(Observer):
    """Add observers with `watch` and `trace`, and then await `run` on a virtual or a real loop.

    `now_at` is the evening's stage, and `prompts` are those that are open. Once it runs, `screens` has
    the two screen models.
    """

    screens: Screens
    _running: TableParts

    def __init__(
        self,
        plan: Plan,
        store: Store,
        settings: Settings | None = None,
        cards: Catalogues = NO_PACKS,
        speaker: SpeakerDriver | None = None,
        languages: Languages | None = None,
    ) -> None:
        self.plan, self.store, self.cards = plan, store, cards
        self.settings = with_dealt_deck(settings or Settings(), plan, cards)
        self.languages = languages or Languages(self.settings.language, packs=cards.packs)
        self.audience = audience = Audience()
        self.centre, self.pods = self.parts()
        self.speaker = speaker or SilentSpeaker()
        phones = plan.numbers_of(PHONES)
        self.phones = (
            SimPhones(phones, store, plan.seed, audience.page_changed)
            if phones or plan.laptop or plan.moderator
            else None
        )
        buzzers, gamepads = plan.numbers_of(BUZZERS), plan.numbers_of(GAMEPADS)
        self.handsets = SimHandsets(buzzers, gamepads) if buzzers or gamepads else None
        self._server = self.phones.driver if self.phones else None
        self.lamp_screen = self._lamp_screen() if plan.lamps == LampKind.SCREEN else None
        self.board = self._board()
        self.hands = Hands(
            plan, self.centre, self.pods, self.phones, self.handsets, self.settings.names, audience
        )
        self.dealt = DealtCards(plan)
        self.sharers = Sharers(plan, self.hands)
        self.players = Players(plan, self.hands, self.dealt, self.sharers, audience)
        self.host = Host(plan, self.hands)
        audience.members += [self, self.dealt, self.players, self.sharers, self.host]
        self.moderator: SimModerator | None = None
        self.may_power_off = True
        self.now_at = Stage.LOBBY
        self.prompts: list[OpenPrompt] = []
        # Further kinds of seat, to be added before `run`.
        self.seat_kinds: list[MakeSeats] = []
        self._browsing: dict[str, bool] = {}
        # The number of whoever holds each seated handset.
        self._holders: dict[int | str, int] = {}
        self._seated: tuple[int | str, ...] = ()

    def parts(self) -> tuple[SimCentre, SimPods | None]:
        pods, numbers = SimPods(0, on_screen=self.audience.pod_changed), self.plan.numbers_of(PODS)
        for number in numbers:
            pods.plug(number)
        pn532, strip = self.plan.reader == ReaderKind.PN532, self.plan.lamps == LampKind.STRIP
        centre = SimCentre(self.settings.pins, self.plan.seed, self.audience.lamps_changed, pn532, strip)
        return centre, pods if numbers else None

    def _lamp_screen(self) -> LampScreen:
        """With no phones at the table, the server is for this screen alone."""
        if self._server is None:
            self._server = MemoryDriver(random_bytes=Random(self.plan.seed).randbytes, has_lamp_screen=True)
            self._server.on = False
        return LampScreen(self._server, self.centre.see)

    def _board(self) -> Board:
        centre = self.centre.drivers(boxes=bool(self.plan.numbers_of(BUTTONS)))
        if self.plan.laptop or self.plan.host_has_handset:
            centre = [part for part in centre if not isinstance(part, KeyDriver)]
        if self.plan.laptop:
            centre = [it for it in centre if isinstance(it, Pn532) or not isinstance(it, ReaderDriver)]
        if self.lamp_screen:
            centre = [part for part in centre if not isinstance(part, LampDriver)]
        pods = self.pods.driver if self.pods else None
        handsets = self.handsets.drivers if self.handsets else []
        return Board(
            [self.speaker, *centre, pods, *handsets, self._server], self.plan.laptop, shows_captions=True
        )

    @property
    def has_voice(self) -> bool:
        return bool(self._running.narrator.voices.own)

    def watch(self, observer: Observer) -> None:
        self.audience.members.append(observer)

    def trace(self, write: Callable[[Record], object]) -> None:
        self.watch(Trace(write, self.pods, self.phones, self.hands))

    def asking(self, kind: str) -> OpenPrompt | None:
        return next((prompt for prompt in self.prompts if prompt.kind == kind), None)

    def browsing(self, seat: Seat) -> bool:
        """Whether this seat's pod is showing its look-up pages."""
        pods, numbers = self.pods, self.hands.numbers
        return (
            pods is not None
            and 0 < seat <= len(numbers)
            and self._browsing.get(pods.id_of(numbers[seat - 1]), False)
        )

    def settled(self, now: int) -> bool:
        """Whether every open prompt has been open for long enough to take an answer."""
        return all(now >= prompt.settles_at for prompt in self.prompts)

    @property
    def roster(self) -> Roster:
        return self._running.roster

    @property
    def told_ending(self) -> bool:
        return self.asking("rematch") is not None

    def obstacle(self) -> str:
        """Why the plan's game cannot begin with those who are seated, or nothing if it can."""
        next_game = NextGame(self._running, self.cards)
        next_game.game = self.plan.game
        return str(obstacle.reason) if (obstacle := next_game.obstacle()) else ""

    @contextmanager
    def running(self) -> Iterator[TableParts]:
        with running_table(
            self.board, self.settings, self.store, self.audience, self.seat_kinds, languages=self.languages
        ) as parts:
            self.screens, self._running = parts.display, parts
            with ExitStack() as browsers:
                if self.phones:
                    self.phones.start()
                    browsers.callback(self.phones.stop)
                    if self.plan.host_has_page and not self.plan.moderator:
                        self.host.page = self.phones.host_page()
                if self.lamp_screen:
                    self.lamp_screen.turn_on()
                    browsers.callback(self.lamp_screen.turn_off)
                yield parts

    async def run(self, tagged: bool = True) -> None:
        """Until the host powers off. The simulated cards' tags are known, but never stored."""
        if tagged:
            tags = every_tag(self.cards, for_large_table=self.plan.seats > 16)
            self.store.tags = ChainMap(self.store.tags, tags)  # type: ignore[arg-type]
        choices = Choices(kit_for(self.plan.game), self.settings, self.store)
        choices.forget(["deck"] if self.plan.deal else [])
        choices.choose("dealing", self.plan.dealing)
        with self.running() as parts:
            seeds = count(self.plan.seed).__next__
            arranged = Arrangements(
                moderator_link=self.plan.moderator, simulated_bots_talk=self.plan.bots == "smart"
            )
            evening = Evening(
                parts, self.cards, seeds, lambda: self.may_power_off, self.plan.is_bot, arranged
            )
            if self.phones and self.plan.moderator:
                self.host.page = self.hands.moderator_page = self.phones.moderator_page()
                self.moderator = SimModerator(self.host.page, self.hands)
            await evening.run()

    def stage(self, stage: Stage) -> None:
        self.now_at = stage
        self._note_joining()

    def seated(self, devices: tuple[int | str, ...]) -> None:
        numbers: dict[int | str, int] = {self.pods.id_of(n): n for n in POD_NUMBERS} if self.pods else {}
        numbers |= {self.phones.id_of(n): n for n in self.phones.pages} if self.phones else {}
        self._seated = devices
        for device in devices:
            if (kind := kind_by_id(device)) in HANDSETS and device not in self._holders:
                # They pick up the first that is free, as in a game that is resumed.
                taken = [self._holders.get(other) for other in devices]
                handsets = (n for each in (kind, *HANDSETS) for n in self.plan.numbers_of(each))
                self._holders[device] = next((n for n in handsets if n not in taken), 0)
        guests = {it: seat for seat, it in enumerate(devices, 1) if kind_by_id(it) == GUESTS}
        numbers |= self._holders | guests
        self.hands.guests = set(guests.values())
        self.hands.numbers = [
            device if isinstance(device, int) else numbers.get(device, 0) for device in devices
        ]

    def bound(self, device: int | str, handset: str) -> None:
        assert self.handsets is not None
        number = self.handsets.number_of(handset)
        self._holders = {it: n for it, n in self._holders.items() if n != number} | {device: number}
        if device in self._seated:
            self.seated(self._seated)

    def hosting(self, handset: str) -> None:
        assert self.handsets is not None
        self.hands.host = self.handsets.number_of(handset)

    def browsed(self, pod: str, browsing: bool) -> None:
        self._browsing[pod] = browsing

    def opened(self, prompt: OpenPrompt) -> None:
        self.prompts.append(prompt)
        self._note_joining()

    def closed(self, prompt: OpenPrompt) -> None:
        self.prompts.remove(prompt)
        self._note_joining()

    def _note_joining(self) -> None:
        seating = any(prompt.style is Style.JOIN and not prompt.seats for prompt in self.prompts)
        self.hands.joining = seating or self.now_at is Stage.JOINING
