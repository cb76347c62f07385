"""What a host with sense does once the monkey has gone."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from controller.evening.lobby import PHONES
from controller.seats.handsets.gamepads import GamepadSeats
from controller.seats.phone_screens import HostPage
from controller.table.prompt import HOST, OpenPrompt, Style
from engine.events import Value
from engine.werewolf.deck import CLASSIC
from hardware import clock
from hardware.phones import messages as m
from hardware.signals import Key
from sim.handsets.usb import PadLead
from sim.host import SEATING
from sim.phones import SimPage
from sim.plan import HANDSETS
from sim.table import SimTable
from tools.monkey.mending import Mend

# What such a host takes, wherever it is on offer. Otherwise, whatever comes first.
SENSIBLE = ("deal", "go-on", "resume", "play", "begin", "done", "keep", "back", "overrule")


async def rescue(table: SimTable, random: Random, mends: Sequence[Mend]) -> None:
    """Take over the host's keys or page, and nudge whoever the monkey has left lost in a pod's reference."""
    table.host.wishes.clear()
    page = None
    if table.phones is not None:
        table.phones.start()
        page = table.phones.host_page()
    stale: Counter[object] = Counter()
    while True:
        await clock.sleep(1500)
        _recall_what_gamepads_were_taught(table)
        if page is not None and isinstance(screen := page.screen, HostPage):
            for mend in mends:
                mend(table, page, screen)
            _start(table, page, screen)
        if _is_stuck_on_entered_cards(table, stale):
            table.hands.tap(None, Key.PAUSE)
        for prompt in table.prompts:
            stale[prompt] += 1
            # Players sit down only after the invitation, which can take half a minute.
            waits = prompt.kind in SEATING or table.asking("spare") is not None
            if prompt.kind == "joined" and table.phones is not None and not table.phones.driver.on:
                # Those with phones cannot sit, so go back to the menu that turns them on.
                table.hands.tap(None, Key.PAUSE)
            elif prompt.kind == "join" and stale[prompt] % 20 == 0:
                # Players stop trying once every seat is taken, and one may have been emptied since.
                table.players.closed(prompt)
                table.players.opened(prompt)
            elif prompt.style is Style.MENU and (not waits or stale[prompt] > 40):
                _choose(table, page, prompt)
            elif prompt.kind.startswith(("scan-", "own-inactive")) and stale[prompt] > 40:
                # The monkey has given the table a card for somebody who does not hold it, so deal again.
                table.hands.tap(None, Key.PAUSE)
            elif prompt.style in (Style.PICK, Style.KEYS) and prompt.seats and stale[prompt] % 12 > 9:
                # The bot that answers for all may be dead, and then nobody has called its handset back.
                seat = random.choice(prompt.seats)
                keys = (Key.YES, Key.NO) if table.hands.kind(seat) in HANDSETS else (Key.NO,)
                table.hands.tap(seat, random.choice(keys))


def _is_stuck_on_entered_cards(table: SimTable, stale: Counter[object]) -> bool:
    """All are in, and the deck is wrong. Only a person could find the slip, so the host deals again."""
    entries = [prompt for prompt in table.prompts if prompt.kind.startswith("own-")]
    return bool(entries) and all(prompt.chosen and stale[prompt] > 20 for prompt in entries)


def _recall_what_gamepads_were_taught(table: SimTable) -> None:
    """The monkey has chosen its own Yes and Next, as a person could. The bots must use the same."""
    pads = (
        it for kind in table.roster.kinds if isinstance(kind, GamepadSeats) for it in kind.handsets.values()
    )
    for pad in pads:
        assert table.handsets is not None
        if number := table.handsets.number_of(pad.id):
            taught = pad.keys | (pad.host_keys if number == table.hands.host else {})
            lead = table.handsets.lead(number)
            assert isinstance(lead, PadLead)
            lead.pad.use_buttons({key: int(button) for button, key in taught.items() if button.isdigit()})


def _start(table: SimTable, page: SimPage, screen: HostPage) -> None:
    """Once all are seated. If something stands in the way, go back to the plainest game."""
    if screen.setup is None or len(screen.room.sitters) < table.plan.seats:
        return
    if screen.setup.obstacle:
        page.send(m.SetBots(0))
        page.send(m.SetGame(table.plan.game))
        page.send(m.ChangeDeck(preset=CLASSIC))
        for option in screen.setup.options:
            page.send(m.SetOption(option.name, 0))
    else:
        page.send(m.Start())


def _choose(table: SimTable, page: SimPage | None, prompt: OpenPrompt) -> None:
    values = [option.value for option in prompt.options]
    phones_off = table.phones is not None and not table.phones.driver.on
    # With no host's page, only the spoken options can take back a night that needs screens.
    mends = ("options", "night") if "night together" in table.obstacle() and page is None else ()
    wishes = (*[PHONES] * phones_off, *mends, table.plan.game, *SENSIBLE)
    wish: Value = next((value for value in wishes if value in values), values[0])
    if phones_off or not table.plan.host_has_page:
        table.hands.tap(None, Key.NEXT if prompt.offered(HOST).value == wish else Key.PAUSE)
    elif page is not None and (ask := page.ask_for(prompt)):
        page.send(m.Answer(ask.number, wish))
