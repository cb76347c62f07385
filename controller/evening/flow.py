"""An evening, from power on to power off."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from controller.evening import lobby
from controller.evening.enrol import Enrolment
from controller.evening.guest_list import GuestList
from controller.evening.next_game import NextGame, lack_of_moderator
from controller.evening.pause_menu import Abandoned, PowerOff
from controller.evening.playing import Playing
from controller.evening.rotation import Rotation
from controller.evening.rule_book import RuleBook
from controller.evening.seating import Seating
from controller.evening.spoken_names import SpokenNames
from controller.evening.volume import change_volume
from controller.moderating.parts import TableParts
from controller.storage import SavedGame, Trouble
from controller.table.observer import Stage
from controller.table.prompt import Option, spoken
from controller.table.table import StartPressed, is_start
from controller.wording import evening as words
from controller.wording import phones, rotation, screens
from controller.wording.line import SILENCE, Line
from controller.wording.night_lengths import coming_nights
from engine.catalogues import Catalogues
from engine.events import Seat
from engine.game import MOST_SEATS
from engine.rules import Hands
from hardware import clock
from hardware.signals import Device

if TYPE_CHECKING:
    from controller.evening.phones.coordinator import PhoneCoordinator

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Arrangements:
    """What a command has settled before the evening begins."""

    # The game to offer first, and how many bots to seat.
    game: str | None = None
    bot_seats: int | None = None
    # Options of that game that the settings are to decide, whatever the host chose on another evening.
    options: tuple[str, ...] = ()
    # A deal for every game. In a `rehearsal` the table warns that the host could know the cards.
    deal: Hands = ()
    rehearsal: bool = False
    # Whether the phones that were here before a restart get their seats back.
    keeps_guests: bool = False
    # Whether there is a link to the moderator's page, for the command to print.
    moderator_link: bool = False
    # Whether the simulator's bots are smart ones, for whom the table speaks as it does for its own.
    simulated_bots_talk: bool = False


class Evening:
    """`seed` gives each game's. `power_off` returns whether the machine is going down.

    `bots` says which seats the simulator's bots play.
    """

    def __init__(
        self,
        parts: TableParts,
        cards: Catalogues,
        seed: Callable[[], int],
        power_off: Callable[[], bool],
        bots: Callable[[Seat], bool] = lambda seat: False,
        arranged: Arrangements | None = None,
    ) -> None:
        self._arranged = arranged = arranged or Arrangements()
        self._parts, self._cards, self._power_off = parts, cards, power_off
        self._table, self._display, self._roster = parts.table, parts.display, parts.roster
        self._lights, self._store = parts.lights, parts.store
        parts.roster.simulated = set(filter(bots, range(1, MOST_SEATS + 1)))
        parts.roster.simulated_talk = arranged.simulated_bots_talk
        self._next_game = NextGame(parts, cards, arranged.deal)
        self._next_game.game = arranged.game or self._next_game.game
        self._next_game.choices.forget(arranged.options)
        address_of = parts.phones.driver.address_of if parts.phones else lambda phone: ""
        self._guests = GuestList(
            parts.roster, parts.store, arranged.keeps_guests, address_of, self._next_game.most_seats
        )
        self._rotation = Rotation(parts.roster, self._guests)
        if not parts.is_laptop:
            # One press of Next gives a game up, so a restart offers it again.
            self._guests.record.given_up = 0
        rule_book = RuleBook(self._next_game, parts.roster)
        self._playing = Playing(parts, self._guests, self._next_game, rule_book, seed)
        self._next_game.prepare_clips()
        names = SpokenNames(parts, lambda: self._guests.seating)
        self._phones: PhoneCoordinator | None = None
        if parts.phones is not None:
            from controller.evening.phones import coordinator, state

            pages = state.PageState(
                parts, self._guests, self._next_game, names, arranged.rehearsal, arranged.moderator_link
            )
            self._phones = coordinator.PhoneCoordinator(parts, pages, rule_book)
            self._phones.open(arranged.bot_seats)
        self._guests.seating = self._game_to_offer() is None and self._guests.record.ending is None

    async def run(self) -> None:
        table = self._table
        self._clear()
        # The game runs ahead of the voice, so eyes may be closed even if it was saved by day.
        saved = self._game_to_offer()
        self._parts.narrator.has_sleepers = (
            saved is not None and saved.setup.options.get("night") != "together"
        )
        await table.say(words.READY)
        while True:
            try:
                await table.report_faults()
                await self._games()
            except Abandoned:
                self._clear()
                if self._phones is not None:
                    self._phones.host_ends_game()
                await table.say(words.GAME_ENDED)
            except PowerOff:
                # A page keeps its last screen, so the game stays on it.
                await table.outbox.wait_for_commit()
                unsaved = self._store.trouble is Trouble.FULL
                kept = self._store.trouble is None and self._game_to_offer()
                self._display.set_status(phones.OFF_WITH_GAME_STATUS if kept else phones.OFF_STATUS)
                goodbye = words.GOOD_NIGHT if self._parts.is_laptop else words.POWERING_OFF
                await table.say((words.NOT_SAVED if unsaved else SILENCE) + goodbye)
                if self._power_off():
                    return
                self._clear()
                await table.say(words.CANNOT_POWER_OFF + (SILENCE if unsaved else words.ALL_SAVED))

    @property
    def _gathers(self) -> bool:
        return self._phones is not None and self._phones.switch.is_on

    def _clear(self) -> None:
        table, display = self._table, self._display
        display.set_stage(Stage.LOBBY)
        self._roster.game, self._roster.needs_everybody = None, False
        table.set_phase("")
        table.set_night(False)
        display.forget_game()
        display.set_status(screens.LISTEN)
        self._lights.board(("sun",))
        self._lights.rest({})

    async def _games(self) -> None:
        has_ended = await self._resume() or self._playing.show_ending_again()
        self._parts.narrator.has_sleepers = False
        if has_ended and await self._rematch():
            await self._play_games()
        await self._offer_enrolment()
        while True:
            await self._get_ready()
            await self._play_games()

    # Before a game.

    def _game_to_offer(self) -> SavedGame | None:
        return self._guests.record.game_to_offer(self._store)

    async def _resume(self) -> bool:
        """Offer the game that was left unfinished, and return whether it was played to its end."""
        if (saved := self._game_to_offer()) is None:
            return False
        self._guests.seating = False
        expected = self._phones.expect_back(saved) if self._phones else []
        # A game that would go on by itself waits for the host all the same, if it was paused.
        paused = bool(expected and saved.setup.table.get("paused"))
        if not paused and not await self._wants_to_resume(expected):
            self._give_up(saved)
            return False
        await self._table.say(phones.REHEARSAL if self._arranged.rehearsal else SILENCE)
        if (game := self._playing.load(saved)) is None:
            await self._table.say(words.CANNOT_RESUME)
            return False
        namesakes = self._guests.seat_for(saved.setup)
        if self._phones is not None:
            self._phones.ask_for_seats(namesakes)
        # A game that is decided has only its ending left to tell.
        setup, is_decided = saved.setup, saved.ending is not None
        if lack := None if is_decided else lack_of_moderator(self._roster, setup.game, setup.options):
            self._table.announce(lack.line)
        await self._playing.resume(game, paused or bool(namesakes) or bool(lack))
        return True

    async def _wants_to_resume(self, expected: list[Device]) -> bool:
        """The game goes on unasked once one of the `expected` phones is back."""

        def any_is_back() -> bool:
            return any(not self._roster.kind_of(phone).is_away(phone) for phone in expected)

        anew = Option("new", speech=words.START_ANEW, cost=phones.COST_OF_STARTING_ANEW)
        options = [*spoken(resume=words.RESUME), anew]
        return await self._table.menu("resume", options, words.UNFINISHED, until=any_is_back) == "resume"

    def _give_up(self, saved: SavedGame) -> None:
        """It stays until a new game replaces it. One that is decided has only its ending to lose."""
        self._guests.record.given_up = saved.id
        if saved.ending is not None:
            self._store.shelve(saved.id)
            self._update_results()

    async def _offer_enrolment(self) -> None:
        store = self._store
        if (
            store.tags
            or store.recall("offered enrolment")
            or self._gathers
            or not self._parts.reader.working()
        ):
            return
        options = spoken(enrol=words.TEACH_CARDS, play=words.PLAY_WITHOUT_TAGS)
        if await self._table.menu("first-start", options, words.NO_TAGS_YET) == "enrol":
            await Enrolment(self._parts, self._cards).menu()
        store.remember("offered enrolment", True)

    async def _get_ready(self) -> None:
        """Until a game is chosen and its players are seated, or Start is pressed on the host's page."""
        if not self._guests.started:
            self._open_seats()
            with suppress(StartPressed):
                while not await self._table.interruptible(self._choose(), by=is_start):
                    pass
        self._guests.started = False

    async def _choose(self) -> bool:
        self._clear()
        if self._phones is not None and self._gathers:
            switch = self._phones.switch
            await Seating(self._parts).gather(switch.invitation, lambda: switch.is_offline)
            self._clear()
        more = self._phones.switch.menu_options() if self._phones else []
        match chosen := await lobby.main_menu(self._parts, self._next_game, more, self._gathers):
            case lobby.ENROL:
                await Enrolment(self._parts, self._cards).menu()
            case lobby.PHONES if self._phones is not None:
                await self._table.say(self._phones.switch.toggle())
            case lobby.VOLUME:
                await change_volume(self._parts)
            case lobby.POWER_OFF:
                raise PowerOff
            case _:
                self._next_game.game = chosen
                self._guests.seat_waiting()
                if self._rotation.would_leave_some_out:
                    await self._table.say(rotation.SOME_WAIT)
                begins = await lobby.choose_options(self._table, self._next_game, self._gathers)
                return begins and await self._seat()
        return False

    async def _seat(self) -> bool:
        self._clear()
        self._display.game = self._next_game.game
        return self._gathers or await Seating(self._parts).in_turn(self._next_game.choices.kit)

    def _open_seats(self) -> bool:
        self._clear()  # The last game's pages know nothing of new seats.
        return self._guests.open_seats()

    async def _can_begin(self) -> bool:
        if obstacle := self._next_game.obstacle():
            log.warning("%s", obstacle.reason)
            self._display.set_status(obstacle.reason)
            await self._table.say(obstacle.line)
            return False
        if self._game_to_offer():
            options = spoken(keep=words.KEEP_OLD_GAME, replace=words.REPLACE_OLD_GAME)
            return await self._table.menu("replace", options, words.OLD_GAME_KEPT, back="keep") == "replace"
        return True

    # Games.

    async def _play_games(self) -> None:
        """The same guests, for as many games as they like."""
        self._guests.seating = False
        announce = True
        while await self._can_begin():
            self._guests.save()
            self._guests.remember_regulars()
            self._next_game.choose(self._next_game.game)
            if self._phones is not None:
                self._phones.game_begins()
            self._display.set_status(phones.BEGINNING_STATUS)
            await self._table.report_faults()
            await self._table.say(self._opening(announce))
            self._clear()
            await self._playing.new_game()
            self._parts.narrator.has_sleepers = False
            seated = list(self._roster.devices)
            if not await self._rematch():
                return
            announce = seated != self._roster.devices

    def _update_results(self) -> None:
        if self._phones is not None:
            self._phones.results.update()

    def _all_want_a_rematch(self) -> bool:
        return bool(self._guests.record.want_rematch) and not self._guests.yet_to_want_rematch()

    def _opening(self, announce: bool) -> Line:
        players, choices = self._roster.players, self._next_game.choices
        line = words.SEATED(m=players) + self._next_game.warning()
        if not self._roster.ends_turns_by_hand(night=True):
            line += choices.night_line(players, coming_nights)
        return (line if announce else SILENCE) + (phones.REHEARSAL if self._arranged.rehearsal else SILENCE)

    async def _rematch(self) -> bool:
        """Whether they want one, and are seated for it."""
        self._update_results()
        await clock.sleep(1000)
        options = [*spoken(rematch=words.REMATCH, lobby=words.OTHER_GAME), lobby.POWER_OFF_OPTION]
        if self._rotation.would_leave_some_out:
            options[1:1] = spoken(rotate=rotation.REMATCH_IN_TURNS)
        intro = (
            SILENCE if self._parts.narrator.host_keys or not self._roster.all_phones else words.TAP_PLAY_AGAIN
        )
        chosen = await self._table.menu("rematch", options, intro, until=self._all_want_a_rematch)
        if chosen == lobby.POWER_OFF:
            raise PowerOff
        if chosen not in ("rematch", "rotate"):
            return False
        anyone_left = self._guests.note_leavers() or self._guests.record.leaving
        newcomers = self._open_seats()
        if chosen == "rotate" and self._rotation.can_rotate:
            self._rotation.rotate()
        self._guests.seating = False
        await self._table.say(phones.NEWCOMERS if newcomers else SILENCE)
        return not anyone_left or await self._seat()
