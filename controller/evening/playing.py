"""One game, from the briefing or a resume to its ending."""

import logging
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from controller.config.packs import packs_for_resume
from controller.evening.briefing import Briefing, Taught
from controller.evening.guest_list import GuestList
from controller.evening.next_game import NextGame
from controller.evening.pause import Pauses
from controller.evening.pause_menu import Abandoned
from controller.evening.results import recap_pages
from controller.evening.rule_book import RuleBook
from controller.games.registry import kit_for
from controller.match.ending import ToldEnding
from controller.match.match import Match, Setup
from controller.match.playback import Playback
from controller.moderating.choices import TABLE
from controller.moderating.moderator import Moderator
from controller.moderating.pages import CALLED_BY_NAME
from controller.moderating.parts import TableParts
from controller.recap.tale import renamed_cards
from controller.seats.bots import BotGame, BotSeats
from controller.storage import SavedGame
from controller.table.observer import Stage
from controller.table.table import Cause
from controller.wording import evening as words
from controller.wording import screens
from controller.wording.line import SILENCE, Line
from engine.bots import Bot
from engine.catalogues import Catalogues
from engine.chance import Chance
from engine.errors import BadInput, Refused
from engine.events import Seat
from engine.games import entry_for, make_bot, rules_for
from engine.messages import Text, from_json, to_json
from engine.rules import Deal, Rules
from engine.view import View
from hardware import clock

log = logging.getLogger(__name__)

# Long enough for every pod that is plugged in to shake hands.
PODS_MS = 1500


class LoadedGame(NamedTuple):
    match: Match
    rules: Rules
    cards: Catalogues

    def as_dealt(self) -> Rules:
        """The rules to teach. A preset may have been retuned since this game was dealt from it."""
        setup = self.match.setup
        dealt = kit_for(setup.game).options_of_deal(setup.deal + setup.spare)
        return rules_for(setup.game, {**setup.options, **dealt}, self.cards)


class Playing:
    """`seed` gives each game's."""

    def __init__(
        self,
        parts: TableParts,
        guests: GuestList,
        next_game: NextGame,
        rule_book: RuleBook,
        seed: Callable[[], int],
    ) -> None:
        self._parts, self._cards, self._next_game, self._seed = parts, next_game.cards, next_game, seed
        self._table, self._display, self._roster = parts.table, parts.display, parts.roster
        self._store, self._guests, self._rule_book = parts.store, guests, rule_book
        self._taught, self._card_clips = Taught(), parts.narrator.cards
        self._running: Playback | None = None
        parts.roster.listeners += self._note_devices, self._note_moderator
        self._card_clips.listeners.append(self._note_named_cards)

    async def new_game(self) -> None:
        """For those who are seated, with the options as they are."""
        words = kit_for(self._next_game.game).unrecorded_words(self._next_game.rule_options(), self._cards)
        async with self._card_clips.for_a_game(words):
            await self._deal_and_play()

    async def _deal_and_play(self) -> None:
        choices, kit = self._next_game.choices, kit_for(self._next_game.game)
        self._display.game = kit.id
        self._roster.game, self._roster.needs_everybody = None, True
        pauses, chance = Pauses(self._parts, choices, self._guests), Chance(self._seed())
        options, fault = self._next_game.options_that_deal()
        rules = rules_for(kit.id, options, self._cards)
        await pauses.through(Briefing(self._parts, kit, rules, self._taught).run)
        if fault:
            log.warning("%s", fault)
            await self._table.say(words.LIST_WILL_NOT_DO)
        deal, way = Deal(self._next_game.deal), TABLE
        if not deal.hands:
            pauses.menu.dealer = dealer = kit.dealer(self._parts, rules, choices, chance)
            deal, way = await pauses.through(dealer.deal), dealer.way
        facts = self._seats() | {"pace": choices["pace"], "way": way, "unread": way == TABLE} | self._packs()
        if self._cards.packs:
            facts["card_names"] = renamed_cards(kit.card_names(self._cards))
        if named := self._card_clips.named:
            facts[CALLED_BY_NAME] = named
        names = self._roster.names[: len(deal.hands)]
        setup = Setup(kit.id, deal.hands, options, chance.seed, names, facts, deal.spare)
        play = self._playback(Match.begin(self._store, setup, rules, chance), rules)
        with self._rule_book.playing(rules):
            await self._play(kit.moderator(play, self._parts))

    def load(self, saved: SavedGame) -> LoadedGame | None:
        """None if it cannot go on here, in which case it is kept."""
        setup = saved.setup
        try:
            if not self._roster.can_seat(setup.table["kind"]):
                raise BadInput(f"game {saved.id} was played on a {setup.table['kind']} table")
            cards = packs_for_resume(setup.table.get("packs"), self._cards)
            rules = rules_for(setup.game, setup.options, cards)
            return LoadedGame(Match.resume(self._store, saved, rules), rules, cards)
        except (BadInput, Refused) as fault:
            log.warning("%s", fault)
            return None

    async def resume(self, game: LoadedGame, paused: bool) -> None:
        """Play it to its end, once its players are seated."""
        setup = game.match.setup
        words = kit_for(setup.game).unrecorded_words(setup.options, game.cards)
        async with self._card_clips.for_a_game(words, setup.table.get(CALLED_BY_NAME, ())):
            await self._catch_up_and_play(game, paused)

    async def _catch_up_and_play(self, game: LoadedGame, paused: bool) -> None:
        play = self._playback(game.match, game.rules)
        play.catch_up_silently()
        self._note_named_cards(play)
        cause = (play.go_back_to_pause() or Cause.PAUSE) if paused else None
        if cause or game.match.setup.table.get("paused"):
            play.note_pause(cause)
        moderator = self._show(game, play)
        with self._rule_book.playing(game.as_dealt()):
            ready = clock.now() + PODS_MS
            changed = words.RULES_CHANGED if game.match.rewound else SILENCE
            summary = moderator.summary() + moderator.after_a_break() if play.public.round else SILENCE
            if paused:
                self._display.set_stage(Stage.PAUSED)
            await self._table.say(words.RESUMING + changed + (summary if paused else SILENCE))
            self._parts.narrator.has_sleepers &= play.public.night
            await clock.sleep_until(ready)
            await self._play(moderator, SILENCE if paused else summary, cause)

    def show_ending_again(self) -> bool:
        """After a restart, as the screens had it. False if these guests have not just finished a game."""
        record, saved = self._guests.record, self._store.latest()
        if record.ending is None or saved is None or saved.id != record.game or saved.ending is None:
            return False
        if len(self._roster.devices) != len(saved.setup.deal) or (game := self.load(saved)) is None:
            return False
        play = self._playback(game.match, game.rules)
        play.rebuild(len(game.match.history))
        verdict = screens.winners(saved.ending.winners, self._roster.shown_names)
        play.ending = ToldEnding(saved.ending, verdict, from_json(record.ending))
        self._display.set_stage(Stage.ENDING)
        self._show(game, play).show_winners()
        self._show_recap_on_pods(saved)
        return True

    def _show(self, game: LoadedGame, play: Playback) -> Moderator[Any]:
        kit = kit_for(game.match.setup.game)
        self._display.game = self._next_game.game = kit.id
        self._taught.learn(kit, game.as_dealt(), self._roster)
        moderator = kit.moderator(play, self._parts)
        self._roster.game = moderator
        moderator.show()
        return moderator

    async def _play(
        self, moderator: Moderator[Any], first: Line = SILENCE, paused_by: Cause | None = None
    ) -> None:
        play, match, guests = moderator.play, moderator.match, self._guests
        self._roster.game, self._running = moderator, play
        guests.record.game = match.id
        guests.save()
        self._note_devices()
        self._note_moderator()
        self._brief_bots(moderator)
        pauses = Pauses(self._parts, self._next_game.choices, guests, moderator)
        try:
            first = await pauses.pause(paused_by) if paused_by else first
            await pauses.through(lambda: play.run(moderator), first)
        except Abandoned:
            match.abandon()
            raise
        finally:
            self._running = None
        game = self._store.running(match.id)
        guests.record.ending = to_json(play.ending.why) if play.ending else ""
        guests.note_leavers()
        guests.save()
        match.finish()
        self._show_recap_on_pods(game)

    def _show_recap_on_pods(self, game: SavedGame) -> None:
        if any(kind.has_screen and kind.has_keys for kind in map(self._roster.kind_at, self._roster.all)):
            self._display.show_recap(recap_pages(game, self._store.latest_journal()))

    def _playback(self, match: Match, rules: Rules) -> Playback:
        return Playback(match, rules, self._table, self._display, self._parts.observer)

    def _seats(self) -> dict[str, Any]:
        return self._devices() | {"bots": list(self._roster.bots)}

    def _devices(self) -> dict[str, Any]:
        roster = self._roster
        return {"kind": roster.kind_names, "devices": roster.devices, "sharing": roster.sharing.stored()}

    def _note_devices(self) -> None:
        """A seat that has changed its device is found there after a restart."""
        if self._running is not None:
            self._running.note_table(**self._devices())

    def _note_named_cards(self, play: Playback | None = None) -> None:
        """A card that has come to be called by number stays so after a restart, and its screen says so."""
        if (play := play or self._running) and play.match.setup.table.get(CALLED_BY_NAME):
            play.note_table(**{CALLED_BY_NAME: self._card_clips.named})

    def _note_moderator(self) -> None:
        """For the recap and the scores. A dead player who has the page counts as a ghost who has looked."""
        play, moderator = self._running, self._roster.moderator
        if play is None or moderator is None or play.match.game.over:
            return
        table = play.match.setup.table
        names = dict.fromkeys([*table.get("moderators", ()), moderator.name])
        play.note_table(
            moderators=list(names), seen_all=sorted({*table.get("seen_all", ()), *moderator.phones})
        )
        for seat in filter(None, map(self._roster.seat_of, moderator.phones)):
            play.match.look(seat)

    def _packs(self) -> dict[str, Any]:
        return {"packs": [str(Path(pack).absolute()) for pack in self._cards.packs]}

    def _brief_bots(self, moderator: Moderator[Any]) -> None:
        rules = moderator.play.rules

        def make(view: View) -> Bot:
            return make_bot(
                "smart" if "smart" in entry_for(rules.id).bots else "random", rules, view, Random()
            )

        def remark(seat: Seat, text: Text) -> None:
            moderator.log.remark(seat, text)
            self._display.refresh()

        for kind in self._roster.kinds:
            if isinstance(kind, BotSeats):
                kind.game = BotGame(moderator.match.setup.seed, moderator.view, make, remark)
