"""The handset that has the host's Next and Pause. They are spare buttons, so its holder can play too."""

from collections.abc import Sequence
from typing import Protocol

from controller.seats.handsets.handset import Handset, Press
from controller.seats.kind import SeatParts
from controller.table.centre import HostKeys
from controller.table.observer import Stage
from controller.table.presenters import Presenter
from controller.table.prompt import HOST, Style
from controller.table.table import Table
from controller.wording import evening
from controller.wording import handsets as words
from controller.wording.line import SILENCE, Line
from hardware import clock
from hardware.signals import Button, HostKey, Key, Signal

# A pause at night shows that the host's hand was moving, so a slip in the dark must not cause one.
NIGHT_HOLD_MS = 1500


class HostingKind(Protocol):
    def how_to_host(self) -> Line:
        """Silence, if the table need not offer it."""


class HandsetHost(Presenter):
    """`kinds` is filled as the kinds of handset are made."""

    def __init__(self, parts: SeatParts, table: Table, keys: HostKeys, kinds: Sequence[HostingKind]) -> None:
        self._roster, self._prompts, self._screens = parts.roster, parts.prompts, parts.screens
        self._narrator, self._table, self._keys, self._kinds = parts.narrator, table, keys, kinds
        self._observer = parts.observer
        self._handset: Handset | None = None
        self._centre_has_keys, self._centre_was_used = parts.narrator.host_keys, False
        self._owes_a_call = False

    @property
    def handset(self) -> Handset | None:
        """The host's, while it is plugged in."""
        return self._handset if self._handset and self._handset.lost_at is None else None

    @property
    def is_free(self) -> bool:
        """Whether another handset may take over now. In the lobby it always may."""
        in_lobby = self._screens.public(brief=True).stage is Stage.LOBBY
        return not self._table.night and (self.handset is None or in_lobby)

    def receive(self, signal: Signal) -> None:
        if isinstance(signal, HostKey):
            self._centre_has_keys = self._centre_was_used = True
            self._narrator.host_has_buzzer = False
            self.refresh()

    def give_to(self, handset: Handset) -> None:
        self._take(handset)
        menu, joining = self._prompts.of_style(Style.MENU), self._prompts.of_style(Style.JOIN)
        line = words.NEW_HOST
        if joining is not None and not joining.seats:
            line += words.HOST_ENDS_SEATING
        elif menu is not None and len(menu.options) > 1:
            line += self._prompts[menu].offered(HOST).speech + evening.MENU_KEYS
        self._narrator.start(line, in_full=True)

    def follow(self, old: Handset, new: Handset) -> None:
        """One has taken the other's place. Another kind of gamepad may not have the same spare buttons."""
        is_alike = _is_buzzer(new) or (old.model, old.keys) == (new.model, new.keys)
        if old is self._handset and old.lost_at is not None and is_alike:
            new.host_keys = old.host_keys
            self._take(new)

    def lose(self, handset: Handset) -> None:
        def owe_a_call() -> None:
            self._owes_a_call = self.handset is None
            self.refresh()

        if handset is self._handset:
            self._observer.hosting("")
            clock.call_later(1, owe_a_call)  # The rest of its set is yet to be reported.

    def press(self, handset: Handset, press: Press) -> None:
        def if_still_held() -> None:
            if handset.holds(press) and handset is self.handset:
                self._keys.press(key)

        key = handset.host_keys[press.button]
        self._narrator.host_has_buzzer = _is_buzzer(handset)
        if not self._table.night:
            self._keys.press(key)
        elif key is Key.PAUSE:
            clock.call_later(NIGHT_HOLD_MS, if_still_held)

    def refresh(self) -> None:
        narrator, has_handset = self._narrator, self.handset is not None
        narrator.host_keys = has_handset or self._centre_has_keys
        narrator.host_has_buzzer &= has_handset
        offers = () if has_handset or self._centre_was_used else (it.how_to_host() for it in self._kinds)
        narrator.call_for_host = sum(offers, SILENCE)
        # A menu calls for a host by itself, and so does the wait for a seat's handset.
        if self._owes_a_call and self._prompts.of_style(Style.MENU) is None and not self._roster.awaited():
            self._owes_a_call = False
            self._table.announce(narrator.call_for_host)

    def call_if_wanted(self) -> None:
        """A handset has been plugged in, or has been tapped where it should be held."""
        if self._prompts.of_style(Style.MENU) is not None and self._prompts.of_style(Style.JOIN) is None:
            self._narrator.start(self._narrator.call_for_host)

    def _take(self, handset: Handset) -> None:
        self._handset, self._owes_a_call = handset, False
        self._observer.hosting(handset.id)
        self._narrator.host_has_buzzer = _is_buzzer(handset)
        self._roster.tell_listeners()
        self._table.wake()


def _is_buzzer(handset: Handset) -> bool:
    return Button.GREEN in handset.host_keys
