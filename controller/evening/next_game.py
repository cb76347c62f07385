"""The game that is to be played next, with its options. The spoken menu and the host's page share it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from controller.games.registry import DEFAULT_GAME, GAMES, kit_for
from controller.moderating.choices import PLAYING_CARDS, Choices, OptionValue
from controller.moderating.dealer import way_to_deal, ways_to_deal
from controller.moderating.parts import TableParts
from controller.moderating.table_traits import traits_of
from controller.seats.roster import Roster
from controller.wording import evening as words
from controller.wording import moderator, screens, sharing
from controller.wording.line import SILENCE, Line
from controller.wording.night_lengths import FOR_USUAL_SEATS
from controller.wording.slots import NUMBERS
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.games import entry_for
from engine.messages import Text
from engine.rules import Hands

# A night's length is given for this many seats, until enough are taken.
USUAL_SEATS = 9


class Obstacle(NamedTuple):
    """Why a game cannot begin: what the table says, and the whole reason for screens and the console."""

    line: Line
    reason: Text


def lack_of_moderator(roster: Roster, game: str, options: Mapping[str, Any]) -> Obstacle | None:
    """Why this game cannot be played by those who are seated, if it needs a moderator and has none."""
    if roster.has_moderator:
        return None
    if lacking := roster.without_device:
        why = sharing.NEED_A_PHONE(who=[roster.name_at(it) for it in lacking], n=len(lacking))
        return Obstacle(sharing.SOMEBODY_NEEDS_A_PHONE, why)
    reason = kit_for(game).needs_moderator_for(options)
    return Obstacle(moderator.NEEDS_MODERATOR, reason) if reason else None


class NextGame:
    """`deal` is a deal that is fixed in advance, for a rehearsal."""

    def __init__(self, parts: TableParts, cards: Catalogues, deal: Hands = ()) -> None:
        self.cards, self.deal = cards, deal
        self._parts, self._roster = parts, parts.roster
        self._choices: dict[str, Choices] = {}
        last = parts.store.recall("game")
        self.game: str = last if last in GAMES else DEFAULT_GAME

    def choose(self, game: str) -> None:
        """It is offered first after a restart too."""
        self.game = game
        self._parts.store.remember("game", game)
        self.prepare_clips()

    def prepare_clips(self) -> None:
        """Early, so that the cards which have no recordings can be called by name when the game begins."""
        if self._parts.name_clips.available:
            words = kit_for(self.game).unrecorded_words(self.choices.values, self.cards)
            self._parts.narrator.cards.prepare(words)

    @property
    def choices(self) -> Choices:
        if self.game not in self._choices:
            self._choices[self.game] = Choices(
                kit_for(self.game), self._parts.settings, self._parts.store, self.cards, self.prepare_clips
            )
        choices = self._choices[self.game]
        has_playing_cards = way_to_deal(self._parts, choices) == PLAYING_CARDS
        traits = traits_of(self._roster, self._parts.narrator, has_playing_cards)
        # Players who point for a moderator cannot do so with everybody watching.
        choices.suit(self._roster.all_phones, traits, eyes_must_close=self._roster.needs_moderator)
        choices.values |= self.fixed
        return choices

    @property
    def fixed(self) -> Mapping[str, Any]:
        """The options that the deal settles. They stand above the host's choices, and are not remembered."""
        return kit_for(self.game).options_of_deal(self.deal) if self.deal else {}

    def most_seats(self) -> int:
        return kit_for(self.game).seats[-1]

    @property
    def has_enough_players(self) -> bool:
        return self._roster.players >= kit_for(self.game).seats[0]

    @property
    def seats(self) -> int:
        if self.deal:
            return len(self.deal)
        return self._roster.players if self.has_enough_players else USUAL_SEATS

    def offered(self) -> dict[str, tuple[OptionValue, ...]]:
        """The options that this table has a choice in."""
        choices = self.choices
        every = choices.offered | {"dealing": ways_to_deal(self._parts, choices.kit)}
        settled = [*self.fixed, *["night"] * self._roster.needs_moderator]
        return {name: values for name, values in every.items() if len(values) > 1 and name not in settled}

    def value(self, name: str) -> OptionValue:
        chosen: OptionValue = (
            way_to_deal(self._parts, self.choices) if name == "dealing" else self.choices[name]
        )
        return chosen

    def line(self, name: str) -> Line:
        """What the table says of an option's present value."""
        return self.choices.explain(name, self.value(name), self.night_line)

    def night_line(self) -> Line:
        """How long the nights will take. Until enough are seated, it says how many players it has in mind."""
        line = self.choices.night_line(self.seats)
        return line + FOR_USUAL_SEATS(m=self.seats) if line and self.seats != self._roster.players else line

    def warning(self) -> Line:
        """What those who are seated should know before they begin."""
        choices = self.choices
        line = choices.kit.warning_for(self._roster.players, choices.rule_options())
        line += sharing.HOW_TO_SHARE if self._roster.sharing.shared_phones() else SILENCE
        return line + (words.NEED_PLAYING_CARDS if self.value("dealing") == PLAYING_CARDS else SILENCE)

    def rule_options(self) -> dict[str, Any]:
        options, roster = self.choices.rule_options(), self._roster
        has_claims = any(option.name == "claims" for option in entry_for(self.game).list_options())
        return options | {"claims": True} if has_claims and 0 < len(roster.bots) < roster.players else options

    def options_that_deal(self) -> tuple[dict[str, Any], BadInput | None]:
        """Without a curated list of Secrets that will not do for this many seats, and with what was wrong."""
        options = self.rule_options()
        if fault := self._fault(options):
            options.pop("secrets", None)
        return options, fault

    def obstacle(self) -> Obstacle | None:
        roster, kit = self._roster, self.choices.kit
        if roster.players < (fewest := kit.seats[0]):
            why: Text = screens.TOO_FEW(fewest=NUMBERS[fewest], more=fewest - roster.players)
            return Obstacle(words.TOO_FEW(m=fewest), why)
        if lack := lack_of_moderator(roster, self.game, self.rule_options()):
            return lack
        if roster.has_moderator and not roster.moderators_page_is_open:
            line = moderator.PAGE_IS_CLOSED + moderator.OPEN_OR_TAKE_BACK
            return Obstacle(line, line)
        if not roster.has_screens and (why := kit.why_screens(self.rule_options(), self.cards)):
            return Obstacle(words.NEEDS_SCREENS, why)
        if not roster.all_hold_cards and not ways_to_deal(self._parts, kit):
            return Obstacle(words.NO_BOTS, words.NO_BOTS)
        if fault := self._fault(self.options_that_deal()[0]):
            return Obstacle(words.DECK_WILL_NOT_DO, screens.sentence(fault.message))
        return None

    def _fault(self, options: dict[str, Any]) -> BadInput | None:
        return kit_for(self.game).deal_fault(options, self.cards, self._roster.players, self.deal)
