"""The table as Game Master and board. Players resolve their own cards, and tell it what has changed.

Anybody may answer its one question, with a command from `commands.py`. By day a chapter is one command.
"""

from collections.abc import Iterable
from typing import Final, Literal

from engine.chance import Chance
from engine.events import EVERYONE, Died, Ended, PhaseBegan, Seat
from engine.game import Game, State, Turn, reply
from engine.mercia.board import COUNTS, FIRE, FUGITIVE, NIGHTFALL, RITUAL, ROUNDS
from engine.mercia.box.commands import (
    Change,
    Command,
    Done,
    Douse,
    EndGame,
    MarkAlive,
    MarkDead,
    MoveTrack,
    NameWinner,
    Overrule,
    SetCurfew,
    Uphold,
    decode,
    encode,
)
from engine.mercia.box.events import BoxChanged, BoxRevived, BoxRuled, BoxTurnEnded, BoxWinner
from engine.mercia.events import CurfewSet, TrackSet

DONE: Final = encode(Done())
END: Final = encode(EndGame())
# At nightfall it is the Phantom of Heresy that may place a counter.
TRACK_OF_COUNT: Final = {NIGHTFALL: RITUAL, 3: RITUAL, 4: FUGITIVE, 5: FIRE}


class BoxState(State, kw_only=True):
    order: tuple[Seat, ...]
    living: list[Seat]
    lengths: dict[str, int]
    tracks: dict[str, int]
    stage: Literal["deaths", "tracks", "day", "winners"] = "day"
    to_act: list[Seat] = []
    curfew: int = 0
    left: list[Seat] = []
    declared: list[Seat] = []


class Box(Game[BoxState]):
    def __init__(self, state: BoxState, chance: Chance, phantoms: bool, secrets: Iterable[str]) -> None:
        super().__init__(state, chance)
        self._phantoms = phantoms
        # What a claimant may have shown. The table is not always told.
        self._shown = ("", *secrets)

    async def chapter(self) -> None:
        state = self.state
        if state.round == 0:
            self._dawn()
        if state.stage == "winners":
            while not self.over:
                await self._command(Turn("winners"))
        elif state.stage != "day":
            await self._dawn_question()
        else:
            while state.to_act and state.to_act[0] not in state.living:
                del state.to_act[0]
            await (self._day_turn(state.to_act[0]) if state.to_act else self._night())

    def _dawn(self) -> None:
        state = self.state
        state.night, state.round, state.curfew = False, state.round + 1, 0
        state.stage, state.to_act = "deaths" if state.round > 1 else "day", list(state.order)
        self.emit(PhaseBegan(EVERYONE, False, state.round))

    async def _dawn_question(self) -> None:
        state = self.state
        if await self._command(Turn(state.stage), Done(), *self._changes()) == Done():
            state.stage = "tracks" if state.stage == "deaths" else "day"

    async def _day_turn(self, seat: Seat) -> None:
        curfews = [SetCurfew(count) for count in COUNTS]
        command = await self._command(Turn("day", seat), Done(), Douse(), *self._changes(), *curfews)
        if command in (Done(), Douse()):
            del self.state.to_act[0]
            self.emit(BoxTurnEnded(EVERYONE, seat, command == Douse()))
            if command == Douse():
                self._move_track(FIRE, Change.TAKE)

    async def _night(self) -> None:
        state = self.state
        state.night = True
        self.emit(PhaseBegan(EVERYONE, True, state.round))
        has_phantoms = self._phantoms and any(seat not in state.living for seat in self.present())
        for count in (NIGHTFALL,) * has_phantoms + tuple([each for each in COUNTS if each != state.curfew]):
            track = TRACK_OF_COUNT.get(count)
            turn = Turn("count", count=count) if count else Turn("nightfall")
            moves = (MoveTrack(track, Change.ADD), MoveTrack(track, Change.TAKE)) if track else ()
            while not self.over and await self._command(turn, *moves) != Done():
                pass
        if not self.over and state.round == ROUNDS:
            state.night, state.stage = False, "winners"
        elif not self.over:
            self._dawn()

    def _changes(self) -> list[Command]:
        """The changes to the board that the players may make by day."""
        state = self.state
        tracks = [MoveTrack(track, change) for track in state.tracks for change in Change]
        seats = [MarkDead(seat) if seat in state.living else MarkAlive(seat) for seat in self.present()]
        return [*tracks, *seats]

    async def _command(self, turn: Turn, *commands: Command) -> Command:
        """Take one command and carry it out. Claims may be settled meanwhile, in any turn."""
        state, seats = self.state, tuple(sorted(self.state.order))
        when_time_is_up = EndGame() if turn.kind == "winners" else Done()
        while True:
            undeclared = [seat for seat in seats if seat not in state.declared]
            claims: list[Command] = [NameWinner(seat) for seat in undeclared]
            claims += [
                rule(seat, it) for rule in (Uphold, Overrule) for seat in undeclared for it in self._shown
            ]
            ends = [EndGame()] if state.declared or turn.kind == "winners" else []
            offered: tuple[Command, ...] = (*commands, *claims, *ends)
            options = tuple(map(encode, offered))
            # The question stands through a count, so that players who press together are all heard.
            if self.turn is not turn or self.questions[0].options != options:
                self.open(turn, self.question("box", seats, options))
            answer = await reply()
            command = decode(answer[1]) if answer else when_time_is_up
            if not isinstance(command, NameWinner | Uphold | Overrule):
                self._carry_out(command)
                return command
            if not isinstance(command, NameWinner):
                self.emit(BoxRuled(EVERYONE, command.seat, isinstance(command, Uphold), command.secret))
            if not isinstance(command, Overrule):
                state.declared.append(command.seat)
                self.emit(BoxWinner(EVERYONE, command.seat))

    def _carry_out(self, command: Command) -> None:
        state = self.state
        if isinstance(command, MoveTrack | SetCurfew | MarkDead | MarkAlive) and not state.night:
            self.emit(BoxChanged(EVERYONE))
        match command:
            case EndGame():
                state.winners = tuple(sorted(state.declared))
                self.emit(Ended(EVERYONE, state.winners, "", ()))
            case MoveTrack(track, change):
                self._move_track(track, change)
            case SetCurfew(count):
                state.curfew = count
                self.emit(CurfewSet(EVERYONE, count))
            case MarkDead(seat):
                self._mark_dead(seat, "marked")
            case MarkAlive(seat) if seat not in state.left:
                state.living = sorted([*state.living, seat])
                self.emit(BoxRevived(EVERYONE, seat))

    def _move_track(self, track: str, change: Change) -> None:
        before = self.state.tracks[track]
        wanted = {Change.ADD: before + 1, Change.TAKE: before - 1, Change.CLEAR: 0}[change]
        value = max(0, min(wanted, self.state.lengths[track]))
        self.state.tracks[track] = value
        self.emit(TrackSet(EVERYONE, track, value, before))

    def _mark_dead(self, seat: Seat, cause: str) -> None:
        if seat in self.state.living:
            self.state.living.remove(seat)
            self.emit(Died(EVERYONE, seat, cause))

    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in sorted(self.state.order) if seat not in self.state.left)

    def remove(self, seat: Seat) -> None:
        self.state.left.append(seat)
        self._mark_dead(seat, "left")
        if not self.state.night:
            self.abandon_chapter()
