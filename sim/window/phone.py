"""A person's simulated phone: what it shows, and their taps. It goes by what the phone was sent, alone."""

from collections.abc import Callable
from functools import partial

from controller.seats.phone_screens import SeatPage
from controller.seats.screens import Ask
from controller.table.prompt import Style
from engine.events import Seat, Value
from engine.game import YES
from engine.messages import Message, Text, lines
from hardware.phones.messages import Answer
from hardware.signals import Key
from sim.clock import VirtualLoop
from sim.table import SimTable
from sim.window import words
from sim.window.snapshot import Menu, PhoneLayout
from sim.window.watcher import precedence

_ANSWERED_HERE = (Style.PICK, Style.KEYS, Style.HOLD, Style.BOTH)
# These asides only open a menu, so they need no confirming.
_OPEN_A_MENU = ("aside", "ask-a-bot")


class Phone:
    """`on_send` hears that time must pass, for a message to arrive. `reading`: the card is held down."""

    def __init__(self, loop: VirtualLoop, table: SimTable, on_send: Callable[[], None]) -> None:
        self._loop, self._table, self._on_send = loop, table, on_send
        self.reading = False
        # By seat: the number of the aside that is unfolded, and the prompt and place that are pointed at.
        self._unfolded: dict[Seat, int] = {}
        self._pointed: dict[Seat, tuple[int, int]] = {}

    def ask(self, seat: Seat) -> Ask | None:
        """What the keyboard answers: an aside that has been unfolded, or else the foremost prompt."""
        asks = self._asks(seat)
        unfolded = (ask for ask in asks if ask.aside and ask.number == self._unfolded.get(seat))
        return next(unfolded, None) or min(
            (ask for ask in asks if not ask.aside), key=precedence, default=None
        )

    def asides(self, seat: Seat) -> list[Ask]:
        """The menu of claims and powers comes first, so that it keeps its key."""
        return sorted((ask for ask in self._asks(seat) if ask.aside), key=lambda ask: ask.kind != "aside")

    def place(self, ask: Ask, seat: Seat) -> int:
        number, place = self._pointed.get(seat, (0, 0))
        return place if number == ask.number and place < len(ask.choices) else _allowed(ask, ask.start, 1)

    def press(self, seat: Seat, key: Key) -> None:
        ask = self.ask(seat)
        if key is Key.NO:
            self._refuse(seat, ask)
        elif ask is not None and key is Key.YES:
            place = self.place(ask, seat) if ask.style is Style.PICK else 0
            self._send(seat, ask, ask.choices[place].value if ask.choices else YES)
        elif ask is not None and ask.style is Style.PICK:
            by = 1 if key is Key.RIGHT else -1
            self.point(seat, _allowed(ask, self.place(ask, seat) + by, by))

    def point(self, seat: Seat, place: int, confirm: bool = False) -> None:
        """With `confirm`, a second tap on the same choice sends it."""
        ask = self.ask(seat)
        if ask is None or place >= len(ask.choices) or ask.choices[place].barred:
            return
        if confirm and place == self.place(ask, seat):
            self._send(seat, ask, ask.choices[place].value)
        else:
            self._pointed[seat] = ask.number, place
            self._loop.call_soon(self._table.hands.touch, seat)

    def unfold(self, seat: Seat, aside: Ask) -> None:
        """Or fold it again."""
        if aside.kind in _OPEN_A_MENU:
            self._send(seat, aside, YES)
        elif self._unfolded.pop(seat, 0) != aside.number:
            self._unfolded[seat] = aside.number

    def sit(self, seat: Seat) -> None:
        self._loop.call_soon(self._table.hands.sit, seat)
        self._on_send()

    def menu(self, seat: Seat, ask: Ask | None) -> Menu | None:
        return Menu("", ask.choices, self.place(ask, seat)) if ask and ask.style is Style.PICK else None

    def layout(self, seat: Seat, private: bool, shown: Ask | None) -> PhoneLayout:
        """`shown` is the prompt to draw. Unless the screen is `private`, nothing else of the seat's is."""
        page, read = self._page(seat), Message("Your secrets")
        if page is None or (own := page.own) is None:
            return PhoneLayout(text=Message("You have scanned the table's code."), yes=Message("Join"))
        if self.reading and private:
            secrets = lines(*map(words.on_one_line, own.secrets))
            return PhoneLayout(own.title, text=secrets or Message("You have no secrets."), no=read)
        note = own.note if private else None
        asides = tuple(ask.title or ask.button for ask in self.asides(seat) if private or not ask.private)
        may_read = read if private and own.secrets else ""
        if shown is None:
            big, text = (note.big, note.text) if note else ("", page.public.status)
            return PhoneLayout(own.title, big, text, no=may_read, asides=asides)
        yes, no = _labels(shown)
        taken = next((each.label for each in shown.choices if each.value == shown.answer), "")
        receipt = taken and Message("The table has your answer: {answer}.")(answer=taken)
        text = lines(note.text if note else "", shown.text, receipt)
        return PhoneLayout(own.title, shown.title, text, self.menu(seat, shown), yes, no or may_read, asides)

    def _refuse(self, seat: Seat, ask: Ask | None) -> None:
        if ask is not None and ask.aside:
            del self._unfolded[seat]
        elif ask is not None and ask.style is Style.KEYS and len(ask.choices) > 1:
            self._send(seat, ask, ask.choices[1].value)
        elif ask is not None and ask.back is not None:
            self._send(seat, ask, ask.back)
        else:
            self.reading = not self.reading

    def _send(self, seat: Seat, ask: Ask, value: Value) -> None:
        self._unfolded.pop(seat, None)
        self.reading = False
        self._loop.call_soon(partial(self._table.hands.touch, seat, Answer(ask.number, value)))
        self._on_send()

    def _page(self, seat: Seat) -> SeatPage | None:
        screen = self._table.hands.page(seat).screen
        return screen if isinstance(screen, SeatPage) else None

    def _asks(self, seat: Seat) -> list[Ask]:
        own = page.own if (page := self._page(seat)) else None
        return [ask for ask in own.asks if ask.style in _ANSWERED_HERE] if own else []


def _allowed(ask: Ask, place: int, by: int) -> int:
    """The first place from here, going this way, that can be tapped."""
    places = [(place + by * step) % len(ask.choices) for step in range(len(ask.choices))]
    return next((each for each in places if not ask.choices[each].barred), places[0])


def _labels(ask: Ask) -> tuple[Text, Text]:
    """What Yes and No do."""
    back = Message("Back") if ask.aside or ask.back is not None else ""
    if ask.style is Style.KEYS:
        yes, no, *_ = *(each.label for each in ask.choices), "", ""
        return yes or words.YES, no or back
    return Message("Confirm") if ask.style is Style.PICK else ask.button or words.YES, back
