"""Sees to what a page asks for, other than an answer to a prompt."""

from controller import scores
from controller.config.names import clean_name
from controller.evening.phones.moderator_requests import ModeratorRequests
from controller.evening.phones.state import CAN_PAUSE, PageState, has_menu
from controller.moderating.parts import TableParts
from controller.table.table import Cause, Interrupted, StartPressed
from controller.wording import phones as words
from controller.wording import sharing
from controller.wording.evening import SEAT
from controller.wording.line import Line, unrecorded
from controller.wording.rotation import SEATS_SWAPPED
from engine.errors import BadInput
from engine.events import Seat
from engine.messages import Message, Text, sentences
from hardware.phones import messages as m
from hardware.signals import HOSTING_PAGES, MODERATOR_PAGE


class PageRequests:
    """A request that cannot be met changes nothing, and its page is told why."""

    def __init__(self, parts: TableParts, state: PageState) -> None:
        self._table, self._narrator = parts.table, parts.narrator
        self._display, self._roster, self._store = parts.display, parts.roster, parts.store
        self._finder, self._moderator = parts.finder, ModeratorRequests(parts, state)
        self._state, self._guests, self._names = state, state.guests, state.names
        self._handover, self._removals, self._setup = state.handover, state.removals, state.setup

    def take(self, client: str, request: m.Request) -> None:
        self._state.namesakes.pop(client, None)
        try:
            reply = self._reply_to(client, request)
        except BadInput as fault:
            return self._state.notify(client, fault.message, refused=True)
        return self._state.notify(client, reply or "")

    def _reply_to(self, client: str, request: m.Request) -> Text | None:
        if client == MODERATOR_PAGE and isinstance(request, m.ModeratorMessage | m.Join | m.Skip):
            self._moderator.take(request)
            return None
        return self._from_host(request) if client in HOSTING_PAGES else self._from_phone(client, request)

    def _from_phone(self, phone: str, request: m.Request) -> Text | None:
        guests, seat = self._guests, self._roster.seat_of(phone)
        match request:
            case m.Join(name):
                return self._join(phone, name)
            case m.TakeOver(wanted):
                self._handover.ask_for(phone, wanted)
                if wanted:
                    return words.NOBODY_TO_ASK if self._handover.host_is_free else words.ASKED_THE_HOST
            case m.BeHost():
                self._handover.claim_host(phone)
            case m.StandUp():
                self._removals.remove([phone], "")
            case _ if not seat:
                raise BadInput(words.TAKE_A_SEAT_FIRST)
            case m.SitAfter(other):
                guests.sit_after(seat, other)
            case m.Respell(spelling):
                self._respell(phone, spelling)
                return self._name_warning(self._roster.name_at(seat))
            case m.PlayAgain():
                self._play_again(phone)
            case m.Guess() if request.seat == self._seat_shown(phone):
                self._display.ghosts.guess(request.seat, request.suspect, request.wolf)
            case m.Look() if request.seat == self._seat_shown(phone):
                self._display.ghosts.look(request.seat, request.looking)
            case m.Look(looking=False):
                # The page put the secrets away after its seat had left it.
                pass
            case _:
                raise BadInput(words.NOT_NOW)
        return None

    def _seat_shown(self, phone: str) -> Seat:
        """0 under a shared phone's cover, and on a phone whose seat is played elsewhere."""
        if shared := self._state.seats.shared.view(phone):
            return shared.holder
        return 0 if self._roster.sharing.is_carried(phone) else self._roster.seat_of(phone)

    def _from_host(self, request: m.Request) -> Text | None:
        guests, public = self._guests, self._display.public(brief=True)
        match request:
            case m.Pause() if public.stage in CAN_PAUSE:
                self._table.interrupt(Interrupted(Cause.PAUSE))
            case m.Skip() if not public.night:
                self._narrator.skip()
            case m.Consent(number, allow):
                phone = self._handover.decide(number, allow)
                self._state.notify(phone, "" if allow else words.HOST_REFUSED, refused=not allow)
            case m.ShareHost(seat):
                self._handover.share_host(seat)
            case m.TakeBackHost(name):
                self._handover.take_back_host(self._removals.named(name))
            case m.SetModerator(""):
                self._state.appointment.dismiss()
            case m.SetModerator(name):
                self._state.appointment.appoint(self._removals.named(name))
            case m.RemoveGuests(names):
                self._removals.remove(
                    [self._removals.named(name) for name in dict.fromkeys(names)], words.REMOVED
                )
            case m.RemoveSeat(seat):
                if not 1 <= seat <= len(self._roster.devices):
                    raise BadInput(words.NO_SUCH_SEAT)
                self._removals.remove([self._roster.devices[seat - 1]], words.REMOVED)
            case m.AddGuest(name):
                return self._add_guest(name)
            case m.ShowLeague():
                self._state.league.ask(request)
            case m.SharePhone(seats, at):
                self._state.shares.seat_at(seats, at)
            case m.StopSharing(seat):
                self._state.shares.give_back(seat)
            case m.GiveTime(seat, percent):
                self._state.shares.give_time(seat, percent)
            case m.RenewCode():
                self._table.announce(self._state.switch.renew_code())
            case m.ChooseAddress(url):
                self._state.switch.choose_address(url)
            case m.FindParts() if self._finder is not None:
                self._finder.search()
            case m.Start() if not guests.seating:
                pass  # A second press.
            case _ if not guests.seating:
                raise BadInput(words.NOT_NOW)
            case m.Start():
                self._start()
            case m.SetGame(game):
                self._setup.set_game(game)
            case m.SetOption(name, place):
                self._setup.set_option(name, place)
            case _ if isinstance(request, m.DeckMessage):
                return self._setup.change_deck(request)
            case m.SetBots(bots):
                guests.set_bots(bots)
            case m.SitOut(name):
                self._state.rotation.sit_out(self._removals.named(name))
            case m.BringIn(name):
                return self._state.rotation.bring_in(self._removals.named(name))
            case m.Rotate():
                swapped = self._state.rotation.rotate()
                self._table.announce(unrecorded(swapped, SEATS_SWAPPED))
                return swapped
            case m.MoveSeat(seat, to):
                guests.move(seat, to)
            case m.NameSeat(seat, name):
                guests.rename(seat, name)
                self._state.results.update()
                return self._name_warning(self._roster.name_at(seat))
            case _:
                raise BadInput(words.NOT_NOW)
        return None

    def _start(self) -> None:
        if obstacle := self._state.next_game.obstacle():
            raise BadInput(obstacle.reason)
        self._guests.seating, self._guests.started = False, True
        self._table.interrupt(StartPressed())

    def _join(self, phone: str, name: str) -> Text:
        new, renames = not self._roster.seat_of(phone), bool(self._roster.name_of(phone))
        if new and (namesake := self._guests.seat_named(name)):
            self._state.namesakes[phone] = self._roster.devices[namesake - 1]
            raise BadInput(words.NAME_HAS_A_SEAT(name=self._roster.name_at(namesake)))
        self._guests.join(phone, name)
        if renames:
            self._state.results.update(with_recap=bool(self._state.results.recap))
        if not (seat := self._roster.seat_of(phone)):
            if phone in self._guests.record.sitting_out:
                return ""
            if self._guests.seating:
                return Message("All {n} seats are taken. You can watch.")(n=self._guests.most_seats)
            return words.HOST_IS_CHOOSING if has_menu(self._display, "resume") else words.WATCH_FOR_NOW
        name = self._roster.name_at(seat)
        if new:
            self._names.when_ready(name, lambda: self._greet(phone, words.WELCOME))
        return self._name_warning(name)

    def _add_guest(self, typed: str) -> Text:
        name = self._roster.name_of(device := self._guests.add_guest(typed))
        return self._name_warning(name) if self._roster.seat_of(device) else sharing.GUEST_WAITS(name=name)

    def _respell(self, phone: str, spelling: str) -> None:
        if not self._guests.seating or not self._names.available:
            raise BadInput(words.NOT_DURING_A_GAME if self._names.available else words.CANNOT_SAY_NAMES)
        name = self._roster.name_of(phone)
        scores.remember_regular(self._store, name, clean_name(spelling) if spelling.strip() else "")
        self._names.update()
        self._names.when_ready(name, lambda: self._greet(phone, SEAT))

    def _greet(self, phone: str, line: Line) -> None:
        if seat := self._roster.seat_of(phone):
            self._narrator.start(line(seat=seat))

    def _name_warning(self, name: str) -> Text:
        drawn = all(kind.can_show(name) for kind in self._roster.kinds)
        said = self._names.can_say(name) or not self._names.available
        return sentences("" if drawn else words.CANNOT_DRAW_NAME, "" if said else words.CANNOT_SAY_NAME)

    def _play_again(self, phone: str) -> None:
        if not has_menu(self._display, "rematch"):
            raise BadInput(words.NOT_NOW)
        if all(
            map(self._guests.is_gone, self._roster.sharing.seats_on(phone) or [self._roster.seat_of(phone)])
        ):
            raise BadInput(Message("You have given up your seat in the next game."))
        if phone not in self._guests.record.want_rematch:
            self._guests.record.want_rematch.append(phone)
            self._guests.save()
