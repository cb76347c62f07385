"""A first game's briefing, and a practice pick and vote with eyes open. Next skips each of the two.

Phones have the rules and a practice of their own, so a table of phones hears only a few lines.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from controller.evening.rule_book import is_together
from controller.moderating.choices import GameProfile
from controller.moderating.moderator import BALLOT
from controller.moderating.parts import TableParts
from controller.seats.pages import Note
from controller.seats.roster import Roster
from controller.table.lights import Glow, steady
from controller.table.observer import Stage
from controller.table.prompt import Option, Prompt, Style, next_key
from controller.wording import evening as words
from controller.wording import screens
from controller.wording.line import Line
from engine.events import Seat, Value
from engine.game import YES
from engine.rules import Rules
from hardware import clock

PRACTICE_MS = 20_000
BREATH_MS = 600


class _Skipped(Exception):
    pass


class Taught:
    """What each player has been told, so that a later game's briefing has only what is new to somebody."""

    def __init__(self) -> None:
        self._known: dict[object, set[object]] = {}

    def learn(self, game: GameProfile, rules: Rules, roster: Roster) -> tuple[list[Line], bool]:
        """Return what is to be said, and whether a practice is to follow."""
        lesson = game.lesson(rules, roster.players)
        heads = [self._known.setdefault(player, set()) for player in _players(roster)]

        def is_new(thing: object) -> bool:
            new = any((game.id, thing) not in known for known in heads)
            for known in heads:
                known.add((game.id, thing))
            return new

        essentials = [line for line in lesson.essentials if is_new(("in short", line))]
        lines = [line for line in lesson.lines if is_new(line)]
        if roster.needs_moderator:
            return [words.BRIEFING_INTRO, *lines] if lines else [], False
        if roster.all_phones:
            return [*essentials, words.RULES_ON_YOUR_PHONE] if lines else [], False
        practises = game.has_practice and is_new((is_together(rules), roster.kind_names))
        return [words.BRIEFING_INTRO, *lines] if lines else [], practises


def _players(roster: Roster) -> list[object]:
    """Each is known by their name, or else by their device. Bots need no teaching, but their onlookers do."""
    if roster.shared:
        return [("shared", seat) for seat in roster.all]
    people = [device for device in roster.devices if not roster.kind_of(device).plays_itself]
    return [roster.name_of(device) or device for device in people] or [None]


class Briefing:
    """It keeps its place, so that it can be cut off by a pause and run again."""

    def __init__(self, parts: TableParts, game: GameProfile, rules: Rules, taught: Taught) -> None:
        self._table, self._narrator, self._lights = parts.table, parts.narrator, parts.lights
        self._display, self._roster, self._together = parts.display, parts.roster, is_together(rules)
        self._left, self._practises = taught.learn(game, rules, parts.roster)
        self._skip = next_key("skip")

    async def run(self) -> None:
        if not self._left and not self._practises:
            return
        table = self._table
        self._display.set_stage(Stage.BRIEFING)
        self._display.set_status(screens.LISTEN)
        self._lights.rest(steady(self._roster.all))
        while self._left:
            skipped = await table.offer(self._left[0], self._skip, ms=BREATH_MS)
            del self._left[: None if skipped else 1]
        if self._practises:
            try:
                await self._practise()
            except _Skipped:
                self._narrator.hush()
        self._lights.rest(steady(self._roster.all))

    async def _practise(self) -> None:
        roster = self._roster
        await self._say(words.PRACTICE_INTRO)
        options = tuple(
            Option(seat, screens.seat_name(seat, roster.shown_names, numbered=self._display.numbered), seat)
            for seat in roster.all
        )
        pick = Prompt(
            "practice-pick",
            Style.PICK,
            roster.all,
            options,
            screens.PRACTICE_PICK,
            private=roster.has_screens,
        )
        if self._together:
            await self._practise_a_round(options)
        elif roster.has_screens:
            await self._try(words.PRACTICE_PICK_PODS, [pick], roster.players)
        else:
            picks = await self._try(words.PRACTICE_PICK, [pick], 1)
            await self._show_a_look(int(next(iter(picks.values()), 1)), bool(picks))
        vote = Prompt(
            "vote",
            Style.KEYS,
            roster.all,
            BALLOT,
            screens.PRACTICE,
            screens.PRACTICE_VOTE,
            secret=True,
            lights_answers=True,
        )
        votes = await self._try(words.PRACTICE_VOTE, [vote], roster.players)
        self._lights.rest(steady(seat for seat, value in votes.items() if value == YES))
        await self._say(words.PRACTICE_DONE)

    async def _practise_a_round(self, options: tuple[Option, ...]) -> None:
        """A decoy pick and its result, as a night together has them."""
        seats = self._roster.all
        await self._say(words.PRACTICE_ROUND)
        others = {seat: options[: seat - 1] + options[seat:] for seat in seats}
        prompts = [
            Prompt("practice-pick", Style.PICK, (seat,), others[seat], screens.SUSPECT, private=True)
            for seat in seats
        ]
        await self._try(words.PRACTICE_PICK_PODS, prompts, len(seats), linger_ms=0)
        try:
            for seat in seats:
                self._display.set_note(seat, Note(screens.PRACTICE_RESULT, screens.PRACTICE))
            await self._say(words.PRACTICE_RESULT)
        finally:
            self._display.clear_notes()

    async def _show_a_look(self, seat: int, picked: bool) -> None:
        self._lights.rest(steady([seat]))
        if picked:
            await self._say(words.PRACTICE_PICKED(seat=seat))
        for glow, line in ((Glow.FAST, words.PRACTICE_FLASHING), (Glow.STEADY, words.PRACTICE_STEADY)):
            self._lights.rest({seat: glow})
            await self._say(line)

    async def _say(self, line: Line) -> None:
        if await self._table.offer(line, self._skip, ms=BREATH_MS):
            raise _Skipped

    async def _try(
        self, line: Line, prompts: Sequence[Prompt], enough: int, linger_ms: int = BREATH_MS
    ) -> Mapping[Seat, Value]:
        """The answers, once there are enough of them or the time is up."""
        table, deadline = (
            self._table,
            self._narrator.start(line) + self._roster.pacing(self._roster.all).for_each(PRACTICE_MS),
        )
        answers: dict[Seat, Value] = {}
        timed = (replace(prompt, deadline=deadline, goes_round=enough > 1) for prompt in prompts)
        with table.asking(*timed, self._skip):
            while reply := await table.wait(deadline, lambda: len(answers) >= enough):
                if reply.prompt is self._skip:
                    raise _Skipped
                answers[reply.seat] = reply.value
                table.show_taken(reply.prompt, {reply.seat: reply.value})
            await clock.sleep(linger_ms)
        return answers
