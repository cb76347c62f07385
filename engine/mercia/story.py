"""Mercia in stories. A seat's lines wait for its turn, and whoever has none passes."""

from typing import Final, cast

from engine.chance import Chance
from engine.errors import BadInput
from engine.events import Event, Holds, PhaseBegan, Seat, Value
from engine.game import BACK, NO, PASS, YES, Question
from engine.mercia import offers
from engine.mercia.account import describe
from engine.mercia.board import TOKENS
from engine.mercia.events import CardFailed, SecretRevealed, SecretSeen, TurnLost, Wakes
from engine.mercia.game import Mercia
from engine.mercia.picking import DECOYS, HUNCHES, SUSPECT
from engine.rules import Deal
from engine.story.adapter import Adapter, Facts
from engine.story.story import Move, StoryError, blame, text_of

_VOTE: Final = "vote"
_PHANTOM: Final = "phantom"
# The kinds of question that a line must not leave open.
_ARGUMENTS: Final = ("seat", "count", "thing", SUSPECT)


class MerciaAdapter(Adapter[Mercia]):
    def start(self, chance: Chance) -> Mercia:
        game = cast(Mercia, self.rules.start(Deal(self.story.deal), chance))
        for gift in self.story.gifts:
            if gift.thing not in TOKENS and gift.thing not in game.cards.items:
                things = ", ".join([*TOKENS, *game.cards.items])
                raise StoryError(gift.line, f"there is no token or Item {gift.thing!r}; there are {things}")
            before = game.village.things(gift.seat)
            game.village.give(gift.seat, gift.thing)
            if game.village.things(gift.seat) == before:
                spare = game.village.can_receive(gift.seat, gift.thing)
                why = f"the box has no {gift.thing} left" if spare else f"seat {gift.seat} is consecrated"
                raise StoryError(gift.line, why)
        self._checked = 0
        return game

    def check(self, move: Move) -> None:
        cards = self.game.cards
        if move.action == _VOTE and move.args not in ((YES,), (NO,)):
            raise BadInput("a vote is 'vote yes' or 'vote no'")
        if move.action == _PHANTOM and not (move.args and self._phantom(move.args[0]) in cards.phantoms):
            names = ", ".join(card.removeprefix("phantom-of-") for card in cards.phantoms)
            raise BadInput(f"'phantom' takes one of {names}")
        words = (*cards.actions, *TOKENS, *HUNCHES, _VOTE, _PHANTOM, PASS, YES, NO)
        if move.action not in cards and move.action not in words:
            others = ", ".join(word for word in (*cards.actions, _VOTE, _PHANTOM, PASS) if word not in cards)
            raise BadInput(f"mercia has no action {move.action!r}; it has a card's id, {others}, leave")

    def step(self) -> bool:
        if self.game.turn and self.game.turn.kind == _VOTE:
            self._vote()
        elif due := self._due():
            question, move, words = due
            self.script.use(move)
            with blame(move.line):
                self._say(question, move.seat, words)
                self._check_cards()
        else:
            self.game.close()
        self._check_cards()
        return True

    def _due(self) -> tuple[Question, Move, list[Value]] | None:
        """Of the lines that answer an open question, the one that is written first."""
        due = []
        for question in self.game.questions:
            if (move := self.script.next_for(question.seats[0])) and (words := self._words(question, move)):
                due.append((question, move, words))
        return min(due, key=lambda each: each[1].line, default=None)

    def _words(self, question: Question, move: Move) -> list[Value]:
        """What a line says to this question. Nothing, if it is meant for a later one."""
        words: list[Value] = [move.action, *move.args]
        if move.action == _PHANTOM:
            words[:2] = [self._phantom(move.args[0])]
        if question.kind == "hunch" and move.action in question.options:
            return words
        if question.kind in ("held", *DECOYS) or move.action == _VOTE:
            return []
        if question.kind == "action" and not question.action:
            return [] if self._is_response(move) else words
        if question.kind == _PHANTOM or move.action == PASS:
            return words
        if move.action == question.action:
            return words[1:]
        return words if move.action in question.options else []

    def _is_response(self, move: Move) -> bool:
        """`10 jester 4` waits for a response, as long as there is a counter to respond with."""
        card = self.game.village.villager(move.seat)
        return move.action == card.id and bool(move.args) and bool(self.game.village.counters(card))

    def _phantom(self, word: Value) -> str:
        return str(word) if word in self.game.cards.phantoms else f"phantom-of-{word}"

    def _say(self, first: Question, seat: Seat, words: list[Value]) -> None:
        turn = self.game.turn
        in_round = turn is not None and turn.kind == "round"
        question: Question | None = first
        hunch = words[0] in HUNCHES and words[0] not in self.game.cards.actions
        if words == [PASS] and PASS not in first.options:
            return None if self.game.state.night else self.game.close()
        while question and words:
            self._answer(question, seat, words)
            question = self.game.question_for(seat) if self.game.turn is turn else None
            if question and (question.kind == "held" or (question.kind in DECOYS and not hunch)):
                question = None
        if words:
            raise BadInput(f"there is nothing more to choose, so {text_of(tuple(words))!r} is too much")
        if question and (BACK in question.options or (in_round and question.kind in _ARGUMENTS)):
            raise BadInput(f"'{question.action}' needs its {question.kind}: one of {_listed(question)}")
        return None

    def _answer(self, question: Question, seat: Seat, words: list[Value]) -> None:
        value = self._action(question, seat, words) if question.kind == "action" else words.pop(0)
        if value not in question.options or value == BACK:
            raise BadInput(self._objection(question, seat, value))
        action = self.game.cards.actions.get(question.action)
        if action and action.borrows and question.kind == "seat":
            # Where the dead have one action to lend, it need not be named.
            lent = [move.action.id for move in offers.borrowed(self.game, seat, int(value))]
            if len(lent) == 1 and words[:1] == lent:
                del words[0]
        self.game.answer(question.number, seat, value)

    def _action(self, question: Question, seat: Seat, words: list[Value]) -> Value:
        """A card's id stands for the action named after it, or else the first of its own on offer."""
        word = words.pop(0)
        if word in question.options or word not in self.game.cards:
            return word
        card, player = self.game.cards[str(word)], self.game.state.players[seat]
        if question.action or card.id in (player.villager.card, player.secret.card):
            own = [action.id for action in card.actions_for(self.game.village, seat)]
            if words and words[0] in self.game.cards.actions:
                return words.pop(0)
            if card.actions and card.id not in own:
                return next((action for action in own if action in question.options), word)
        return word

    def _objection(self, question: Question, seat: Seat, value: Value) -> str:
        if question.kind == "action":
            return f"seat {seat} cannot use '{value}' now; it may choose {_listed(question)}"
        dead = self.game.village.dead
        if question.kind == "seat" and value in dead and question.options[0] not in dead:
            return f"seat {value} is dead; '{question.action}' may choose {_listed(question)}"
        return (
            f"'{question.action or question.kind}' cannot choose {value}; it may choose {_listed(question)}"
        )

    def _vote(self) -> None:
        """It takes the ballots written above the next line that could call another vote."""
        for question in self.game.questions:
            for move in self.script.unused(self.game.state.phase):
                if question.action in (move.action, self._lent(move)):
                    break
                if move.action == _VOTE and move.seat in question.seats:
                    self.script.use(move)
                    self.game.answer(question.number, move.seat, move.args[0])
        self.game.close()

    def _lent(self, move: Move) -> str:
        """The Villager whose action a Medium's line borrows."""
        action = self.game.cards.actions.get(move.action)
        if action and action.borrows and move.args and move.args[0] in self.game.state.players:
            return self.game.village.villager(int(move.args[0])).id
        return ""

    def _check_cards(self) -> None:
        events, self._checked = self.game.events[self._checked :], len(self.game.events)
        for event in events:
            if isinstance(event, CardFailed) and event.details:
                raise BadInput(f"the card {event.card} failed:\n{event.details.rstrip()}")

    def why_unused(self, move: Move) -> StoryError:
        seat, village = move.seat, self.game.village
        reason = "it had no turn left for it"
        if move.action == _VOTE:
            reason = "no vote was open to it"
        elif move.action == _PHANTOM and move.phase.startswith("day"):
            reason = "a Phantom is offered only on the day after dying, with 'option phantoms true'"
        elif not village.alive(seat) and not self.game.is_phantom(seat):
            reason = "it is dead"
        phase = ""
        for event in self.game.events:
            if isinstance(event, PhaseBegan):
                phase = event.name
            elif phase == move.phase and isinstance(event, TurnLost) and event.seat == seat:
                reason = f"it has no Day actions ({event.cause})"
            elif phase == move.phase and isinstance(event, Wakes) and event.seat == seat and event.why:
                reason = f"it does not wake ({event.why})"
        return StoryError(move.line, f"seat {seat} cannot use '{move.action}' in {move.phase}: {reason}")

    def facts(self) -> Facts:
        self._check_cards()
        state = self.game.state
        return Facts(
            dead=self.game.village.dead,
            secrets={seat: player.secret.card for seat, player in state.players.items()},
            tracks=dict(state.board.tracks),
            tokens={seat: list(tokens) for seat, tokens in state.board.tokens.items()},
            items={seat: list(items) for seat, items in state.board.items.items()},
        )

    def sightings(self, event: Event) -> list[tuple[Seat, str]]:
        match event:
            case SecretSeen():
                return [(event.target, event.card)]
            case SecretRevealed() | Holds():
                return [(event.seat, event.card)]
        return []

    def describe(self, event: Event) -> str:
        sentence = describe(event, self.game.cards)
        return super().describe(event) if sentence is None else sentence


def _listed(question: Question) -> str:
    return text_of(tuple(option for option in question.options if option != BACK), ", ")
