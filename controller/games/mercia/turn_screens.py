"""The prompts of a Day turn or a called count. Each carries what is needed to answer it."""

from controller.games.mercia import question_words as words
from controller.games.mercia import table_view
from controller.games.mercia.naming import a_card
from controller.games.mercia.night_words import VERBS
from controller.games.mercia.pages import MerciaPages
from controller.games.mercia.screen_words import source_of
from controller.match.playback import Playback
from controller.table.prompt import Option, Prompt, Style
from controller.wording.screens import joined, sentence
from engine.events import Seat, Value
from engine.game import BACK, PASS, Question
from engine.mercia.cards import Card
from engine.mercia.catalogue import Catalogue
from engine.mercia.events import Acted, SecretSeen
from engine.mercia.night import KEEP
from engine.messages import for_phones, sentences


class TurnScreens:
    def __init__(self, play: Playback, pages: MerciaPages, cards: Catalogue) -> None:
        self._play, self._pages, self._cards = play, pages, cards

    def prompt(self, question: Question) -> Prompt:
        kind, seat, title = question.kind, question.seats[0], self._cards.heading(question)
        if kind == "held":
            keys = (Option(KEEP, words.KEEP), Option(BACK, words.CHANGE))
            return Prompt(kind, Style.KEYS, (seat,), keys, title, words.HELD, private=True)
        options = tuple(self.option(question, value) for value in question.options if value != BACK)
        back, start = BACK if BACK in question.options else None, 0
        if self._pages.public.night or kind != "action":
            start = self._play.cursor_start(f"{self._play.match.game.turn} {seat} {kind}", len(options))
        text = self._text(question)
        return Prompt(kind, Style.PICK, (seat,), options, title, text, private=True, start=start, back=back)

    def option(self, question: Question, value: Value) -> Option:
        if value == PASS and self._is_response():
            return Option(value, words.LET_IT_BE, help=words.LET_IT_BE_HELP)
        if isinstance(value, int) and question.kind == "seat":
            return Option(value, self._pages.name(value), value, help=self._about_seat(question, value))
        return Option(value, self._label(question, value), help=self._about(question, value))

    def vote(self, accused: Seat) -> str:
        return words.VOTE.format(
            accuser=self._pages.who(self._latest_action().seat), who=self._pages.who(accused)
        )

    def hint(self, action: str) -> str:
        return sentence(hint) if (hint := self._cards.hint(action)) else ""

    def facts(self, question: Question) -> list[str]:
        """What bears on a question that an action asks."""
        view = self._pages.view(question.seats[0])
        seen = view.seen[-1][1] if view.seen else None
        if (question.action, question.kind) == ("grave-robber", "confirm") and isinstance(seen, SecretSeen):
            return [words.ITS_GOAL.format(goal=self._cards[seen.card].goal)]
        return list(self._pages.facts.for_action(view, question.action))

    def _label(self, question: Question, value: Value) -> str:
        """A card's name does not say what it does, and a night's tiles have no room for their help."""
        if question.kind == "action" and self._pages.public.night:
            if value == PASS:
                return words.DO_NOTHING
            if isinstance(value, str) and value in VERBS and self._cards.is_as_shipped(value):
                return VERBS[value]
        return self._cards.label(question, value)

    def _text(self, question: Question) -> str:
        if self._is_response():
            return self._aimed()
        if question.kind == "phantom":
            return words.TAKE_A_PHANTOM
        if question.kind == "action":
            if question.options == (PASS,):
                return words.NOTHING_BUT_PASS
            return words.CHOOSE_OR_PASS if self._pages.public.night else ""
        # A pod has shown the hint with the action, and needs its rows for what is under the cursor.
        facts = " ".join(self.facts(question))
        return for_phones(facts, sentences(self.hint(question.action), facts))

    def _is_response(self) -> bool:
        turn = self._play.match.game.turn
        return turn is not None and turn.kind == "response"

    def _aimed(self) -> str:
        acted = self._latest_action()
        action = self._cards.actions[acted.action]
        effect = action.effect if isinstance(action, Card) else self.hint(action.id)
        return words.AIMED_AT_YOU.format(
            who=self._pages.naming.short(acted.seat), card=action.name, effect=effect
        )

    def _latest_action(self) -> Acted:
        return next(event for event in reversed(self._pages.public.told) if isinstance(event, Acted))

    def _about_seat(self, question: Question, seat: Seat) -> str:
        action = self._cards.actions.get(question.action)
        if action and action.borrows:
            return self._cards[self._pages.public.villagers[seat]].hint
        return self._pages.things(question.seats[0], seat)

    def _about(self, question: Question, value: Value) -> str:
        cards, word = self._cards, str(value)
        match question.kind:
            case "action":
                facts = self._pages.facts.for_action(self._pages.view(question.seats[0]), word)
                return sentences(self.hint(word), *facts)
            case "phantom" if word in cards:
                return f"{cards[word].goal} {cards[word].effect} {source_of(cards[word].source)}"
            case "phantom":
                return words.NO_PHANTOM
            case "count" if ids := [it.id for it in cards.secrets.values() if it.count == value]:
                return words.COUNT_OF.format(cards=joined([a_card(cards, id) for id in ids]))
            case "thing" if face := table_view.face(cards, word):
                return face.text
        return ""
