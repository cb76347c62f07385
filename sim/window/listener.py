"""Follows a simulated table: its screen models, its prompts, and what was said and when.

It can reach every seat's secrets, so nothing is drawn straight from here.
"""

from controller.evening.results import recap_of
from controller.games.registry import kit_for
from controller.moderating.choices import BY_MENU, TABLE
from controller.seats.phone_screens import RecapChapter
from controller.seats.screens import Ask
from controller.seats.table_view import CardFace, TableView
from controller.storage import SavedGame
from controller.storage.records import Entry
from controller.table.observer import Stage
from controller.table.prompt import HOST, Prompt, Style
from controller.wording import window as words
from controller.wording.screens import with_names
from engine.events import Died, Event, PhaseBegan, Seat, Voted
from engine.messages import Text
from engine.rules import Rules
from engine.view import ONLOOKER
from hardware import clock
from sim.seen import SeenPrompt, SimObserver, seen
from sim.table import SimTable
from sim.window.chronicle import Chronicle

# A key that went down for something secret is up again by then.
VEIL_MS = 1000
_NO_GAME = TableView()


class Listener(SimObserver):
    """`reports` counts what has been heard, so that whoever runs the clock can stop at each."""

    def __init__(self, table: SimTable) -> None:
        self.table, self.plan = table, table.plan
        self.guide = kit_for(table.plan.game).guide
        self.reports = 0
        # How often a game has begun, been resumed or been rewound.
        self.starts = 0
        self.game_chosen = False
        self.awake: tuple[Seat, ...] | None = None
        self.devices: tuple[int | str, ...] = ()
        # When the line ends that tells the last public event, and the last death, vote or dawn.
        self.news_until = self.headline_until = 0
        self.veiled_until = 0
        # How many play, where the table has had to ask.
        self._counted = 0
        # When each seat was last told or asked something.
        self.stirred: dict[Seat, int] = {}
        self._last: tuple[int, Event] | None = None
        self._clear()
        table.watch(self)

    def _clear(self) -> None:
        self.in_game = False
        # Empty until the ending has been told.
        self.recap: tuple[RecapChapter, ...] = ()
        self.chronicle = Chronicle(self.who)
        # How many seats cards have been dealt to.
        self._dealt = 0
        self._named: dict[Seat, str] = {}

    # What it can be asked.

    @property
    def night(self) -> bool:
        return bool(self.reports) and self.table.screens.public(brief=True).night

    @property
    def caption(self) -> str:
        return str(self.table.screens.public(brief=True).caption) if self.reports else ""

    @property
    def in_round(self) -> bool:
        """Whether it is a night that everybody spends awake."""
        return bool(self.reports) and self.table.screens.public(brief=True).awake

    @property
    def public(self) -> TableView:
        return self.table.screens.public().table if self.in_game else _NO_GAME

    def view(self, reader: Seat) -> TableView:
        """The table as this seat knows it, or as an onlooker does."""
        public = self.public
        return self.table.screens.seat(reader).table if 0 < reader <= len(public.places) else public

    @property
    def quiet_at(self) -> int:
        """When the speaker stops, even if its line was cut short."""
        return self.table.screens.public(brief=True).quiet_at if self.reports else 0

    @property
    def closes_at(self) -> int | None:
        """When the night turn closes, whether or not anybody is awake for it."""
        if claim := self.table.asking("claim"):
            return claim.deadline
        return self.table.screens.public(brief=True).closes_at if self.reports else None

    @property
    def names(self) -> tuple[str, ...]:
        return self.table.screens.names if self.reports else self.table.settings.names

    def name(self, seat: Seat) -> str:
        names = self.names
        return names[seat - 1] if 0 < seat <= len(names) else ""

    def who(self, seat: Seat) -> str:
        return self.name(seat) or words.SEAT.format(seat=seat)

    def device(self, seat: Seat) -> str:
        return self.table.hands.kind(seat)

    def read_log(self, now: int) -> Chronicle:
        if self.in_game:
            self.chronicle.follow(self.table.screens.public().log, now)
        return self.chronicle

    @property
    def humans(self) -> range:
        return range(1, self.plan.humans + 1)

    @property
    def seats(self) -> int:
        if asked := self.table.asking("players"):
            return int(asked.offered(HOST).value)
        return len(self.public.places) or self._dealt or self._counted or self.plan.seats

    def plays(self, seat: Seat) -> bool:
        """Whether, going by public facts, this seat may still be called on."""
        return seat != ONLOOKER and self.public.place(seat).plays

    def sees(self, seat: Seat) -> bool:
        """Whether this seat's eyes are open."""
        if self.awake is None or self.plan.shared or seat in self.awake or self.in_round:
            return True
        return self.asked(seat, Style.BOTH) is not None

    def hand(self, seat: Seat) -> dict[str, str]:
        """The tagged or playing cards that a seat was handed, by what the table calls their scan."""
        if not self._dealt or self.plan.dealing == TABLE or self.plan.shared:
            return {}
        return self.table.dealt.hands.get(seat, {})

    def face(self, id: str) -> CardFace | None:
        return self.guide.face(self.table.cards, id)

    def card(self, seat: Seat) -> CardFace | None:
        """A seat's hidden card: what the table has told it, or before that what it was handed."""
        hand = self.hand(seat)
        return self.view(seat).own_card or self.face(hand.get("card") or hand.get("secret", ""))

    def role(self, seat: Seat) -> CardFace | None:
        """A seat's face-up card."""
        by_menu = self.plan.dealing == BY_MENU
        dealt = self._named.get(seat, "") if by_menu else self.hand(seat).get("villager", "")
        return self.public.place(seat).role or self.face(dealt)

    def asked(self, seat: Seat, *styles: Style) -> SeenPrompt | None:
        """The first open prompt that this seat's keys or card can answer. See `precedence`."""
        asked = (each for each in self.table.prompts if each.style in styles and self._asks(each, seat))
        return min(asked, key=precedence, default=None)

    def aside(self, seat: Seat) -> SeenPrompt | None:
        """The menu of claims and powers that this seat could open by holding both keys."""
        prompt = self.asked(seat, Style.BOTH)
        return prompt if prompt and prompt.kind == "aside" else None

    def shown(self, prompt: Prompt, seat: Seat) -> Ask:
        """An open prompt as the screen models have it, for a seat that it asks."""
        screens, seat = (
            self.table.screens,
            seat if seat in prompt.seats or not prompt.seats else prompt.seats[0],
        )
        asks = screens.seat(seat, brief=True).asks if prompt.seats else screens.public(brief=True).asks
        return next(ask for ask in asks if (ask.kind, ask.style) == (prompt.kind, prompt.style))

    def owed(self, seat: Seat) -> SeenPrompt | None:
        """What the table is waiting for this seat to answer."""
        prompt = self.asked(seat, Style.JOIN, Style.PICK, Style.KEYS, Style.HOLD, Style.SCAN)
        if prompt is None and self.table.asking("claim"):
            prompt = self.asked(seat, Style.BOTH)
        optional = prompt is None or prompt.aside or prompt.kind == "held"
        return None if optional or (prompt and seat in prompt.chosen) else prompt

    def host_prompt(self) -> SeenPrompt | None:
        """What the host keys would answer, unless the simulated host is seeing to it."""
        prompt = next((each for each in self.table.prompts if each.style is Style.MENU), None)
        return None if prompt is None or prompt.kind in self.table.host.wishes else prompt

    def _asks(self, prompt: SeenPrompt, seat: Seat) -> bool:
        if prompt.kind == "join":
            return seat == len(self.devices) + 1 and not self.plan.shared
        if prompt.kind == "claim":
            card = self.card(seat)
            return card is not None and card.id == prompt.card
        return bool(prompt.seats) if self.plan.shared else seat in prompt.seats

    # What the table reports.

    def stage(self, stage: Stage) -> None:
        self.reports += 1
        if stage is Stage.LOBBY:
            self._clear()

    def said(self, text: str, ms: int) -> None:
        self.reports += 1
        now = clock.now()
        if self._last is not None and self._last[0] == now:
            event, self._last = self._last[1], None
            self.news_until = now + ms
            if isinstance(event, Died | Voted) or (isinstance(event, PhaseBegan) and not event.night):
                self.headline_until = now + ms

    def seated(self, devices: tuple[int | str, ...]) -> None:
        self.reports += 1
        self.devices = devices

    def dealing(self, rules: Rules, seats: int) -> None:
        self._clear()
        self._dealt = seats

    def began(self, rules: Rules, history: list[Event]) -> None:
        self.reports += 1
        self.starts += 1
        self.in_game = True

    def event(self, event: Event) -> None:
        self.reports += 1
        if event.to is not None:
            self.stirred |= dict.fromkeys(event.to, clock.now())
            return
        self._last = clock.now(), event

    def finished(self, game: SavedGame, journal: list[Entry]) -> None:
        self.recap = recap_of(game, journal)

    def opened(self, prompt: Prompt) -> None:
        self.reports += 1
        self.stirred |= dict.fromkeys(prompt.seats, clock.now())

    def closed(self, prompt: Prompt) -> None:
        self.reports += 1
        self.stirred |= dict.fromkeys(prompt.seats, clock.now())
        if is_secret(prompt) and not prompt.aside and not self.night:
            self.veiled_until = clock.now() + VEIL_MS
        self.game_chosen |= prompt.kind == "game"
        if prompt.kind == "players":
            self._counted = int(seen(prompt).offered(HOST).value)
        if prompt.kind == "villager":
            self._named[prompt.seats[0]] = str(seen(prompt).offered(prompt.seats[0]).value)

    def eyes(self, awake: tuple[Seat, ...] | None) -> None:
        self.reports += 1
        if awake is None and self.awake is not None:
            self.veiled_until = clock.now() + VEIL_MS
        self.awake = awake
        self.stirred |= dict.fromkeys(awake or (), clock.now())

    def remarked(self, seat: Seat, text: Text) -> None:
        self.read_log(clock.now()).overhear(
            seat, with_names(str(text), self.table.screens.names), clock.now()
        )


def precedence(prompt: Prompt | Ask) -> tuple[bool, bool]:
    """A list that a player has opened comes before the day's other prompts, and an aside after them."""
    return prompt.aside, prompt.style is not Style.PICK


def is_secret(prompt: Prompt | Ask) -> bool:
    """Whether it is answered out of the others' sight. Ballots are shown only once all are in."""
    return (prompt.private and prompt.kind != "nominate") or prompt.kind in (
        "vote",
        "point",
        "ready",
        "scan-card",
        "scan-secret",
        "scan-inactive",
    )
