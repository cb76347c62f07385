"""What the monkey does."""

from functools import partial
from random import Random

from controller.games.registry import GAMES
from controller.seats.phone_screens import HostPage, SeatPage
from engine.game import YES
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.deck import PRESETS
from hardware import clock
from hardware.phones import messages as m
from hardware.signals import Key
from sim.cards import every_tag
from sim.handsets import SimHandsets
from sim.phones import SimPage, SimPhones
from sim.plan import HANDSETS, PHONES, PODS, LampKind, ReaderKind
from sim.serial_parts import SimSerialParts
from sim.table import SimTable

BOX_KEYS = (Key.YES, Key.NO)
POD_KEYS = (*BOX_KEYS, *BOX_KEYS, Key.LEFT, Key.RIGHT)
HANDSET_KEYS = (*POD_KEYS, *POD_KEYS, Key.NEXT, Key.PAUSE)
KEYS = {PODS: POD_KEYS} | dict.fromkeys(HANDSETS, HANDSET_KEYS)
# Phones that were not there at the start.
LATECOMERS = (21, 22, 23)
NAMES = (
    "",
    " ",
    "Ada",
    "ADA",
    "Zoë",
    "狼人",
    "مريم",
    "<b>x</b>",
    "{seat}",
    "a" * 300,
    "\x1b[2J",
    "7",
    "Wolf",
)
GARBAGE = (b"", b"{", b'{"type":"start"}', b'{"type":"answer","number":1,"value":1,"seat":2}', b"x" * 5000)


async def monkey(table: SimTable, random: Random) -> int:
    """Return how many things it did. Each monkey has its own haste, and its own taste for being the host."""
    hands, uids = table.hands, [*every_tag(table.cards), "deadbeef"]
    gap, hostly = random.choice((150, 600, 2500)), random.choice((0.02, 0.1, 0.4))
    await clock.sleep(random.choice((1, 30_000, 90_000, 150_000)))
    thumbs = table.phones and Thumbs(table.phones, random)
    on_usb = table.plan.reader == ReaderKind.PN532 or table.plan.lamps == LampKind.STRIP
    deeds = random.randint(100, 700)
    for _ in range(deeds):
        await clock.sleep(random.randint(1, 2 * gap))
        ms, seat = random.choice((30, 60, 60, 200, 900, 2500)), random.randint(1, table.plan.seats)
        chance, kind = random.random(), hands.kind(seat)
        if chance < hostly and thumbs and (table.plan.host_has_page or random.random() < 0.5):
            thumbs.be_host()
        elif chance < hostly:
            hands.tap(None, random.choice((Key.NEXT, Key.PAUSE)), ms)
        elif chance > 0.995 and kind == PODS and table.pods:
            table.pods.unplug(number := hands.number(seat))
            clock.call_later(ms * 4, partial(table.pods.plug, number))
        elif chance > 0.99 and kind in HANDSETS and table.handsets:
            _replug(table.handsets, [hands.number(seat), random.randint(1, table.plan.seats)], ms * 4, random)
        elif 0.98 < chance < 0.99 and on_usb:
            _upset(table.centre.usb, random, ms * 4)
        elif 0.97 < chance < 0.98 and table.lamp_screen:
            table.lamp_screen.turn_off()
            clock.call_later(ms * 4, table.lamp_screen.turn_on)
        elif chance > 0.94:
            hands.wave(random.choice(uids), 100 + ms)
        elif kind == PHONES and thumbs:
            thumbs.fiddle(hands.number(seat) if chance < 0.85 else 0)
        elif chance > 0.91:
            hands.tap(seat, Key.YES, 900)
            hands.tap(seat, Key.NO, 900)
        else:
            hands.tap(seat, random.choice(KEYS.get(kind, BOX_KEYS)), ms)
    await clock.sleep(12_000)
    if thumbs:
        thumbs.put_down()
    return deeds


def _replug(hub: SimHandsets, numbers: list[int], after_ms: int, random: Random) -> None:
    """One lead or two, which go back into their own ports, each other's, or new ones."""
    numbers = [number for number in numbers[: random.randint(1, 2)] if number in hub]
    ports = [hub.lead(number).port for number in numbers]
    ports = random.choice((ports, ports[::-1], [port + 20 for port in ports]))
    for number, port in zip(numbers, ports, strict=True):
        hub.unplug(number)
        clock.call_later(after_ms, partial(hub.plug, number, port))


def _upset(usb: SimSerialParts, random: Random, ms: int) -> None:
    """Pull the reader or the pixel string out for a while, or jolt it."""
    device = random.choice(usb.devices)
    if random.random() < 0.6:
        usb.bus.unplug(device)
        clock.call_later(ms, partial(usb.bus.plug, device))
    elif device is usb.pn532:
        usb.pn532.reset()
    elif device.powered and random.random() < 0.5:
        usb.wled.restart()
    else:
        usb.wled.cut_next_frame(random.randint(1, 110))


class Thumbs:
    """The monkey on the pages. It also keeps the board open, so that every kind of screen is made."""

    def __init__(self, phones: SimPhones, random: Random) -> None:
        self._phones, self._random = phones, random
        self._board, self._host = phones.board_page(), phones.host_page()
        self._tabs: list[SimPage] = []

    def put_down(self) -> None:
        for page in (self._board, self._host, *self._tabs):
            page.close()

    def fiddle(self, number: int) -> None:
        """With this phone, or for 0 with a latecomer's."""
        random, number = self._random, number or self._random.choice(LATECOMERS)
        page, chance = self._phones.page(number), random.random()
        if not page.connected or chance < 0.05:
            page.open()
        elif chance < 0.10:
            random.choice((page.lock, page.close))()
        elif chance < 0.12:
            self._tabs.append(self._phones.second_tab(number))
            if len(self._tabs) > 3:
                self._tabs.pop(0).lock()
        elif chance < 0.14:
            page.send(random.choice(GARBAGE))
        elif chance < 0.6 and isinstance(screen := page.screen, SeatPage) and screen.own and screen.own.ghost:
            page.send(self._ghosts_request(screen.own.seat))
        elif chance < 0.35 or (number in LATECOMERS and chance < 0.7):
            page.send(self._guests_request())
        else:
            self._answer(random.choice((page, page, page, *self._tabs[-1:])))

    def be_host(self) -> None:
        if not self._host.connected:
            self._host.close()
            self._host = self._phones.host_page()
        elif self._random.random() < 0.4:
            self._answer(self._host)
        elif isinstance(screen := self._host.screen, HostPage):
            self._host.send(self._hosts_request(screen))

    def _answer(self, page: SimPage) -> None:
        """Mostly a real choice. Sometimes to an old prompt, and sometimes twice."""
        random = self._random
        ask = random.choice(page.asks) if page.asks else None
        number = (ask.number if ask else 1) - random.choice((0, 0, 0, 0, 1, 2))
        values = [choice.value for choice in ask.choices] * 4 if ask else []
        answer = m.Answer(
            number, random.choice([*values, YES, "back", 0, self._seat()]), random.randrange(40)
        )
        for _ in range(random.choice((1, 1, 2))):
            page.send(answer)

    def _guests_request(self) -> m.Message:
        name, seat = self._random.choice(NAMES), self._seat()
        return self._random.choice(
            (
                *(m.Join(name), m.Join(name), m.Respell(name), m.SitAfter(seat), m.StandUp()),
                *(m.TakeOver(seat), m.TakeOver(seat), m.BeHost(), m.PlayAgain()),
            )
        )

    def _ghosts_request(self, seat: int) -> m.Message:
        random = self._random
        seat, yes = random.choice((seat, seat, seat, self._seat())), random.random() < 0.7
        return m.Guess(seat, self._seat(), yes) if random.random() < 0.8 else m.Look(seat, yes)

    def _hosts_request(self, screen: HostPage) -> m.Message:
        random = self._random
        options = [option.name for option in screen.setup.options] if screen.setup else []
        asked = [request.number for request in screen.requests]
        consent = m.Consent(random.choice(asked or [1]), random.random() < 0.8)
        option = m.SetOption(random.choice([*options, "moon"]), random.randint(-1, 3))
        return random.choice(
            (
                *(m.Start(), m.Pause(), m.Skip(), m.FindParts(), consent, consent, option, option),
                *(m.SetGame(random.choice([*GAMES, "chess"])), m.SetBots(random.choice((-1, 0, 2, 5, 17)))),
                *(m.MoveSeat(self._seat(), self._seat()), m.RemoveSeat(self._seat())),
                *(m.NameSeat(self._seat(), random.choice(NAMES)), m.ShareHost(self._seat())),
                m.ChangeDeck(random.choice([*SHIPPED, "", "moon"]), random.choice((-1, 1, 1, 40))),
                m.ChangeDeck(preset=random.choice([*PRESETS, "moon"])),
                self._guests_request(),
            )
        )

    def _seat(self) -> int:
        return self._random.choice((-1, 0, 17, *range(1, 17), *range(1, 6)))
