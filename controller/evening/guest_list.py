"""The evening's guests: who has a seat, who waits for one, their order, their names, and the bots."""

from collections.abc import Callable, Iterable

from controller import scores
from controller.config.names import clean_name, same_name
from controller.evening.guest_record import GuestRecord, tonights_record
from controller.evening.waiting_line import WaitingLine
from controller.seats.bots import bot_device
from controller.seats.guests import guest_device
from controller.seats.roster import Roster
from controller.storage import Setup, Store
from controller.storage.records import Leave, standing
from controller.wording import phones as words
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import Text, to_json
from hardware.signals import Device

# How many phones are remembered as having been sent away.
MOST_SENT_AWAY = 64


class GuestList:
    """Its methods raise BadInput, with a sentence for the guest. With `kept`, it outlasts a restart.

    Whoever changes `record` calls `save`. `address_of` gives a phone's network address, and `game_seats`
    the most that the next game takes.
    """

    def __init__(
        self,
        roster: Roster,
        store: Store,
        kept: bool,
        address_of: Callable[[str], str],
        game_seats: Callable[[], int],
    ) -> None:
        # Whether seats can be taken and moved, which is between games.
        self.seating = True
        # Whether Start has been pressed on the host's page, and the game is about to begin.
        self.started = False
        self._roster, self._store, self.kept = roster, store, kept
        self.game_seats = game_seats
        self._line = WaitingLine(roster, address_of)
        before = tonights_record(store) if kept else None
        # Whether the table was in use earlier this evening, and whether it is known not to have been.
        self.continues = before is not None
        self.is_new = kept and not self.continues
        self.record = before or GuestRecord()

    @property
    def waiting(self) -> list[Device]:
        return self._line.phones

    @property
    def everybody(self) -> list[Device]:
        """Those who are seated, and then those who wait."""
        return [*self._roster.devices, *self.waiting]

    @property
    def bots(self) -> list[Device]:
        return [device for device in self._roster.devices if self._roster.kind_of(device).plays_itself]

    @property
    def most_seats(self) -> int:
        return min(self._roster.most_seats, self.game_seats())

    @property
    def most_bots(self) -> int:
        return max(0, self.most_seats - len(self._roster.devices) + len(self.bots))

    def can_wait(self, device: Device) -> bool:
        """A device with keys has no place in the line: it takes a seat by a press."""
        kind = self._roster.kind_of(device)
        return not kind.has_keys and not kind.plays_itself

    def lends_phone(self, device: Device) -> bool:
        """Others play on it, and would have no screen if its owner had to wait."""
        return device in self._roster.sharing.shared_phones()

    def in_line(self) -> list[Device]:
        """Those who wait, in the order in which they would sit, but for any who are sitting a game out."""
        return self._line.in_order(self._roster.devices, self.record.sitting_out)

    def restore(self) -> None:
        """Seat those who were here before a restart. Between games, boxes and pods sit down again."""
        record, roster = self.record, self._roster
        for device, name in (*record.seated, *record.waiting):
            roster.give_name(device, name)
        self._line.phones = [device for device, _ in record.waiting]
        roster.sharing.restore(record.sharing, [device for device, _ in (*record.seated, *record.waiting)])
        kinds = [kind for kind in roster.kinds if not kind.has_keys or record.ending is not None]
        roster.seat([device for device, _ in record.seated if any(kind.owns(device) for kind in kinds)])

    def save(self) -> None:
        self.record.sitting_out = [it for it in self.record.sitting_out if it in self.waiting]
        if self.kept:
            self.record.seated, self.record.waiting = (
                [(device, self._roster.name_of(device)) for device in devices]
                for devices in (self._roster.devices, self.waiting)
            )
            self.record.sharing = self._roster.sharing.stored()
            self.record.save(self._store)

    def remember_regulars(self) -> None:
        """As a game begins, and no sooner, so that a slip of the thumb is not offered for ever."""
        for seat in self._roster.all:
            if (name := self._roster.name_at(seat)) and seat not in self._roster.bots:
                scores.remember_regular(self._store, name)

    def without_keys(self) -> list[Device]:
        return [device for device in self._roster.devices if not self._roster.kind_of(device).has_keys]

    # Coming.

    def join(self, phone: Device, typed: str) -> None:
        """Give a phone its name, and a seat if one can be had now."""
        if self._roster.seat_of(phone):
            self._check_seating()
        if self._roster.seat_of(phone) or phone in self.waiting:
            self._rename(phone, typed)
        else:
            self._join_the_line(phone, typed)
        self.seat_waiting()
        self.save()

    def add_guest(self, typed: str) -> Device:
        """Somebody who has no device. No id is used twice, since saved games know their players by it."""
        number = (self._store.recall("guests added") or 0) + 1
        self.join(device := guest_device(number), typed)
        self._store.remember("guests added", number)
        return device

    def seat_named(self, typed: str) -> Seat:
        """The seat of the person whose name reads like this, or 0."""
        names = self._roster.names[: len(self._roster.devices)]
        seat = names.index(same) + 1 if (same := same_name(typed, filter(None, names))) else 0
        return 0 if seat and self._roster.kind_at(seat).plays_itself else seat

    def seat_waiting(self) -> bool:
        """Between games, give the free seats to those who wait and are in touch. Return whether any sat."""
        if not self.seating:
            return False
        self._fit_the_game()
        devices, room = self._roster.devices, self.most_bots
        for phone in [it for it in self.in_line() if not self._line.is_away(it)][:room] if room else ():
            devices = self.with_seat_for(phone, devices)
        if anyone := devices != self._roster.devices:
            self._seat(devices)
        return anyone

    def with_seat_for(self, person: Device, devices: list[Device]) -> list[Device]:
        """People sit before the last bots, and take a bot's seat if all are full."""
        devices, bots = list(devices), [bot for bot in self.bots if bot in devices]
        if len(devices) == self.most_seats:
            devices.remove(bots.pop())
        last_person = max((n for n, device in enumerate(devices, 1) if device not in bots), default=0)
        devices.insert(last_person, person)
        return devices

    def seat_for(self, setup: Setup) -> dict[Device, Seat]:
        """Seat the players of a saved game. Other guests wait, but for those who have a player's name.

        Those are returned, each with the seat that is likely to be theirs.
        """
        roster, devices = self._roster, list(setup.table["devices"])
        others = [it for it in (*self.without_keys(), *self.waiting) if it not in (*devices, *self.bots)]
        roster.sharing.restore(setup.table.get("sharing", {}), devices)
        roster.seat(devices, len(setup.deal))
        roster.restore_names(setup.names)
        names = () if roster.shared else roster.names  # No phone can take the place of a shared box.
        namesakes = [phone for phone in others if same_name(roster.name_of(phone), names)]
        seats = {phone: self.seat_named(roster.name_of(phone)) for phone in namesakes}
        self._line.phones = others
        self.send_away(namesakes)
        return {phone: seat for phone, seat in seats.items() if seat}

    def hand_over(self, seat: Seat, phone: Device) -> None:
        """The phone takes the seat, under the seat's name. A seat that is marked as gone stays so."""
        was_gone = self.is_gone(seat)
        self._roster.give_name(phone, self._roster.name_at(seat))
        self._roster.replace(seat, phone)
        self.record.sent_away.pop(str(phone), None)
        if was_gone:
            self.mark_as_gone(seat)
        self.save()

    # Going.

    def send_away(self, devices: list[Device], why: Text = "") -> None:
        """These give up their seats and names, and may join again. Their pages say `why` until they do."""
        self._line.phones = [device for device in self.waiting if device not in devices]
        self._note_why(devices, why)
        self._roster.sharing.forget(devices)
        if any(map(self._roster.seat_of, devices)):
            self._roster.seat([device for device in self._roster.devices if device not in devices])
        for device in devices:
            self._roster.give_name(device, "")
        self.seat_waiting()
        self.save()

    def mark_as_gone(self, seat: Seat, why: Text = words.WENT_HOME) -> None:
        """Their seat stays until the seats next open."""
        if not self._roster.shared and not self.is_gone(seat):
            self.record.leaving.append(device := self._roster.devices[seat - 1])
            self._note_why([device], why)
            self.save()
            self._roster.tell_listeners()

    def mark_as_back(self, seats: Iterable[Seat]) -> None:
        """These are in the game again, after an undo."""
        for seat in list(filter(self.is_gone, seats)):
            self.record.leaving.remove(device := self._roster.devices[seat - 1])
            self.record.sent_away.pop(str(device), None)
        self.save()
        self._roster.tell_listeners()

    def is_gone(self, seat: Seat) -> bool:
        return not self._roster.shared and self._roster.devices[seat - 1] in self.record.leaving

    def note_leavers(self) -> bool:
        """Mark those who left the game that these guests have played, and return whether any did."""
        latest = self._store.latest()
        if latest is None or latest.id != self.record.game:
            return False
        left = [it.move.seat for it in standing(self._store.latest_journal()) if isinstance(it.move, Leave)]
        for seat, device in enumerate(latest.setup.table["devices"], 1):
            if seat in left and (now := self._roster.seat_of(device)):
                self.mark_as_gone(now)
        return bool(left)

    def wants_rematch(self, device: Device) -> bool:
        """One tap on a shared phone is for all who play on it."""
        return not {device, self._roster.sharing.phone_of(device)}.isdisjoint(self.record.want_rematch)

    def yet_to_want_rematch(self) -> list[Seat]:
        """The people who stay, and have not tapped Play again."""
        settled = (*filter(self.wants_rematch, self._roster.devices), *self.record.leaving, *self.bots)
        slow = [seat for seat, device in enumerate(self._roster.devices, 1) if device not in settled]
        return sorted(set(slow) - set(self._roster.without_device))

    def open_seats(self) -> bool:
        """Leavers' seats go, and those who waited sit down. Return whether any did."""
        self.note_leavers()
        record, leaving, waited = self.record, self.record.leaving, list(self.waiting)
        if record.game:
            games = record.games_in_a_row
            record.games_in_a_row = {
                it: max(0, games.get(it, 0)) + 1 for it in map(str, self._roster.devices)
            }
            record.sitting_out = []
        record.game, record.ending, record.leaving, record.want_rematch = 0, None, [], []
        self.seating = True
        self.send_away([device for device in leaving if self._roster.seat_of(device)])
        return waited != self.waiting

    # Between games.

    def reseat(self, devices: list[Device], to_wait: list[Device]) -> None:
        """Those who are `to_wait` go to the end of the line."""
        self._check_seating()
        self._roster.seat(devices)
        self._line.phones += to_wait
        self.seat_waiting()
        self.save()

    def rename(self, seat: Seat, typed: str) -> None:
        self._rename(self._device(seat), typed)
        self.save()

    def move(self, seat: Seat, to: Seat) -> None:
        device, devices = self._device(seat), list(self._roster.devices)
        self._device(to)
        devices.remove(device)
        devices.insert(to - 1, device)
        self._seat(devices)

    def sit_after(self, seat: Seat, other: Seat) -> None:
        self.move(seat, other + 1 if other < seat else other)

    def set_bots(self, count: int) -> None:
        self._check_seating()
        bots, devices = self.bots, self._roster.devices
        if not 0 <= count <= self.most_bots:
            raise BadInput(words.NO_SUCH_CHOICE)
        free = [number for number in range(self._roster.most_seats) if bot_device(number) not in bots]
        added = free[: max(0, count - len(bots))]
        for number in added:
            self._roster.give_name(bot_device(number), words.BOT_NAME.format(name=words.BOT_NAMES[number]))
        self._seat([*(each for each in devices if each not in bots[count:]), *map(bot_device, added)])

    def _fit_the_game(self) -> None:
        """Bots go first. Then the last seats wait at the head of the line, so that it can all be put back."""
        roster = self._roster
        if (too_many := len(roster.devices) - self.most_seats) > 0:
            people = sorted(filter(self.can_wait, roster.devices), key=self.lends_phone, reverse=True)
            going = [*people, *self.bots][-too_many:]
            roster.seat([device for device in roster.devices if device not in going])
            self._line.phones[:0] = filter(self.can_wait, going)
            self.save()

    def _join_the_line(self, phone: Device, typed: str) -> None:
        """A name that waits at a device that is out of touch is taken to be this guest's own."""
        line, name_of = self._line, self._roster.name_of
        own = [it for it in line.phones if line.is_away(it) and same_name(typed, [name_of(it)])]
        name = self._free_name(typed, but=own)
        if own:
            self.send_away(own, words.MOVED_TO_ANOTHER)
        elif line.is_full:
            if (other := line.who_gives_way_to(phone)) is None:
                raise BadInput(words.LINE_FULL)
            self.send_away([other], words.PUSHED_OUT)
        self._roster.give_name(phone, name)
        self.record.sent_away.pop(str(phone), None)
        line.phones.append(phone)

    def _rename(self, device: Device, typed: str) -> None:
        seat, new = self._roster.seat_of(device), self._free_name(typed, but=[device])
        if (old := self._roster.name_at(seat) or self._roster.name_of(device)) and device not in self.bots:
            scores.rename_tonight(self._store, device, old, new)
        self._roster.give_name(device, new)

    def _note_why(self, devices: list[Device], why: Text) -> None:
        if why:
            told = self.record.sent_away | dict.fromkeys(map(str, devices), to_json(why))
            self.record.sent_away = dict(list(told.items())[-MOST_SENT_AWAY:])

    def _free_name(self, typed: str, but: list[Device]) -> str:
        others = [each for each in self.everybody if each not in but]
        return clean_name(typed, filter(None, map(self._roster.name_of, others)))

    def _seat(self, devices: list[Device]) -> None:
        self._roster.seat(devices)
        self.save()

    def _device(self, seat: Seat) -> Device:
        self._check_seating()
        if not 1 <= seat <= len(self._roster.devices):
            raise BadInput(words.NO_SUCH_SEAT)
        return self._roster.devices[seat - 1]

    def _check_seating(self) -> None:
        if not self.seating:
            raise BadInput(words.NOT_DURING_A_GAME)
