"""What buzzers and gamepads share: binding a handset to a seat, and getting it back."""

from typing import ClassVar, NamedTuple

from controller.seats.buttons import RingSeats
from controller.seats.handsets.handset import Handset, Press
from controller.seats.handsets.host import HandsetHost
from controller.seats.kind import SeatParts
from controller.storage import Store
from controller.table.faults import FaultMonitor
from controller.table.prompt import Prompt, Style
from controller.wording import handsets as words
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.game import YES
from hardware import clock
from hardware.board import HandsetDriver
from hardware.signals import Device, HandsetArrived, HandsetKey, HandsetLost, Key, Signal

# A seat that is called, or the host's keys, are taken by a hold. Idle tapping then takes neither.
CLAIM_MS = 800
# A lead that was only knocked is back in its port this soon. Nobody changes a set and hands it round so fast.
KNOCK_MS = 3000
# But two sets that were both out within this time may have been swapped.
SWAP_MS = 60_000
# A button that is down as its handset arrives is being leant on.
ARRIVING_MS = 100

_LAST_NUMBER = "handsets"


class HandsetParts(NamedTuple):
    driver: HandsetDriver
    host: HandsetHost
    faults: FaultMonitor
    store: Store
    # Whether the settings name this kind as the table's.
    is_expected: bool


class HandsetSeats(RingSeats):
    is_bound_by_press = True
    all_back = words.ALL_BACK
    prefix: ClassVar[str]
    # What the buttons mean before anything has been learned.
    keys: ClassVar[dict[str, Key]]
    host_keys: ClassVar[dict[str, Key]] = {}
    plug_in: ClassVar[Line]
    host_offer: ClassVar[Line]
    unplugged: ClassVar[Line]
    call: ClassVar[Line]

    def __init__(self, parts: SeatParts, own: HandsetParts) -> None:
        super().__init__(parts)
        self._driver, self._host, self._faults, self._store, self._is_expected = own
        self._observer = parts.observer
        self.handsets: dict[str, Handset] = {}
        # The last handset that each seat had, and those that were unplugged lately.
        self._had: dict[Device, Handset] = {}
        self._lost: list[Handset] = []
        self._warned: tuple[Handset, Prompt] | None = None

    # What each kind provides.

    def may_be_yes(self, handset: Handset, button: str) -> bool:
        """On a handset that has no seat."""
        raise NotImplementedError

    def may_be_next(self, handset: Handset, button: str) -> bool:
        """On a handset that is not the host's."""
        raise NotImplementedError

    def ask_to_sit(self, handset: Handset, button: str, prompt: Prompt) -> None:
        self.sit(handset, prompt)

    def ask_to_host(self, handset: Handset, button: str) -> None:
        self._host.give_to(handset)

    def learn(self, handset: Handset, button: str) -> bool:
        """Whether the press only says what the button is to mean."""
        return False

    def name_of(self, button: str, key: Key) -> str:
        """For the table to say that it is stuck."""
        return key

    # The roster's questions.

    def owns(self, device: Device) -> bool:
        return isinstance(device, str) and device.startswith(self.prefix)

    def is_at_hand(self) -> bool:
        """The kind that the settings name counts, as long as no other is plugged in."""
        others = (
            kind.is_at_hand() for kind in self.roster.kinds if kind.is_bound_by_press and kind is not self
        )
        return bool(self.handsets) or (self._is_expected and not any(others))

    def is_connected(self, device: Device) -> bool:
        return any(handset.device == device for handset in self.handsets.values())

    def call_back(self, device: Device, seat: Seat) -> Line:
        return (self.unplugged if self.is_unplugged(device) else self.call)(seat=seat)

    def is_unplugged(self, device: Device) -> bool:
        """As far as can be told: nothing that could be its handset is here without a seat."""
        lost_at = had.lost_at if (had := self._had.get(device)) else None
        return not any(lost_at is None or each.arrived_at >= lost_at for each in self._unseated())

    def unbind_all(self) -> None:
        self._had.clear()
        for handset in self.handsets.values():
            self._let_go(handset)
            handset.device = ""

    def how_to_host(self) -> Line:
        if not self.is_at_hand() or (self.roster.players and not self.roster.seats_at(self, self.roster.all)):
            return SILENCE
        return self.host_offer if self.handsets else SILENCE if self.roster.players else self.plug_in

    # Coming and going.

    def receive(self, signal: Signal) -> None:
        match signal:
            case HandsetArrived(id, kind, port, model) if kind == self.name:
                self._arrive(Handset(id, port, model, dict(self.keys), dict(self.host_keys)))
            case HandsetLost(id) if id in self.handsets:
                self._lose(self.handsets.pop(id))
            case HandsetKey(id, button, down) if id in self.handsets:
                (self._button_down if down else self._button_up)(self.handsets[id], button)

    def sit(self, handset: Handset, prompt: Prompt) -> None:
        """It takes the seat that is being called, or else the next."""
        called = self.roster.devices[prompt.seats[0] - 1] if prompt.seats else ""
        if self.owns(called):
            self._bind(handset, called)
            self.prompts.reply(prompt, prompt.seats[0], YES)
        else:
            self._bind(handset, handset.device or self._new_device())
            self.join(handset.device)

    def warn_once(self, handset: Handset, prompt: Prompt, line: Line) -> bool:
        """Say the line, unless this handset has had it and its holder insists. Return whether it is said."""
        if self._warned == (handset, prompt):
            return False
        self._warned = handset, prompt
        self._narrator.start(line)
        return True

    def _new_device(self) -> str:
        """Never one that a saved game has."""
        number = int(str(self._store.recall(_LAST_NUMBER) or 0)) + 1
        self._store.remember(_LAST_NUMBER, number)
        return f"{self.prefix}{number}"

    def _bind(self, handset: Handset, device: Device) -> None:
        handset.device = device
        if had := self._had.get(device):
            self._host.follow(had, handset)
        self._had[device] = handset
        self._observer.bound(device, handset.id)
        self.roster.tell_listeners()

    def _arrive(self, handset: Handset) -> None:
        is_first, self.handsets[handset.id] = not self.handsets, handset
        if knocked := self._knocked(handset):
            self._lost.remove(knocked)
            handset.keys = knocked.keys
            self._host.follow(knocked, handset)
            if self._had.get(knocked.device) is knocked and not self.is_connected(knocked.device):
                self._bind(handset, knocked.device)
        self.roster.tell_listeners()
        if is_first:
            self._host.call_if_wanted()

    def _knocked(self, new: Handset) -> Handset | None:
        """The handset that this one is sure to be, if there is one."""
        now = clock.now()
        match [it for it in self._lost if it.model == new.model and now - (it.lost_at or 0) < SWAP_MS]:
            case [old] if new.port and new.port == old.port and now - (old.lost_at or 0) <= KNOCK_MS:
                return old
        return None

    def _lose(self, handset: Handset) -> None:
        handset.lost_at = now = clock.now()
        self._lost = [*(it for it in self._lost if now - (it.lost_at or 0) < SWAP_MS), handset]
        self._let_go(handset)
        self._host.lose(handset)
        self.roster.tell_listeners()

    def _unseated(self) -> list[Handset]:
        return [handset for handset in self.handsets.values() if not self.roster.seat_of(handset.device)]

    # Buttons.

    def _button_down(self, handset: Handset, button: str) -> None:
        if clock.now() - handset.arrived_at < ARRIVING_MS:
            return
        press = handset.presses[button] = Press(button, self.prompts.of_style(Style.JOIN))
        if self.learn(handset, button):
            press.is_spent = True
        elif handset is self._host.handset and button in handset.host_keys:
            press.is_spent = True
            self._host.press(handset, press)
        elif self.roster.seat_of(handset.device) and button in handset.keys:
            press.key = key = handset.keys[button]
            self._faults.note_key(handset.device, self.name_of(button, key), True)
            self.key(handset.device, key, True)
        else:
            clock.call_later(CLAIM_MS, lambda: self._held(handset, press))

    def _button_up(self, handset: Handset, button: str) -> None:
        if (press := handset.presses.pop(button, None)) is None or press.is_spent:
            return
        if press.key is not None:
            self._faults.note_key(handset.device, self.name_of(button, press.key), False)
            self.key(handset.device, press.key, False)
        elif (prompt := self._asks_for_seat(handset, press)) and not prompt.seats:
            self.ask_to_sit(handset, button, prompt)
        elif prompt and not self._narrator.speaking:
            self._narrator.start(self.call(seat=prompt.seats[0]))
        elif not self._narrator.speaking and self._host.is_free:
            self._host.call_if_wanted()

    def _let_go(self, handset: Handset) -> None:
        """Its buttons are forgotten, and not let up, which could answer something."""
        for press in handset.presses.values():
            if press.key is not None:
                self._faults.note_key(handset.device, self.name_of(press.button, press.key), False)
                self.forget_key(handset.device, press.key)
        handset.presses.clear()

    def _asks_for_seat(self, handset: Handset, press: Press) -> Prompt | None:
        prompt, roster = press.joining, self.roster
        if prompt is None or prompt not in self.prompts or (prompt.seats and roster.has_screens):
            return None
        return (
            prompt if not roster.seat_of(handset.device) and self.may_be_yes(handset, press.button) else None
        )

    def _held(self, handset: Handset, press: Press) -> None:
        if not handset.holds(press):
            return
        if (prompt := self._asks_for_seat(handset, press)) and prompt.seats:
            press.is_spent = True
            if self._another_holds(handset):
                self._narrator.start(words.ONE_AT_A_TIME + self.call(seat=prompt.seats[0]))
            else:
                self.ask_to_sit(handset, press.button, prompt)
        elif self.may_be_next(handset, press.button) and self._host.is_free:
            press.is_spent = True
            self.ask_to_host(handset, press.button)

    def _another_holds(self, handset: Handset) -> bool:
        """One that has been down for long is only leant on."""
        others = [
            (it, press) for it in self._unseated() if it is not handset for press in it.presses.values()
        ]
        return any(
            self.may_be_yes(other, press.button) and clock.now() - press.at < 3 * CLAIM_MS
            for other, press in others
        )
