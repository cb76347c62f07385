"""Makes each page's screen. Only a seated phone's, the ring's and the moderator's have any secret."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from controller import scores
from controller.config.names import name_key
from controller.evening.language_notes import language_notes
from controller.evening.next_game import lack_of_moderator
from controller.evening.phones.moderator_screens import ModeratorScreens
from controller.evening.phones.state import CAN_PAUSE, PageState, has_menu
from controller.evening.phones.usb_parts import usb_parts
from controller.evening.rule_book import RuleBook
from controller.games.registry import kit_for
from controller.moderating.moderator import Moderator
from controller.moderating.parts import TableParts
from controller.seats.phone_screens import BoardPage, HostPage, HowToPlay, Room, SeatPage, Sitter
from controller.seats.screens import PublicScreen, SeatScreen
from controller.table.observer import Stage
from controller.wording import phones as words
from controller.wording import screens
from engine.events import Seat
from engine.game import MOST_SEATS
from engine.messages import Message, Text, from_json, sentences
from hardware.signals import BOARD, HOST_PAGE, MODERATOR_PAGE, RING_PAGE, Device

# Enough for a full table, and half as many again who come now and then.
REGULARS_SHOWN = MOST_SEATS * 3 // 2


class PageScreens:
    def __init__(self, parts: TableParts, state: PageState, rule_book: RuleBook) -> None:
        self._display, self._roster = parts.display, parts.roster
        self._lights, self._lamp_watch, self._store = parts.lights, parts.lamp_watch, parts.store
        self._state, self._seats, self._guests = state, state.seats, state.guests
        self._handover, self._removals, self._rule_book = state.handover, state.removals, rule_book
        self._usb_parts = partial(usb_parts, parts)
        self._language_notes = partial(language_notes, parts)
        self._moderator = ModeratorScreens(parts, state.seats.prompts)
        self._rules: HowToPlay | None = None
        self._in_line: dict[Device, Text] = {}

    def pages_for(self, clients: list[str]) -> Iterator[object]:
        public = self._display.public()
        room, self._rules = self._room(public), self._rule_book.how_to_play()
        self._in_line = self._state.rotation.places(room.title, public.night)
        make = {
            BOARD: self._board_page,
            RING_PAGE: self._board_page,
            HOST_PAGE: self._host_page,
            MODERATOR_PAGE: self._moderator_page,
        }
        return (make.get(client, self._seat_page)(client, room, public) for client in clients)

    def _room(self, public: PublicScreen) -> Room:
        roster, game = self._roster, public.game or self._state.next_game.game
        # That a phone has woken up at night could tell who has been called.
        away = () if public.night else roster.away()
        sharing = roster.sharing
        owners = {seat: roster.seat_of(it) for it, seats in sharing.shared_phones().items() for seat in seats}
        sitters = (
            Sitter(
                seat,
                roster.name_at(seat),
                roster.kind_of(it).name,
                seat in away and it != self._state.appointment.phone,
                self._guests.wants_rematch(it),
                self._guests.is_gone(seat),
                owners.get(seat, 0),
                sharing.percent_at(seat),
            )
            for seat, it in enumerate(roster.devices, 1)
        )
        return Room(
            title=kit_for(game).title,
            sitters=tuple(sitters),
            waiting=tuple(map(roster.name_of, self._guests.waiting)),
            seating=self._guests.seating,
            join_url=public.invitation,
            code=self._seats.driver.code,
            host="" if public.night else self._handover.host_in_words(),
            rehearsal=words.REHEARSAL_NOTE if self._state.rehearsal else "",
            recap=self._state.results.recap,
            rematch=has_menu(self._display, "rematch"),
            standings=self._state.results.standings,
            held_up=self._held_up(),
            unfinished=self._unfinished(),
            offline=words.NO_NETWORK_NOTE if self._state.switch.is_offline else "",
            moderator=self._state.appointment.in_words(),
            passing=self._seats.shared.whom_to_pass_to(),
        )

    def _held_up(self) -> Text:
        roster, guests = self._roster, self._guests
        if guests.seating:
            return (
                obstacle.reason if (obstacle := self._state.next_game.obstacle()) else self._seated_and_away()
            )
        if isinstance(game := roster.game, Moderator) and not game.is_decided:
            lack = lack_of_moderator(roster, game.match.setup.game, game.match.setup.options)
            return lack.reason if lack else ""
        is_wanted = guests.record.want_rematch and has_menu(self._display, "rematch")
        if not (is_wanted and (slow := guests.yet_to_want_rematch())):
            return ""
        if any(roster.kind_at(seat).has_keys for seat in slow):
            return Message("Not everybody has a phone, so the host begins the next game.")
        away = set(roster.away()).intersection(slow)
        names = [words.OUT_OF_TOUCH(who=roster.name_at(n)) if n in away else roster.name_at(n) for n in slow]
        waiting = Message("Waiting for {who}.")(who=names)
        return sentences(waiting, words.REMATCH_WITHOUT) if away else waiting

    def _seated_and_away(self) -> Text:
        away = [seat for seat in self._roster.away() if not self._guests.is_gone(seat)]
        return words.WOULD_BE_DEALT_IN(who=screens.players(away, self._roster.names)) if away else ""

    def _with_rematch_cost(self, public: PublicScreen) -> PublicScreen:
        """Who is out of touch changes while that menu is open."""
        if not has_menu(self._display, "rematch") or not (away := self._seated_and_away()):
            return public
        menu, *others = public.asks
        again = replace(menu.choices[0], cost=sentences(away, Message("Deal them in all the same?")))
        return replace(public, asks=(replace(menu, choices=(again, *menu.choices[1:])), *others))

    def _unfinished(self) -> Text:
        if not has_menu(self._display, "resume") or (saved := self._store.unfinished()) is None:
            return ""
        setup = saved.setup
        return words.UNFINISHED_GAME(
            game=kit_for(setup.game).title,
            when=words.date_and_time(datetime.fromtimestamp(saved.began)),
            players=screens.players(range(1, len(setup.deal) + 1), setup.names),
        )

    def _seat_page(self, phone: str, room: Room, public: PublicScreen) -> SeatPage:
        seat, shared = self._roster.seat_of(phone), self._seats.shared.view(phone)
        own = self._own_screen(phone, seat, public)
        name = self._roster.name_at(own.seat if own else seat) if seat else self._roster.name_of(phone)
        watching = phone in self._guests.waiting
        return SeatPage(
            status="seated" if seat else "watching" if watching else "stranger",
            name=name,
            spelling=scores.spelling_of(self._store, name) if name and room.seating else "",
            speaks_names=self._state.names.available,
            regulars=() if seat or watching else self._free_regulars(room),
            asked_for=self._handover.asked_for(phone),
            may_be_host=not public.night and self._handover.may_host(phone) and self._handover.host_is_free,
            host_path=self._seats.driver.lent_host_paths.get(phone, ""),
            notice=self._state.notices.get(phone),
            room=room,
            public=replace(public, reference=()) if own else public,
            own=own,
            receipts=self._seats.receipts_for(phone),
            how_to_play=self._rules if not seat or self._may_lack_rules(phone, public.table.phase) else None,
            sent_away=from_json(self._guests.record.sent_away.get(phone, "")),
            namesake=self._roster.seat_of(self._state.namesakes.get(phone, "")),
            in_line=self._in_line.get(phone, ""),
            moderator_path=self._seats.driver.moderator_path(phone),
            may_stand_up=bool(name) and self._removals.can_remove(phone) and (not own or own.seat == seat),
            shared=shared,
            moved_seat=0 if own else seat,
        )

    def _own_screen(self, phone: str, seat: Seat, public: PublicScreen) -> SeatScreen | None:
        if phone in self._seats.shared:
            return self._seats.shared.own(phone, public)
        return self._display.seat(seat) if seat and not self._roster.sharing.is_carried(phone) else None

    def _may_lack_rules(self, phone: str, phase: Text) -> bool:
        """The rules are long, and a page keeps them.

        They stop only as a phase ends. If they stopped with the next screen, that screen's bytes would change
        at somebody's unseen act, and give it away.
        """
        sent, rules = self._state.rules_sent, self._rules
        if phone not in sent or sent[phone][0] is not rules:
            sent[phone] = rules, phase
        return phase in ("", sent[phone][1])

    def _board_page(self, client: str, room: Room, public: PublicScreen) -> BoardPage:
        # At night the ring may be showing a secret pick.
        night_ring = client == RING_PAGE and public.night and self._roster.ring_is_the_screen
        glows = self._lights.glows(ring=night_ring or not public.night)
        lamps = {name: glow.name.lower() for name, glow in glows.items()}
        return BoardPage(room, public, lamps, self._hints(), night_ring)

    def _host_page(self, client: str, room: Room, public: PublicScreen) -> HostPage:
        return HostPage(
            room=room,
            public=self._with_rematch_cost(public),
            setup=self._state.setup.view() if room.seating else None,
            requests=self._handover.requests(),
            can_pause=public.stage in CAN_PAUSE and not room.rematch,
            notice=self._state.notices.get(client),
            hints=self._hints(),
            other_urls=tuple(self._state.switch.join_urls[1:]),
            board_url=f"/board/{room.code}",
            receipts=self._seats.receipts_for(client),
            guests=self._removals.listed(public.night),
            groups=self._removals.groups(public.night),
            uses_ring=self._roster.ring_is_the_screen,
            lamps_wanted=words.LAMPS_WANTED if self._lamp_watch.missing else "",
            usb_parts=self._usb_parts(),
            league=self._state.league.link,
            regulars=self._free_regulars(room),
            language_notes=() if public.stage in (Stage.PLAYING, Stage.ENDING) else self._language_notes(),
        )

    def _moderator_page(self, client: str, room: Room, public: PublicScreen) -> HostPage:
        return self._moderator.page(self._host_page(client, room, public))

    def _free_regulars(self, room: Room) -> tuple[str, ...]:
        taken = {name_key(name) for name in (*self._roster.names, *room.waiting)}
        free = [name for name in scores.regulars(self._store) if name_key(name) not in taken]
        return tuple(free[:REGULARS_SHOWN])

    def _hints(self) -> tuple[Text, ...]:
        switch = self._state.switch
        return words.HINTS if self._state.nobody_came and switch.is_on and not switch.is_offline else ()
