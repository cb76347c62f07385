"""Who sits where, under what name, at which device."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Protocol

from controller.config.names import same_name
from controller.seats.device_kind import DeviceKind
from controller.seats.human_moderator import HumanModerator
from controller.seats.pacing import Pacing
from controller.seats.sharing import Sharing
from controller.table.observer import Observer
from controller.wording import seats as words
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.game import MOST_SEATS
from hardware.signals import Device


class RunningGame(Protocol):
    @property
    def is_decided(self) -> bool: ...

    def needs(self, seat: Seat) -> bool: ...

    def may_moderate(self, seat: Seat) -> bool: ...

    def has_last_turn(self, seat: Seat) -> bool: ...

    @property
    def seen_all(self) -> list[Device]: ...


class Roster:
    """`kinds` are the kinds of seat that this table can have. They mix freely.

    A name belongs to a device, and moves with it. A seat whose device has none takes the one for its place.
    """

    def __init__(self, names_by_place: tuple[str, ...], observer: Observer) -> None:
        self.kinds: Sequence[DeviceKind] = ()
        self.devices: list[Device] = []
        # With fewer devices than players, any of them presses for whoever is asked.
        self.players = 0
        # Each seat's name, which may be empty. There may be fewer than there are seats.
        self.names = self._by_place = names_by_place
        # The same, less any that a screen at this table has no letters for.
        self.shown_names = names_by_place
        # The game that says whose going missing is worth a pause. Without one it is everybody's, or nobody's.
        self.game: RunningGame | None = None
        self.needs_everybody = True
        # The simulator's bots press real keys, so the table must be told which seats are theirs.
        self.simulated: Container[Seat] = ()
        # Bots that pick at random have no reasons to give.
        self.simulated_talk = False
        self.moderator: HumanModerator | None = None
        self.moderators_page_is_open = False
        self.sharing = Sharing(lambda: self.devices)
        self.listeners: list[Callable[[], None]] = []
        self._observer = observer
        self._in_use: list[DeviceKind] = []
        self._kind_of_seated: dict[Device, DeviceKind] = {}
        self._by_device: dict[Device, str] = {}

    @property
    def all(self) -> tuple[Seat, ...]:
        return tuple(range(1, self.players + 1))

    @property
    def shared(self) -> bool:
        return self.players > len(self.devices)

    @property
    def most_seats(self) -> int:
        """How many can sit at a table with the kinds that are in use."""
        return min((kind.most_seats for kind in self._in_use), default=MOST_SEATS)

    @property
    def kind_names(self) -> str:
        """The kinds that are in use, as a saved game has them: `pods`, or `buttons,pods`."""
        return ",".join(kind.name for kind in self._in_use)

    @property
    def offers_screens(self) -> bool:
        """Whether everybody could sit at a screen that only they see."""
        return any(kind.has_screen for kind in self.kinds)

    @property
    def has_screens(self) -> bool:
        """Whether everybody does."""
        return all(kind.has_screen for kind in self._in_use) and self.offers_screens

    @property
    def all_phones(self) -> bool:
        """Whether nobody has keys. With nobody seated, whether nobody could have."""
        return not any(kind.has_keys for kind in self._in_use or self.keys_at_hand)

    @property
    def keys_at_hand(self) -> list[DeviceKind]:
        """The kinds with keys at which somebody could sit down now."""
        return [kind for kind in self.kinds if kind.has_keys and kind.is_at_hand()]

    @property
    def any_buzzers(self) -> bool:
        return any(kind.has_coloured_keys for kind in self._in_use)

    @property
    def all_buzzers(self) -> bool:
        return self.any_buzzers and all(kind.has_coloured_keys or kind.plays_itself for kind in self._in_use)

    @property
    def bound_by_press(self) -> list[DeviceKind]:
        return [kind for kind in self._in_use if kind.is_bound_by_press]

    @property
    def without_keys(self) -> tuple[Seat, ...]:
        """The seats that answer by tapping a screen."""
        return tuple(seat for seat in self.all if not self.kind_at(seat).has_keys)

    @property
    def has_moderator(self) -> bool:
        return self.moderator is not None

    @property
    def needs_moderator(self) -> bool:
        """Whether somebody can be asked and told things only through the moderator."""
        return self.has_moderator and bool(self.without_device)

    @property
    def wants_voice(self) -> bool:
        return self.moderator is None or self.moderator.voice or not self.moderators_page_is_open

    def ends_turns_by_hand(self, night: bool) -> bool:
        """By day no time limit could do for a show of hands."""
        return self.moderator is not None and (
            self.moderator.stepping or (self.needs_moderator and not night)
        )

    @property
    def without_device(self) -> tuple[Seat, ...]:
        """The seats of guests who have no device, and are at nobody's phone."""
        played_on = enumerate(map(self.sharing.phone_of, self.devices), 1)
        return tuple(seat for seat, device in played_on if self.kind_of(device).is_only_a_name)

    @property
    def all_hold_cards(self) -> bool:
        """Whether everybody could be handed a real card, which the table's own bots cannot."""
        return not any(kind.plays_itself for kind in self._in_use)

    @property
    def bots(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.all if seat in self.simulated or self.kind_at(seat).plays_itself)

    @property
    def talking_bots(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.bots if self.simulated_talk or seat not in self.simulated)

    @property
    def ring_is_the_screen(self) -> bool:
        """Whether secrets must show on the ring, since some seat has no screen of its own."""
        return not self.has_screens

    def pacing(self, seats: Iterable[Seat]) -> Pacing:
        """How long things take, in a turn of these seats."""
        return self.sharing.pacing(seats, self.ring_is_the_screen)

    def has_private_menus(self, seat: Seat) -> bool:
        """Whether the seat goes through a menu unseen and unheard, while the day goes on."""
        return self.kind_at(seat).has_screen and seat not in self.bots

    def menu_takes_keys(self, seat: Seat) -> bool:
        """Whether the seat can do nothing else while it has a menu open."""
        return self.kind_at(seat).has_keys

    def how_to_pick(self, seat: Seat = 0) -> Line:
        """For one seat that all know of, or else for whoever it may be."""
        if self.needs_moderator and (not seat or seat in self.without_device):
            return words.POINT_FOR_THE_MODERATOR
        if seat:
            return SILENCE if seat in self.bots else self.kind_at(seat).how_to_pick
        on_ring = [kind for kind in self._in_use if not kind.has_screen]
        if not on_ring:
            lines = {kind.how_to_pick for kind in self._in_use if not kind.plays_itself}
            return lines.pop() if len(lines) == 1 else words.SCREEN_KEYS
        line = on_ring[0].how_to_pick if len(on_ring) == 1 else words.RING_KEYS
        return line + (words.OR_ON_A_SCREEN if on_ring != self._in_use else SILENCE)

    def how_to_hold_both(self) -> Line:
        """What must be added to "Hold Yes and No", for seats that have no such keys."""
        return SILENCE if all(kind.has_keys for kind in self._in_use) else words.ON_A_PHONE

    def cover_at_night(self) -> Line:
        """What sleepers are to tap, so that nobody hears who is choosing."""
        covers = {kind.cover: kind.cover_among_others for kind in self._in_use if not kind.plays_itself}
        if len(covers) > 1:
            return sum(covers.values(), words.TAP_ANYTHING)
        return next(iter(covers), words.TAP_NO)

    def can_seat(self, kind_names: str) -> bool:
        return set(kind_names.split(",")) <= {kind.name for kind in self.kinds}

    def seat(self, devices: list[Device], players: int = 0) -> None:
        self.devices, self.players = devices, players or len(devices)
        self._kind_of_seated = {it: kind for it in devices for kind in self.kinds if kind.owns(it)}
        self._in_use = [kind for kind in self.kinds if any(map(kind.owns, devices))]
        self.sharing_changed()

    def sharing_changed(self) -> None:
        self._observer.seated(tuple(map(self.sharing.phone_of, self.devices)))
        self._changed()

    def replace(self, seat: Seat, device: Device) -> None:
        """Another device takes a seat over, with its name."""
        self.sharing.replace(self.devices[seat - 1], device)
        if name := self._by_device.pop(self.devices[seat - 1], ""):
            self._by_device[device] = name
        self.seat([*self.devices[: seat - 1], device, *self.devices[seat:]], self.players)

    def name_at(self, seat: Seat) -> str:
        return self.names[seat - 1] if 0 < seat <= len(self.names) else ""

    def name_of(self, device: Device) -> str:
        """The name that a device has been given, whether or not it has a seat."""
        return self._by_device.get(device, "")

    def give_name(self, device: Device, name: str) -> None:
        self._by_device[device] = name
        self._changed()

    def restore_names(self, names: tuple[str, ...]) -> None:
        """The names that a resumed game had. One that had none takes those of the settings."""
        if self.shared:
            self._by_place = names or self._by_place
        else:
            self._by_device |= dict(zip(self.devices, names, strict=False))
        self._changed()

    def seat_of(self, device: Device) -> Seat:
        """0 for a device that has no seat."""
        return self.devices.index(device) + 1 if device in self.devices else 0

    def kind_of(self, device: Device) -> DeviceKind:
        return self._kind_of_seated.get(device) or next(kind for kind in self.kinds if kind.owns(device))

    def kind_at(self, seat: Seat) -> DeviceKind:
        return self.kind_of(self.devices[0 if self.shared else seat - 1])

    def seats_at(self, kind: DeviceKind, among: Sequence[Seat]) -> list[Seat]:
        """Those of these seats that a device of this kind presses for."""
        return [seat for seat in among if self.shared or kind.owns(self.devices[seat - 1])]

    def on_the_ring(self, among: Sequence[Seat]) -> list[Seat]:
        """Those of these seats that have no screen."""
        return [seat for seat in among if not self.kind_at(seat).has_screen]

    def needed(self, seat: Seat) -> bool:
        return self.game.needs(seat) if self.game else self.needs_everybody

    def missing(self) -> list[Seat]:
        """Seats whose device is unplugged, where that can be known."""
        return [
            n for n, device in enumerate(self.devices, 1) if not self.kind_of(device).is_connected(device)
        ]

    def awaited(self) -> list[Seat]:
        """The missing seats that play cannot go on without."""
        return [seat for seat in self.missing() if self.needed(seat)]

    def away(self) -> list[Seat]:
        """Seats whose device is out of touch, such as a locked phone. Play goes on without them."""
        played_on = enumerate(map(self.sharing.phone_of, self.devices), 1)
        return [n for n, device in played_on if self.kind_of(device).is_away(device)]

    def awaited_phones(self) -> list[Seat]:
        """The seats that are away and still have a part in the game."""
        return [seat for seat in self.away() if self.needed(seat)]

    def every_phone_is_away(self) -> bool:
        """Of those who still play. A single phone among seats with keys is only a player who is away."""
        people = [seat for seat in self.all if self.needed(seat) and not self.kind_at(seat).plays_itself]
        phones = [seat for seat in people if not self.kind_at(seat).has_keys]
        count = len({self.sharing.phone_of(self.devices[seat - 1]) for seat in phones})
        return phones == self.awaited_phones() and count >= (1 if phones == people else 2)

    def tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()

    def _changed(self) -> None:
        own = [self.name_of(device) for device in self.devices]
        names = ["" if same_name(name, own) else name for name in self._by_place]
        names += [""] * (len(own) - len(names))
        names[: len(own)] = [name or other for name, other in zip(own, names, strict=False)]
        while names and not names[-1]:
            names.pop()
        self.names = tuple(names)
        self.shown_names = tuple(
            it if all(kind.can_show(it) for kind in self._in_use) else "" for it in names
        )
        self.tell_listeners()
