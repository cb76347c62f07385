"""Taking turns, when there are more guests than seats."""

from controller.evening.guest_list import GuestList
from controller.seats.roster import Roster
from controller.wording import rotation as words
from engine.errors import BadInput
from engine.messages import Text, sentences
from hardware.signals import Device

# In `games_in_a_row`: the host has just seated them, so they are the last to give way.
CHOSEN = -1
# More who wait than this are counted, and not named.
MOST_NAMED = 4


class Rotation:
    """Its changes are for between games, and raise BadInput with a sentence for the host."""

    def __init__(self, roster: Roster, guests: GuestList) -> None:
        self._roster, self._guests = roster, guests

    @property
    def can_rotate(self) -> bool:
        return bool(self._pairs())

    @property
    def would_leave_some_out(self) -> bool:
        """After a game: whether a rematch would have no seat for somebody who is here."""
        guests = self._guests
        staying = [it for it in self._roster.devices if it not in (*guests.bots, *guests.record.leaving)]
        here = [it for it in guests.waiting if not self._is_away(it)]
        return len(staying) + len(here) > guests.most_seats and bool(self._longest_seated())

    def rotate(self) -> Text:
        """Those who watched the last game take the seats of those who have played the most in a row."""
        if not (pairs := self._pairs()):
            raise BadInput(words.NOBODY_TO_SWAP)
        return self._swap(pairs)

    def sit_out(self, device: Device) -> None:
        """For one game, even if that leaves a seat free."""
        guests = self._guests
        if not guests.can_wait(device):
            raise BadInput(words.CANNOT_WAIT)
        if self._roster.seat_of(device):
            guests.record.sitting_out.append(device)
            guests.reseat([it for it in self._roster.devices if it != device], [device])

    def bring_in(self, device: Device) -> Text:
        """At a full table they take a bot's seat, or else that of whoever has played the most in a row."""
        guests, devices = self._guests, self._roster.devices
        if device in devices:
            return ""
        is_full = len(devices) - len(guests.bots) >= guests.most_seats
        if is_full and not self._longest_seated():
            raise BadInput(words.NOBODY_CAN_WAIT)
        guests.record.games_in_a_row[str(device)] = CHOSEN
        if is_full:
            return self._swap([(device, self._longest_seated()[0])])
        guests.reseat(guests.with_seat_for(device, devices), [])
        return ""

    def who_watches(self, game: Text) -> Text:
        """For the host, before Start."""
        if not (names := list(map(self._roster.name_of, self._guests.waiting))):
            return ""
        who = words.WILL_WATCH(who=names) if len(names) <= MOST_NAMED else words.MANY_WILL_WATCH(n=len(names))
        return sentences(self._limit(game), who)

    def places(self, game: Text, night: bool) -> dict[Device, Text]:
        """What each who waits is told: why they have no seat, and when they will get one.

        The order depends on whose phone is in touch, which no page is told at night.
        """
        guests = self._guests
        if night or not guests.waiting:
            return {}
        limit = self._limit(game)
        told: dict[Device, Text] = dict.fromkeys(guests.record.sitting_out, words.SITTING_OUT)
        for place, device in enumerate(guests.in_line(), 1):
            told[device] = sentences(limit, words.PLACE_IN_LINE(n=place) if place > 1 else words.NEXT_IN_LINE)
        return told

    def _limit(self, game: Text) -> Text:
        """Nothing while there is room."""
        guests, most = self._guests, self._guests.most_seats
        if len(self._roster.devices) - len(guests.bots) < most:
            return ""
        return words.KEYS_SEAT(n=most) if most < guests.game_seats() else words.GAME_SEATS(game=game, n=most)

    def _pairs(self) -> list[tuple[Device, Device]]:
        """Who comes in, and for whom. A second tap finds nobody who has both waited and not played."""
        coming = [it for it in self._guests.in_line() if not self._is_away(it) and self._games(it) <= 0]
        going = [it for it in self._longest_seated() if self._games(it) > 0]
        return list(zip(coming, going, strict=False))

    def _longest_seated(self) -> list[Device]:
        """Those who could wait. Of two who have played as many, the later seat is first."""
        guests = self._guests
        people = [
            it for it in reversed(self._roster.devices) if guests.can_wait(it) and not guests.lends_phone(it)
        ]
        return sorted(people, key=self._games, reverse=True)

    def _swap(self, pairs: list[tuple[Device, Device]]) -> Text:
        """Seat for seat, so that nobody else has to move."""
        instead_of = {going: coming for coming, going in pairs}
        self._guests.reseat([instead_of.get(it, it) for it in self._roster.devices], list(instead_of))
        name_of = self._roster.name_of
        return words.SWAPPED(who=[*map(name_of, instead_of.values())], others=[*map(name_of, instead_of)])

    def _games(self, device: Device) -> int:
        return self._guests.record.games_in_a_row.get(str(device), 0)

    def _is_away(self, device: Device) -> bool:
        return self._roster.kind_of(device).is_away(device)
