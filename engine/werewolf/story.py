"""Werewolf in stories. A day's lines are played from the top down; a night's wait for their turn."""

from typing import cast

from engine.chance import Chance
from engine.events import Event, Seat, Value
from engine.game import PASS, Question, Turn
from engine.rules import Deal, Rules
from engine.story.adapter import Adapter, Facts
from engine.story.story import Move, Story, StoryError, blame
from engine.werewolf import account
from engine.werewolf.day import LAST_ACT, STANDOFF
from engine.werewolf.events import VotesAgainst
from engine.werewolf.game import Werewolf
from engine.werewolf.offices import BADGE, ELECT
from engine.werewolf.picking import HUNT
from engine.werewolf.story_lines import (
    BITE,
    DEAL,
    RULING,
    TIMEOUT,
    check_line,
    kind_of,
    objection,
    ruling_of,
    values_of,
    why_unused,
)


class WerewolfAdapter(Adapter[Werewolf]):
    has_spare_line = True

    def __init__(self, story: Story, rules: Rules, chance: Chance) -> None:
        super().__init__(story, rules, chance)
        for move in story.moves:
            if (move.phase, move.action, move.args[:1]) == ("night 1", RULING, (DEAL,)):
                self.script.use(move)
                with blame(move.line):
                    self.break_in(move)

    def start(self, chance: Chance) -> Werewolf:
        for gift in self.story.gifts:
            raise StoryError(gift.line, "werewolf has no tokens or Items to give")
        # The ballot that is open, and who has voted in it.
        self._ballot: Turn | None = None
        self._voted: set[Seat] = set()
        return cast(Werewolf, self.rules.start(Deal(self.story.deal, self.story.spare), chance))

    def check(self, move: Move) -> None:
        check_line(self.game, move, ruled=any(each.action == RULING for each in self.story.moves))

    def break_in(self, move: Move) -> None:
        if move.action != RULING:
            return super().break_in(move)
        kind, card = ruling_of(move)
        return self.game.make_ruling(kind, move.seat, card)

    def step(self) -> bool:
        turn = cast("Turn", self.game.turn)
        if turn is not self._ballot:
            self._ballot, self._voted = turn, set()
        if self.game.state.night or turn.kind == LAST_ACT or (turn.kind == BADGE and turn.seat):
            if not (self._play_a_waiting_line() or self._pass_on_to_a_later_line()):
                self.game.close()
            return True
        return self._day_step(turn, self.script.first())

    # Lines that wait for their turn.

    def _lines(self, seat: Seat, kind: str = "") -> list[Move]:
        moves = self.script.unused(self.game.state.phase)
        return [move for move in moves if move.seat == seat and kind in ("", kind_of(move))]

    def _play_a_waiting_line(self) -> bool:
        ready = [
            (question, move)
            for question in self.game.questions
            for seat in question.seats
            for move in self._lines(seat, question.kind)[:1]
        ]
        if not ready:
            return False
        question, move = min(ready, key=lambda pair: pair[1].line)
        power = self.game.roles.powers.get(question.kind)
        if self.game.state.options.night == "together" and power and power.shared:
            # A story answers each question once, so only the last of a wolf's picks is given.
            *changed, move = self._lines(move.seat, question.kind)
            for earlier in changed:
                self.script.use(earlier)
        self._answer(question, move)
        return True

    def _pass_on_to_a_later_line(self) -> bool:
        """A question that has no line is declined, or for a wolf answered as the pack has answered it."""
        game = self.game
        for question in game.questions:
            seat = question.seats[0]
            if any(not move.breaks_in for move in self._lines(seat)):
                picks = [
                    each.args[0] for each in self._lines_of(game.state.phase, question.kind) if each.args
                ]
                power = game.roles.powers.get(question.kind)
                follows = power and power.shared and game.state.options.night == "together"
                for value in (PASS, *(reversed(picks) if follows else ())):
                    if value in question.options:
                        game.answer(question.number, seat, value)
                        return True
        return False

    def _lines_of(self, phase: str, kind: str) -> list[Move]:
        """Used or not."""
        return [move for move in self.story.moves if (move.phase, kind_of(move)) == (phase, kind)]

    # Lines from the top down.

    def _day_step(self, turn: Turn, move: Move | None) -> bool:
        game = self.game
        if move and (turn.kind == "vote" or move.seat not in self._voted):
            asked = [each for each in game.questions if each.kind == kind_of(move)]
            # Somebody whom an aside is not put to may get their chance when the talk goes on.
            for question in [each for each in asked if move.seat in each.seats or not each.aside]:
                self._answer(question, move)
                return True
        if turn.kind in ("nominate", "talk"):
            return self._during_the_talk(turn, move)
        if turn.kind == STANDOFF and STANDOFF not in game.roles.day_steps:
            if move and move.action == TIMEOUT:
                self.script.use(move)
            elif not (self.script.unused() or self.story.stop):
                return False
        game.close()
        return True

    def _during_the_talk(self, turn: Turn, move: Move | None) -> bool:
        """The story halts here, unless a line calls for the vote or the day can pass without one."""
        can_pass = turn.kind == "talk" or self.game.state.options.day_limit
        if move is None:
            if not (can_pass and (self.script.unused() or self.story.stop)):
                return False
        elif move.action == TIMEOUT and self.game.state.options.day_limit:
            self.script.use(move)
        elif turn.kind != "talk" or move.action not in ("point", "leave", "ruling"):
            raise self.why_unused(move)
        self.game.close()
        return True

    def _answer(self, question: Question, move: Move) -> None:
        game, turn = self.game, self.game.turn
        self.script.use(move)
        for place, value in enumerate(values_of(move)):
            asked = game.question_for(move.seat) if place else question
            if asked is None or asked.kind != question.kind:
                raise StoryError(move.line, f"seat {move.seat} had nobody else left to pick")
            self._give(asked, move, value)
        if question.kind in ("vote", "point", ELECT, *game.roles.day_steps) and game.turn is turn:
            self._voted.add(move.seat)
            # Once all have voted the vote closes, so a `leave` that comes next is too late to cancel it.
            following = self.script.first()
            if len(self._voted) == len(question.seats) and following and following.breaks_in:
                game.close()

    def _give(self, question: Question, move: Move, value: Value) -> None:
        if reason := objection(self.game, question, move.seat, value):
            raise StoryError(move.line, reason)
        with blame(move.line):
            self.game.answer(question.number, move.seat, value)

    def why_unused(self, move: Move) -> StoryError:
        state, reason = self.game.state, why_unused(self.game, move)
        is_a_wolfs = move.phase.startswith("night") and move.seat in state.wolves
        if state.options.night == "together" and is_a_wolfs and not self._lines_of(move.phase, HUNT):
            reason += f" (in a night together, a wolf's other picks follow a '{BITE}' line)"
        return StoryError(move.line, reason)

    def facts(self) -> Facts:
        cards = dict(enumerate(self.game.state.cards, 1))
        dead = [seat for seat in cards if seat not in self.game.state.living]
        held = {office: self.game.moot.holder(office) for office in self.game.roles.offices}
        # A holder whose death ends the game, or halts the story, has not handed the office on.
        holders = {office: seat if self.game.moot.alive(seat) else None for office, seat in held.items()}
        return Facts(
            dead, cards, own={"sheriff": holders.pop("sheriff")} | ({"offices": holders} if holders else {})
        )

    def sightings(self, event: Event) -> list[tuple[Seat, str]]:
        return account.sightings(event) or super().sightings(event)

    def describe(self, event: Event) -> str:
        state = self.game.state
        weighted = bool(state.votes or state.offices) or VotesAgainst in map(type, self.game.events)
        return account.describe(event, self.game.roles, weighted) or super().describe(event)
