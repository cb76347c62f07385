"""A night that all spend awake. Every pick has the same rows, and every result the same look."""

from collections.abc import Mapping, Sequence

from controller.games.werewolf import night_news, night_words
from controller.games.werewolf.base import WerewolfBase
from controller.games.werewolf.timing import round_seconds
from controller.moderating.rounds import MOST_NAMED
from controller.seats.pages import Note
from controller.table.prompt import Option, Prompt, Style
from controller.wording import screens
from engine.events import Seat, Suspected, Value
from engine.game import BACK, PASS, YES, Question
from engine.messages import OR, Message, listed, sentences
from engine.werewolf.events import Informed
from engine.werewolf.picking import HUNT
from engine.werewolf.plan import round_of
from engine.werewolf.together import SUSPECT

_YOU_ARE_OUT = Message("You are out of this game. Look at nobody's screen, and give nothing away.")
_PICKS_MADE = Message("All {of} of your picks are in. You may still change this one.")
_COVER_MISSED = Message("You made no pick in this round, but it was only cover.")


class Round:
    def __init__(self, moderator: WerewolfBase, number: int) -> None:
        self._moderator, self._number, self._present = moderator, number, moderator.present()
        first, plan, new = moderator.public.round == 1, moderator.game.plan, moderator.game.new_cards
        calls = [call for call in plan.calls if first or not call.first_night_only or call.role in new]
        tonight = moderator.game.calls_tonight
        self._rounds = {round_of(call, tonight) for call in calls}
        self._calls = [call for call in calls if round_of(call, tonight) == number]
        self._powers = [power for call in self._calls for power in call.steps]

    async def run(self) -> None:
        moderator, picks = self._moderator, self._moderator.game.picks_each
        for seat in moderator.roster.all:
            if seat not in self._present:
                moderator.display.set_note(seat, Note(_YOU_ARE_OUT))
        ms = moderator.ms(round_seconds(picks, len(self._rounds)))
        line = night_words.round_of(picks, first=self._number == min(self._rounds))
        await moderator.night_round(line, ms - moderator.narrator.length(line), self)

    @property
    def marks(self) -> int:
        if not any(power.shared for power in self._powers):
            return 0
        view, roles = self._moderator.public, self._moderator.roles
        dead = sum(roles[card].wolf for seat, card in view.shown.items() if seat not in view.living)
        return max(0, self._moderator.game.plan.most_wolves(view.round) - dead - 1)

    def partners_picks(self, question: Question) -> Mapping[Seat, Value]:
        picks = self._moderator.view(question.seats[0]).shared_picks.get(question.kind, {})
        return {seat: target for seat, target in picks.items() if seat not in question.seats}

    def prompt(self, question: Question) -> Prompt:
        """A row for each living player, and one for passing if anybody in this round could."""
        moderator, seat, size = self._moderator, question.seats[0], self._moderator.game.picks_each
        power = moderator.roles.powers.get(question.kind)
        rows = [self._row(question, seat, other) for other in moderator.public.living]
        rows = self._with_cards(question, rows)
        if PASS in question.options:
            rows.append(moderator.option(question, PASS, seat))
        elif any(each.optional or each.fewest_picks for each in self._powers):
            rows.append(Option(PASS, Message("Nobody"), barred=True))
        lines = self._explained(question, rows)
        if question.given is not None and size > 1:
            lines = [_PICKS_MADE(of=size), *lines[:1]]
        elif size > 1:
            lines.append(Message("Pick {n} of {of}.")(n=question.step + 1, of=size))
        return Prompt(
            question.kind,
            Style.PICK,
            (seat,) if seat in self._present else (),
            tuple(rows),
            Message(power.title) if power else screens.SUSPECT,
            sentences(*lines),
            private=True,
            shared=bool(power and power.shared),
            start=moderator.play.cursor_start(f"round {self._number} {seat} {question.step + 1}", len(rows)),
            back=BACK if BACK in question.options else None,
            button=Message("See pick {n}")(n=(question.step - 1) % size + 1) if size > 1 else "",
        )

    def _with_cards(self, question: Question, rows: list[Option]) -> list[Option]:
        """Cards take the place of players, and everybody has rows enough for the most that can be offered."""
        most = max((power.cards_offered for power in self._powers), default=0)
        rows = rows + [Option(f"blank {n}", Message("Nobody"), barred=True) for n in range(len(rows), most)]
        power = self._moderator.roles.powers.get(question.kind)
        cards = (
            [it for it in question.options if it not in (PASS, BACK)] if power and power.cards_offered else []
        )
        # A row's help would show on one screen alone.
        return [
            *(Option(it, self._moderator.roles.named(str(it))) for it in cards),
            *rows[len(cards) :],
        ]

    def _explained(self, question: Question, rows: Sequence[Option]) -> list[Message]:
        """What the player has been shown for this pick, and what it does. The pack is named on the rows."""
        moderator, view = self._moderator, self._moderator.view(question.seats[0])
        news = night_news.news_of(view, night_news.sources(self._calls))
        told = [each for each in news if isinstance(each, Informed) and each.source != HUNT]
        lines = night_news.worded(view, told, moderator.who)
        if question.kind == SUSPECT:
            return [*lines, Message("This pick is only cover.")]
        if len(offered := [row.label for row in rows if not row.barred]) <= MOST_NAMED:
            return [*lines, Message("Choose {rows}.")(rows=listed(offered, OR, empty=""))]
        shared = moderator.roles.powers[question.kind].shared and len(set(view.wolves) & set(view.living)) > 1
        return [*lines, night_news.PICK_IS_SHARED if shared else Message("This pick counts.")]

    def _row(self, question: Question, seat: Seat, other: Seat) -> Option:
        moderator = self._moderator
        if other in question.options:
            return moderator.option(question, other, seat)
        if other == seat and YES in question.options:
            return moderator.option(question, YES, seat)
        fellow = other != seat and other in moderator.view(seat).wolves
        name = moderator.name(other)
        return Option(other, Message("{name}, wolf")(name=name) if fellow else name, other, barred=True)

    def result(self, seat: Seat, unanswered: Question | None) -> Note:
        moderator, view, who = self._moderator, self._moderator.view(seat), self._moderator.who
        news = night_news.news_of(view, night_news.sources(self._calls))
        lost = moderator.roles.powers.get(unanswered.kind) if unanswered else None
        if lost and unanswered:
            moderator.play.note_loss(seat, night_news.lost(lost, unanswered))
        # An earlier round's loss is said again, so that no later result seems to take it back.
        lines = list(moderator.play.lost.get(seat, ()))
        for power in self._powers:
            lines += night_news.of_the_pack(view, power, who)
        lines += night_news.worded(view, news, who)
        heading = night_news.verdict(view, news) or (night_news.TOO_LATE if lost else "")
        otherwise = [_COVER_MISSED] if unanswered else self._suspicion(seat)
        return night_news.like_any_other(heading, lines or otherwise)

    def _suspicion(self, seat: Seat) -> list[Message]:
        """The latest tonight, if there is one."""
        tonight = self._moderator.view(seat).this_phase()
        suspects = [self._moderator.who(event.target) for event in tonight if isinstance(event, Suspected)]
        return [Message("You suspect {who}.")(who=who) for who in suspects[-1:]]
