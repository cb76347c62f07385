"""What a game offers the host, and what the host has chosen, which is kept from one evening to the next."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Final

import msgspec

from controller.config.settings import Settings
from controller.moderating.decks import Deck
from controller.moderating.lesson import Lesson
from controller.moderating.saved_decks import SavedDecks, numbered, title_of, with_cards_in_use
from controller.moderating.table_traits import TableTraits
from controller.seats.deck_view import SavedDeckView
from controller.storage import Store
from controller.wording import evening as words
from controller.wording import screens
from controller.wording.line import SILENCE, Line
from controller.wording.night_lengths import NightLengths, for_the_host
from engine.catalogues import NO_PACKS, Catalogues
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import entry_for, rules_for
from engine.messages import Text
from engine.rules import OWN_CARDS_OPTION, Deal, Hands, Rules

# The value of one option.
OptionValue = str | bool | float

# The ways to deal.
SCAN: Final = "scan"
TABLE: Final = "table"
PLAYING_CARDS: Final = "playing-cards"
BY_MENU: Final = "menu"
OWN_CARDS: Final = "own-cards"

# The options that do most to a night's length.
SET_THE_NIGHT: Final = ("night", "pace")

_THE_CARDS: Final = frozenset({"deck", OWN_CARDS_OPTION})

# In `option_words`, stands for every value that has no words of its own.
ANY_OTHER: Final = "*"


@dataclass(frozen=True, kw_only=True)
class GameProfile:
    """The facts about a game that menus, dealers and commands go by. `GameKit` adds the code to run it."""

    # The same as in `engine.games`.
    id: str
    title: Text
    spoken_name: Line
    # How to play it by these rules, with this many seats.
    lesson: Callable[[Any, int], Lesson]
    # How long the nights take, with these choices and this many seats.
    night_lengths: "Callable[[Choices, int], NightLengths] | None" = None
    # Why these rule options need a screen at every seat, or nothing if they do not.
    needs_screens_for: Callable[[Mapping[str, Any], Catalogues], Text] = lambda options, cards: ""
    # Why they need a person to moderate, or nothing.
    needs_moderator_for: Callable[[Mapping[str, Any]], Text] = lambda options: ""
    # For a game with a `deck` option: what a saved deck holds, and whether a name is a preset's or a card's.
    deck_in_words: Callable[[Mapping[str, Any], Catalogues], Line] = lambda options, cards: SILENCE
    deck_to_save: Callable[[str, int], str] = lambda deck, seats: deck
    is_built_in_deck: Callable[[str, Catalogues], bool] = lambda name, cards: False
    # The rule options that follow from a deal which is fixed in advance.
    options_of_deal: Callable[[Hands], Mapping[str, Any]] = lambda deal: {}
    # Whether the briefing ends with a practice pick and vote.
    has_practice: bool = True
    # Whether every seat must have a private screen.
    needs_screens: bool = False
    # Whether the whole table can play on one seat box, since no key press is secret.
    can_share_box: bool = False
    # What the table says if so few players make an unfair game with these rule options, or else silence.
    warning_for: Callable[[int, Mapping[str, Any]], Line] = lambda players, options: SILENCE
    # The best first.
    ways_to_deal: tuple[str, ...] = (TABLE,)
    # None if the game has no tagged cards.
    deck: Deck | None = None
    # If players hold cards that the game's own deal leaves out, this gives rules that deal them all.
    rules_of_whole_hands: Callable[[Any], Rules] = lambda rules: rules
    # Each pace's name, the default first, with a number that the game's moderator interprets.
    paces: Mapping[str, float] = field(default_factory=lambda: {"normal": 1.0})
    # Reads that number from the settings file, if the file can set it.
    pace_in_settings: Callable[[Settings], float] | None = None
    # Options that the table acts on and the rules never see, each with its default first.
    table_options: Mapping[str, tuple[OptionValue, ...]] = field(default_factory=dict)
    # What is said for each value of each option, the pace included. A rule option with none is not offered.
    # One that takes any list or number is offered at the values that have words, the default first.
    option_words: Mapping[str, Mapping[OptionValue, Line]] = field(default_factory=dict)
    # The title of each of its own options, for the host's page and the window.
    option_titles: Mapping[str, Text] = field(default_factory=dict)

    @property
    def seats(self) -> range:
        """The numbers of players that it takes."""
        return entry_for(self.id).seats

    def ways_for(self, *, tagged: bool, has_screens: bool, shared: bool) -> tuple[str, ...]:
        """The ways to deal at such a table, the best first. `tagged`: it can read the game's cards."""
        own_screens = has_screens and not shared
        possible = {SCAN: tagged, TABLE: own_screens, OWN_CARDS: own_screens}
        return tuple(way for way in self.ways_to_deal if possible.get(way, True))

    def why_screens(self, options: Mapping[str, Any], cards: Catalogues) -> Text:
        """Why every seat needs a screen with these rule options, or nothing."""
        return screens.NEEDS_SCREENS if self.needs_screens else self.needs_screens_for(options, cards)

    def deal_fault(
        self, options: Mapping[str, Any], cards: Catalogues, seats: int, deal: Hands = ()
    ) -> BadInput | None:
        """Why these rule options cannot be dealt to so many. `deal` is one that is fixed in advance."""
        if deal and len(deal) != seats:
            return BadInput(screens.DEAL_DOES_NOT_FIT(cards=len(deal), n=seats))
        try:
            rules = rules_for(self.id, options, cards)
            rules.check(Deal(deal)) if deal else rules.deal(seats, Chance(0))
        except BadInput as fault:
            return fault
        return None


class Choices:
    """A game's options: the defaults, under the settings file, under what the host has chosen.

    A remembered choice holds until the settings file says something new about it.
    """

    def __init__(
        self,
        kit: GameProfile,
        settings: Settings,
        store: Store,
        cards: Catalogues = NO_PACKS,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.kit, self.settings, self.cards, self._store = kit, settings, cards, store
        self._on_change = on_change
        # The values that a menu offers for each option, the default first.
        self.offered = _menu_values(kit)
        self._from_settings: dict[str, Any] = {
            name: ",".join(value) if isinstance(value, tuple) and name in self.offered else value
            for name, value in settings.options(kit.id).items()
        }
        if kit.pace_in_settings:
            self._take_pace(kit.pace_in_settings(settings))
        self._defaults: dict[str, Any] = {name: values[0] for name, values in self.offered.items()}
        self.decks = SavedDecks(store, kit.id, lambda name: kit.is_built_in_deck(name, cards))
        # By a deck's options as JSON. Every screen of the host's lists all the decks.
        self._deck_in_words = lru_cache(128)(lambda it: kit.deck_in_words(msgspec.json.decode(it), cards))
        kept: Any = store.recall(f"choices {kit.id}") or {"chosen": {}, "settings": {}}
        self._chosen = self._still_valid(kept)
        self.traits = TableTraits()
        # What the host wants, where this table cannot have it. A saved deck holds that.
        self._overruled: dict[str, Any] = {}
        self.values: dict[str, Any] = self._defaults | self._from_settings | self._chosen
        if any(name not in self._chosen for name in kept["chosen"].keys() & _THE_CARDS):
            self._keep_if_unsaved(self._defaults | kept["settings"] | kept["chosen"], with_rules=False)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def choose(self, name: str, value: OptionValue) -> None:
        self.choose_all({name: value})

    def choose_all(self, values: Mapping[str, Any]) -> None:
        """Set options, and remember them with what the settings file said at the time."""
        self.values |= values
        self._chosen |= values
        remembered = {*self.offered, OWN_CARDS_OPTION}
        settings = {name: value for name, value in self._from_settings.items() if name in remembered}
        self._store.remember(f"choices {self.kit.id}", {"chosen": self._chosen, "settings": settings})
        self._on_change()

    def forget(self, names: Sequence[str]) -> None:
        """Let the settings decide these options again."""
        forgotten = self._chosen.keys() & self._from_settings.keys() & set(names)
        if forgotten & _THE_CARDS:
            self._keep_if_unsaved(self.values, with_rules=False)
        for name in forgotten:
            self.values[name] = self._from_settings[name]
            del self._chosen[name]

    def pick(self, name: str, value: OptionValue) -> None:
        """Take a value from a menu. A deck that has been built and not saved is put aside first."""
        if name == "deck" and self.values[name] not in self.offered[name]:
            self._keep_if_unsaved(self.values, with_rules=False)
        self.choose(name, value)

    def use_saved_deck(self, id: int) -> None:
        options = self.decks.get(id).options
        self._keep_if_unsaved(self.values, with_rules=True)
        self.choose_all({name: options[name] for name in self.deck_options() if name in options})

    def deck_options(self) -> dict[str, Any]:
        """What a saved deck holds: the cards, and the house rules."""
        return self._as_deck(self.values)

    def deck_to_save(self, seats: int) -> dict[str, Any]:
        """The same, as a deck for so many seats, which from now on fits itself to any other number."""
        if (deck := self.kit.deck_to_save(self["deck"], seats)) != self["deck"]:
            before = self.deck_options()
            self.choose("deck", deck)
            self.decks.amend_unsaved(before, self.deck_options())
        return self.deck_options()

    def saved_decks(self) -> tuple[SavedDeckView, ...]:
        now = self.deck_options()
        return tuple(
            SavedDeckView(
                deck.id,
                title_of(number, deck),
                self._deck_in_words(msgspec.json.encode(deck.options)),
                is_unsaved=not deck.name,
                in_use=now | deck.options == now,
            )
            for number, deck in numbered(self.decks.all())
        )

    def suit(self, all_phones: bool, traits: TableTraits, eyes_must_close: bool = False) -> None:
        """Unless somebody has said otherwise, a table of phones spends its nights together."""
        self.traits = traits
        if "night" in self.offered:
            wanted = (self._from_settings | self._chosen).get("night", "together" if all_phones else "called")
            self.values["night"] = "called" if eyes_must_close else wanted
            self._overruled = {"night": wanted} if eyes_must_close else {}

    def night_lengths(self, seats: int, /, **other: OptionValue) -> NightLengths | None:
        """With these choices, or with some changed. None if that cannot be said."""
        choices = copy(self)
        choices.values = self.values | other
        try:
            return self.kit.night_lengths(choices, seats) if self.kit.night_lengths else None
        except BadInput:
            return None  # The deck does not fit, which is said when the game is to begin.

    def night_line(self, seats: int, worded: Callable[[NightLengths], Line] = for_the_host) -> Line:
        nights = self.night_lengths(seats)
        return worded(nights) if nights else SILENCE

    def title(self, name: str) -> Text:
        return {**words.COMMON_TITLES, **self.kit.option_titles}.get(name, name)

    def line(self, name: str, value: OptionValue) -> Line:
        """What the table says for one value of an option."""
        if name == "pace" and value not in self.kit.paces:
            return words.OWN_PACE
        known = {**words.COMMON_OPTIONS.get(name, {}), **self.kit.option_words.get(name, {})}
        return known[value if value in known else ANY_OTHER]

    def explain(self, name: str, value: OptionValue, nights: Callable[[], Line]) -> Line:
        """The value's line, with how long the `nights` take if the option sets that."""
        line = self.line(name, value)
        return line + nights() if name in SET_THE_NIGHT else line

    def rule_options(self) -> dict[str, Any]:
        """The options to hand to the engine."""
        return with_cards_in_use({name: it for name, it in self.values.items() if self._is_rule(name)})

    def _is_rule(self, name: str) -> bool:
        return name not in ("dealing", "pace", *self.kit.table_options)

    def _as_deck(self, values: Mapping[str, Any]) -> dict[str, Any]:
        options = {name: values[name] for name in self.offered if self._is_rule(name)} | self._overruled
        return options | {OWN_CARDS_OPTION: values.get(OWN_CARDS_OPTION, [])}

    def _keep_if_unsaved(self, values: Mapping[str, Any], with_rules: bool) -> None:
        """Cards that no preset or saved deck has are somebody's work. So are house rules, `with_rules`."""
        now, kept = self._as_deck(values), [deck.options for deck in self.decks.all()]
        cards = [name for name in _THE_CARDS if now[name] not in (*self.offered["deck"], [])]
        chosen = (self._chosen.keys() & now.keys()) - _THE_CARDS
        rules = [name for name in chosen if with_rules and now[name] != self._defaults[name]]

        def is_safe(names: list[str]) -> bool:
            return not names or any(all(it.get(name) == now[name] for name in names) for it in kept)

        if not (is_safe(cards) and is_safe(rules)):
            self.decks.put_aside(now)

    def _take_pace(self, number: float) -> None:
        """Use the named pace that has this number, or else offer the number as one more pace."""
        pace = next((name for name, its in self.kit.paces.items() if its == number), number)
        self._from_settings["pace"] = pace
        if pace not in self.kit.paces:
            self.offered["pace"] += (pace,)

    def _still_valid(self, kept: Mapping[str, Any]) -> dict[str, Any]:
        return {
            name: value
            for name, value in kept["chosen"].items()
            if (value in self.offered.get(name, ()) or name in (*_open_ended(self.kit), OWN_CARDS_OPTION))
            and kept["settings"].get(name) == self._from_settings.get(name)
        }


def _menu_values(kit: GameProfile) -> dict[str, tuple[OptionValue, ...]]:
    rules: dict[str, Any] = {
        option.name: (option.default, *(value for value in option.values if value != option.default))
        for option in entry_for(kit.id).list_options()
        if option.values and option.name in kit.option_words
    }
    named = {name: tuple(it for it in kit.option_words[name] if it != ANY_OTHER) for name in _open_ended(kit)}
    return {"dealing": kit.ways_to_deal, **kit.table_options, **named, **rules, "pace": tuple(kit.paces)}


def _open_ended(kit: GameProfile) -> list[str]:
    """Options that take any list or number, and offer a few. A list is held as text: `a,b`."""
    options = entry_for(kit.id).list_options()
    return [it.name for it in options if not it.values and it.name in kit.option_words]
