"""The written rules: those of the game that is being played, or else those of the one that is chosen."""

from collections.abc import Iterator
from contextlib import contextmanager

from controller.evening.next_game import NextGame
from controller.games.registry import kit_for
from controller.moderating.lesson import Topic
from controller.seats.phone_screens import HowToPlay, RulesSection
from controller.seats.roster import Roster
from engine.errors import BadInput
from engine.games import rules_for
from engine.messages import Message
from engine.rules import Rules

_FOR_SEATS = Message("For {n} players. “I” is the table, which runs the game.")
_FOR_USUAL_SEATS = Message("For {n} players, until more join. “I” is the table, which runs the game.")


def is_together(rules: Rules) -> bool:
    return getattr(rules.options, "night", None) == "together"


class RuleBook:
    """Every screen asks for them, so they are written again only when the game or its options change."""

    def __init__(self, next_game: NextGame, roster: Roster) -> None:
        self._next_game, self._roster = next_game, roster
        self._in_play: Rules | None = None
        self._written_for: object = None
        self._written: HowToPlay | None = None

    @contextmanager
    def playing(self, rules: Rules) -> Iterator[None]:
        self._in_play = rules
        try:
            yield
        finally:
            self._in_play = None

    def how_to_play(self) -> HowToPlay | None:
        """None if the options that are chosen make no game."""
        next_game = self._next_game
        wanted = self._in_play or (next_game.game, next_game.rule_options()), self._roster.players
        if wanted != self._written_for:
            self._written_for, self._written = wanted, self._write()
        return self._written

    def _write(self) -> HowToPlay | None:
        next_game = self._next_game
        seats = self._roster.players if self._in_play else next_game.seats
        try:
            rules = self._in_play or rules_for(
                next_game.game, next_game.options_that_deal()[0], next_game.cards
            )
        except BadInput:
            return None
        kit = kit_for(rules.id)
        topics = kit.lesson(rules, seats).topics
        about = _FOR_SEATS if seats == self._roster.players else _FOR_USUAL_SEATS
        return HowToPlay(
            title=kit.title,
            emblem=kit.guide.emblem,
            about=about(n=seats),
            sections=tuple(_section(topic) for topic in topics if topic.lines or topic.cards),
            has_practice=kit.has_practice,
            eyes_open=is_together(rules),
        )


def _section(topic: Topic) -> RulesSection:
    paragraphs = () if topic.cards else tuple(topic.lines)
    return RulesSection(topic.title, paragraphs, tuple(topic.cards), topic.optional)
