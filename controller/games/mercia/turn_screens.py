"""The prompts of a Day turn or a called count. Each carries what is needed to answer it."""

from controller.games.mercia.card_words import words_for
from controller.games.mercia.descriptions import a_card
from controller.games.mercia.pages import MerciaPages
from controller.games.mercia.table_view import face, source_of
from controller.match.playback import Playback
from controller.table.prompt import Answerers, Option, Prompt, Style
from engine.events import Seat, Value
from engine.game import BACK, PASS, Question
from engine.mercia.card_text import text_of
from engine.mercia.cards import Card
from engine.mercia.events import Acted, SecretSeen
from engine.mercia.night import KEEP
from engine.messages import NOTHING, Message, Text, for_phones, sentences

_KEEP_OR_CHANGE = (
    Option(KEEP, Message("keep", phones="Keep it")),
    Option(BACK, Message("change", phones="Change it")),
)
_TAKE_A_PHANTOM = Message(
    "", phones="Its effect and its goal replace your Secret's. Nobody is told which you take."
)


class TurnScreens:
    def __init__(self, play: Playback, pages: MerciaPages) -> None:
        self._play, self._pages, self._cards = play, pages, pages.cards

    def prompt(self, question: Question) -> Prompt:
        kind, seat, title = question.kind, question.seats[0], self._cards.heading(question)
        if kind == "held":
            text = Message("It stands unless you change it. Keep it, and no tap can undo it.")
            return Prompt(
                kind,
                Style.KEYS,
                (seat,),
                _KEEP_OR_CHANGE,
                title,
                text,
                private=True,
                answerers=Answerers.WHOEVER,
            )
        options = tuple(self.option(question, value) for value in question.options if value != BACK)
        back, start = BACK if BACK in question.options else None, 0
        if self._pages.public.night or kind != "action":
            start = self._play.cursor_start(f"{self._play.match.game.turn} {seat} {kind}", len(options))
        text = self._text(question)
        return Prompt(kind, Style.PICK, (seat,), options, title, text, private=True, start=start, back=back)

    def option(self, question: Question, value: Value) -> Option:
        if value == PASS and self._is_response():
            return Option(value, Message("Let it be"), help=Message("It stays on you"))
        if isinstance(value, int) and question.kind == "seat":
            return Option(value, self._pages.name(value), value, help=self._about_seat(question, value))
        return Option(value, self._label(question, value), help=self._about(question, value))

    def vote(self, accused: Seat) -> Message:
        words = Message("{seat} has called a vote. Shall {other} die? It takes more than half of the living.")
        return words(seat=self._latest_action().seat, other=accused).naming(self._pages.who)

    def facts(self, question: Question) -> list[Message]:
        """What bears on a question that an action asks."""
        view = self._pages.view(question.seats[0])
        seen = view.seen[-1].event if view.seen else None
        if (question.action, question.kind) == ("grave-robber", "confirm") and isinstance(seen, SecretSeen):
            return [Message('Its goal is: "{goal}"')(goal=text_of(self._cards[seen.card], "goal"))]
        return list(self._pages.facts.for_action(view, question.action))

    def _label(self, question: Question, value: Value) -> Text:
        """A card's name does not say what it does, and a night's tiles have no room for their help."""
        if question.kind == "action" and self._pages.public.night:
            if value == PASS:
                return Message("Pass: do nothing")
            if (tile := words_for(str(value)).tile) and self._cards.is_as_shipped(str(value)):
                return tile
        return self._cards.label(question, value)

    def _text(self, question: Question) -> Message:
        if self._is_response():
            return self._aimed()
        if question.kind == "phantom":
            return _TAKE_A_PHANTOM
        if question.kind == "action":
            if question.options == (PASS,):
                return Message("There is nothing that you can do on this count.")
            by_night = Message("", phones="This is your count. Choose an action, or pass.")
            return by_night if self._pages.public.night else NOTHING
        # A pod has shown the hint with the action, and needs its rows for what is under the cursor.
        facts = sentences(*self.facts(question))
        return for_phones(facts, sentences(self._pages.hint(question.action), facts))

    def _is_response(self) -> bool:
        turn = self._play.match.game.turn
        return turn is not None and turn.kind == "response"

    def _aimed(self) -> Message:
        acted = self._latest_action()
        action = self._cards.actions[acted.action]
        effect = text_of(action, "effect") if isinstance(action, Card) else self._pages.hint(action.id)
        words = Message('{who} aims the {card} at you. It says: "{effect}"')
        return words(who=self._pages.short_name(acted.seat), card=text_of(action, "name"), effect=effect)

    def _latest_action(self) -> Acted:
        return next(event for event in reversed(self._pages.public.told) if isinstance(event, Acted))

    def _about_seat(self, question: Question, seat: Seat) -> Text:
        action = self._cards.actions.get(question.action)
        if action and action.borrows:
            return text_of(self._cards[self._pages.public.villagers[seat]], "hint")
        return self._pages.things(question.seats[0], seat)

    def _about(self, question: Question, value: Value) -> Text:
        cards, word = self._cards, str(value)
        match question.kind:
            case "action":
                facts = self._pages.facts.for_action(self._pages.view(question.seats[0]), word)
                return sentences(self._pages.hint(word), *facts)
            case "phantom" if card := cards.get(word):
                return sentences(text_of(card, "goal"), text_of(card, "effect"), source_of(card.source))
            case "phantom":
                return Message("Stay out of the game")
            case "count" if ids := [it.id for it in cards.secrets.values() if it.count == value]:
                return Message("It is the count of {cards}.")(cards=[a_card(cards, id) for id in ids])
            case "thing" if thing := face(cards, word):
                return thing.text
        return ""
