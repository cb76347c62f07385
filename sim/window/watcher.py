"""Follows a simulated table: its screen models, its prompts, and what was said and when.

It can reach every seat's secrets, so nothing is drawn straight from here.
"""

from controller.evening.results import recap_of
from controller.games.registry import kit_for
from controller.moderating.choices import BY_MENU
from controller.seats.phone_screens import RecapChapter
from controller.seats.screens import Ask, PublicScreen
from controller.seats.table_view import CardFace, TableView
from controller.storage.records import Status
from controller.table.observer import Stage
from controller.table.prompt import HOST, OpenPrompt, Prompt, Style
from controller.wording import screens
from engine.events import Event, Seat
from engine.messages import Text, sentences
from engine.rules import Rules
from engine.view import ONLOOKER
from hardware import clock
from sim.observers import SimObserver
from sim.plan import BUZZERS
from sim.table import SimTable
from sim.window.log import Log

# A key that went down for something secret is up again by then.
HIDE_KEYS_MS = 1000


class Watcher(SimObserver):
    """`reports` counts what has been heard, so that whoever runs the clock can stop at each."""

    def __init__(self, table: SimTable) -> None:
        self.table, self.plan = table, table.plan
        self.guide = kit_for(table.plan.game).guide
        self.reports = 0
        # How often a game has begun, been resumed or been rewound.
        self.starts = 0
        self.game_chosen = False
        self.awake: tuple[Seat, ...] | None = None
        # The public event that the last line told, if it told one.
        self.telling: Event | None = None
        self.hide_keys_until = 0
        # How many play, where the table has had to ask.
        self._counted = 0
        # When each seat was last told or asked something.
        self.last_activity: dict[Seat, int] = {}
        # The last public event, by when it came. A line that starts at that moment is the one that tells it.
        self._news: dict[int, Event] = {}
        self._clear()
        table.watch(self)

    def _clear(self) -> None:
        self._recap: tuple[RecapChapter, ...] = ()
        self.log = Log(self.who)
        # How many seats cards have been dealt to.
        self._dealt = 0
        self._named: dict[Seat, str] = {}

    # What it can be asked.

    @property
    def public(self) -> PublicScreen:
        return self.table.screens.public(brief=True)

    @property
    def in_game(self) -> bool:
        return bool(self.public.corner)

    @property
    def recap(self) -> tuple[RecapChapter, ...]:
        """Empty until the ending has been told, since it tells every secret."""
        game = self.table.store.latest()
        if not self._recap and self.in_game and game and game.status is Status.FINISHED:
            self._recap = recap_of(game, self.table.store.latest_journal())
        return self._recap

    def view(self, reader: Seat = ONLOOKER) -> TableView:
        """The table as this seat knows it, or as an onlooker does."""
        public = self.table.screens.public().table
        return self.table.screens.seat(reader).table if 0 < reader <= len(public.places) else public

    @property
    def closes_at(self) -> int | None:
        """When the night turn closes, whether or not anybody is awake for it."""
        return claim.deadline if (claim := self.table.asking("claim")) else self.public.closes_at

    @property
    def names(self) -> tuple[str, ...]:
        return self.table.screens.names

    def who(self, seat: Seat) -> Text:
        return screens.name_at(seat, self.names) or screens.SEAT(number=seat)

    def device(self, seat: Seat) -> str:
        return self.table.hands.kind(seat)

    @property
    def host_has_buzzer(self) -> bool:
        host = self.table.hands.host
        return host != 0 and self.plan.kind_of(host) == BUZZERS

    @property
    def finding_handsets(self) -> bool:
        """Whether simulated hands are taking the host's keys, or answering as each seat is called."""
        calling = any(prompt.style is Style.JOIN and prompt.seats for prompt in self.table.prompts)
        awaits_host = self.plan.host_has_handset and not self.table.hands.host
        return self.table.handsets is not None and (calling or awaits_host)

    def read_log(self, now: int) -> Log:
        public = self.table.screens.public()
        self.log.follow(public.log, now, public.quiet_at)
        return self.log

    @property
    def humans(self) -> range:
        return range(1, self.plan.humans + 1)

    @property
    def seats(self) -> int:
        if asked := self.table.asking("players"):
            return int(asked.offered(HOST).value)
        return len(self.view().places) or self._dealt or self._counted or self.plan.seats

    def plays(self, seat: Seat) -> bool:
        """Whether, going by public facts, this seat may still be called on."""
        return seat != ONLOOKER and self.view().place(seat).plays

    def sees(self, seat: Seat) -> bool:
        """Whether this seat's eyes are open."""
        if self.awake is None or self.plan.shared or seat in self.awake or self.public.awake:
            return True
        return self.asked(seat, Style.BOTH) is not None

    def prompt_of(self, seat: Seat, ask: Ask) -> OpenPrompt | None:
        """The prompt that this seat's phone is showing. None if it has closed since the phone was sent it."""
        return next((each for each in self.table.prompts if each.numbers.get(seat) == ask.number), None)

    def hand(self, seat: Seat) -> dict[str, str]:
        """The tagged or playing cards that a seat was handed, by what the table calls their scan."""
        if not self._dealt or not self.plan.deals_by_hand or self.plan.shared:
            return {}
        return self.table.dealt.hands.get(seat, {})

    def handed(self, seat: Seat, kind: str) -> CardFace | None:
        return self.guide.face(self.table.cards, self.hand(seat).get(kind, ""))

    def card(self, seat: Seat) -> CardFace | None:
        """A seat's hidden card: what the table has told it, or before that what it was handed."""
        return self.view(seat).own_card or self.handed(seat, "card") or self.handed(seat, "secret")

    def role(self, seat: Seat) -> CardFace | None:
        """A seat's face-up card."""
        if role := self.view().place(seat).role:
            return role
        if self.plan.dealing == BY_MENU:
            return self.guide.face(self.table.cards, self._named.get(seat, ""))
        return self.handed(seat, "villager")

    def asked(self, seat: Seat, *styles: Style) -> OpenPrompt | None:
        """The first open prompt that this seat's keys or card can answer. See `precedence`."""
        asked = (each for each in self.table.prompts if each.style in styles and self._asks(each, seat))
        return min(asked, key=precedence, default=None)

    def aside(self, seat: Seat) -> OpenPrompt | None:
        """The menu of claims and powers that this seat could open by holding both keys."""
        prompt = self.asked(seat, Style.BOTH)
        return prompt if prompt and prompt.kind == "aside" else None

    def shown(self, prompt: Prompt, seat: Seat) -> Ask:
        """An open prompt as the screen models have it, for a seat that it asks."""
        seat = seat if seat in prompt.seats or not prompt.seats else prompt.seats[0]
        asks = self.table.screens.seat(seat, brief=True).asks if prompt.seats else self.public.asks
        return next(ask for ask in asks if (ask.kind, ask.style) == (prompt.kind, prompt.style))

    def owed(self, seat: Seat) -> OpenPrompt | None:
        """What the table is waiting for this seat to answer."""
        prompt = self.asked(seat, Style.JOIN, Style.PICK, Style.KEYS, Style.HOLD, Style.SCAN)
        if prompt is None and self.table.asking("claim"):
            prompt = self.asked(seat, Style.BOTH)
        optional = prompt is None or prompt.aside or prompt.kind == "held"
        return None if optional or (prompt and seat in prompt.chosen) else prompt

    def host_prompt(self) -> OpenPrompt | None:
        """What the host keys would answer, unless the simulated host is seeing to it."""
        prompt = next((each for each in self.table.prompts if each.style is Style.MENU), None)
        return None if prompt is None or prompt.kind in self.table.host.wishes else prompt

    def host_list(self) -> OpenPrompt | None:
        """The same, if it is a list and not a single Next."""
        return prompt if (prompt := self.host_prompt()) and len(prompt.options) > 1 else None

    def _asks(self, prompt: OpenPrompt, seat: Seat) -> bool:
        if prompt.kind == "join":
            return seat == len(self.table.hands.numbers) + 1 and not self.plan.shared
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
        self.telling = self._news.pop(clock.now(), None)

    def seated(self, devices: tuple[int | str, ...]) -> None:
        self.reports += 1

    def dealing(self, rules: Rules, seats: int) -> None:
        self._clear()
        self._dealt = seats

    def began(self, rules: Rules, history: list[Event]) -> None:
        self.reports += 1
        self.starts += 1

    def event(self, event: Event) -> None:
        self.reports += 1
        if event.to is not None:
            self.last_activity |= dict.fromkeys(event.to, clock.now())
        else:
            self._news = {clock.now(): event}

    def opened(self, prompt: OpenPrompt) -> None:
        self.reports += 1
        self.last_activity |= dict.fromkeys(prompt.seats, clock.now())

    def closed(self, prompt: OpenPrompt) -> None:
        self.reports += 1
        self.last_activity |= dict.fromkeys(prompt.seats, clock.now())
        if prompt.is_secret and not prompt.aside and not self.public.night:
            self.hide_keys_until = clock.now() + HIDE_KEYS_MS
        self.game_chosen |= prompt.kind == "game"
        if prompt.kind == "players":
            self._counted = int(prompt.offered(HOST).value)
        if prompt.kind == "villager":
            self._named[prompt.seats[0]] = str(prompt.offered(prompt.seats[0]).value)

    def eyes(self, awake: tuple[Seat, ...] | None) -> None:
        self.reports += 1
        if awake is None and self.awake is not None:
            self.hide_keys_until = clock.now() + HIDE_KEYS_MS
        self.awake = awake
        self.last_activity |= dict.fromkeys(awake or (), clock.now())

    def remarked(self, seat: Seat, text: Text) -> None:
        text = sentences(text).naming(lambda seat: screens.name_or_seat(seat, self.names))
        self.read_log(clock.now()).overhear(seat, text, clock.now())


def precedence(prompt: Prompt | Ask) -> tuple[bool, bool]:
    """A list that a player has opened comes before the day's other prompts, and an aside after them."""
    return prompt.aside, prompt.style is not Style.PICK
